#!/usr/bin/python3
"""Checks project files against docs/project.schema.json. Needs python3-jsonschema."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, validators

SCHEMA = Path(__file__).resolve().parent.parent / "docs" / "project.schema.json"
# The keywords whose members are the features of the format: keys, and words to choose from.
FEATURE_KEYWORDS = ("properties", "enum")

# The identity of such a keyword's value, and one of its members.
Feature = tuple[int, str]


def features(schema: Any, place: str) -> Iterator[tuple[Feature, str]]:
    """Yields each feature with its place in the schema."""
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from features(item, f"{place}/{index}")
    elif isinstance(schema, dict):
        for keyword, value in schema.items():
            if keyword in FEATURE_KEYWORDS:
                yield from (((id(value), name), f"{place}: {name}") for name in value)
            if keyword in ("properties", "$defs"):
                for name, member in value.items():
                    yield from features(member, f"{place}/{name}")
            else:
                yield from features(value, f"{place}/{keyword}")


def noting_validator(schema: Any, used: set[Feature]) -> Any:
    """A validator that adds the features that it meets to `used`."""
    usual: Any = Draft202012Validator

    def noting(keyword: str) -> Any:
        def check(validator: Any, value: Any, instance: Any, parent: Any) -> Any:
            names = instance if isinstance(instance, dict) else [str(instance)]
            used.update((id(value), name) for name in names)
            return usual.VALIDATORS[keyword](validator, value, instance, parent)

        return check

    extend: Any = validators.extend
    usual.check_schema(schema)
    return extend(usual, {keyword: noting(keyword) for keyword in FEATURE_KEYWORDS})(schema)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--complete", action="store_true",
                        help="also fail if the files leave a key or a word of the schema unused")
    arguments = parser.parse_args()

    schema = json.loads(SCHEMA.read_bytes())
    used: set[Feature] = set()
    validator = noting_validator(schema, used)
    problems = [f"{file}: {error.json_path}: {error.message:.300}"
                for file in arguments.files
                for error in validator.iter_errors(json.loads(file.read_bytes()))]
    if arguments.complete:
        problems += [f"unused: {place}" for feature, place in features(schema, "#")
                     if feature not in used]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
