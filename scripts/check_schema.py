#!/usr/bin/python3
"""Checks Mapwright's files against docs/project.schema.json. Needs python3-jsonschema.

A file is a project or a map's data file, a preset (.mwpreset) or a folder's rules (.json).
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parent.parent
SCHEMA: Any = json.loads((ROOT / "docs" / "project.schema.json").read_bytes())
VALIDATOR: Any = Draft202012Validator(SCHEMA)

# The keys and indexes that lead to a value.
Place = tuple[str | int, ...]
# The identity of a `properties` or an `enum` of the schema, and one of its keys or words.
Feature = tuple[int, str]


@dataclass
class Use:
    """A value of a file, and one of the parts of the schema that apply to it."""
    place: Place
    value: Any
    schema: Any


def uses_in(value: Any, schema: Any, place: Place = ()) -> Iterator[Use]:
    """`value` must be valid."""
    def matches(part: Any) -> bool:
        return bool(VALIDATOR.evolve(schema=part).is_valid(value))

    if not isinstance(schema, dict):
        return
    yield Use(place, value, schema)
    parts = schema.get("allOf", []) + [part for part in schema.get("oneOf", []) if matches(part)]
    if "$ref" in schema:
        parts.append(reduce(getitem, schema["$ref"].split("/")[1:], SCHEMA))
    if "if" in schema:
        parts.append(schema.get("then" if matches(schema["if"]) else "else"))
    for part in parts:
        yield from uses_in(value, part, place)
    if isinstance(value, dict):
        for key, member in value.items():
            part = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
            yield from uses_in(member, part, (*place, key))
    elif isinstance(value, list):
        prefix = schema.get("prefixItems", [])
        for index, item in enumerate(value):
            part = prefix[index] if index < len(prefix) else schema.get("items")
            yield from uses_in(item, part, (*place, index))


def features_of(schema: Any, place: str) -> Iterator[tuple[Feature, str]]:
    """Yields each key and word, with its place in the schema."""
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from features_of(item, f"{place}/{index}")
    elif isinstance(schema, dict):
        for keyword, value in schema.items():
            if keyword in ("properties", "enum"):
                yield from (((id(value), name), f"{place}: {name}") for name in value)
            if keyword in ("properties", "$defs"):
                for name, member in value.items():
                    yield from features_of(member, f"{place}/{name}")
            elif keyword != "if":
                yield from features_of(value, f"{place}/{keyword}")


def features_used(use: Use) -> set[Feature]:
    if isinstance(use.value, dict):
        return {(id(use.schema.get("properties")), key) for key in use.value}
    return {(id(use.schema.get("enum")), str(use.value))}


def schema_for(file: Path) -> Any:
    name = {".mwpreset": "preset", ".json": "conventions"}.get(file.suffix.lower())
    return {"$ref": f"#/$defs/{name}"} if name else SCHEMA


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--complete", action="store_true",
                        help="also fail if the files leave a key or a word of the schema unused")
    arguments = parser.parse_args()

    VALIDATOR.check_schema(SCHEMA)
    files = [(file, json.loads(file.read_bytes()), schema_for(file)) for file in arguments.files]
    problems = [f"{file}: {error.json_path}: {error.message:.300}"
                for file, value, schema in files
                for error in VALIDATOR.evolve(schema=schema).iter_errors(value)]
    if arguments.complete and not problems:
        used = {feature for _, value, schema in files for use in uses_in(value, schema)
                for feature in features_used(use)}
        problems += [f"unused: {place}" for feature, place in features_of(SCHEMA, "#")
                     if feature not in used]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
