#!/usr/bin/python3
"""Checks that the reader of projects knows exactly the keys, words and defaults of the schema.

It changes a project that uses the whole schema, and sees what mapwright-cli makes of it.
"""

import argparse
import copy
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from check_schema import ROOT, SCHEMA, Place, uses_in

REMOVED = object()
# The words at these places are names that the project itself gives.
OWN_NAMES = re.compile(r"(theme|choices\[]|value|themes\[].id|layers\[]|layer)$")


def text_of(place: Place) -> str:
    """Writes a place as the reader's messages do."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)[1:]


def pattern_of(place: Place) -> str:
    return re.sub(r"\[\d+\]", "[]", text_of(place))


class Probe:
    def __init__(self, cli: Path, project: Path) -> None:
        self.cli = cli
        self.folder = project.parent
        self.project = json.loads(project.read_bytes())
        self.values: dict[Place, Any] = {}
        self.schemas: dict[Place, list[Any]] = defaultdict(list)
        for use in uses_in(self.project, SCHEMA):
            self.values[use.place] = use.value
            self.schemas[use.place].append(use.schema)

    def read(self, changes: dict[Place, Any]) -> tuple[bytes | None, str]:
        """Returns the changed project as saved, or None if it is refused, and the messages."""
        project = copy.deepcopy(self.project)
        for (*parents, key), value in changes.items():
            owner = project
            for step in parents:
                owner = owner[step]
            if value is REMOVED:
                owner.pop(key, None)
            else:
                owner[key] = value
        source, saved = self.folder / "probe.mapwright", self.folder / "probe-saved.mapwright"
        source.write_text(json.dumps(project))
        saved.unlink(missing_ok=True)
        process = subprocess.run([self.cli, "export", source, "--level", "Cavern", "-o", saved],
                                 capture_output=True, text=True)
        return saved.read_bytes() if process.returncode == 0 else None, process.stderr

    def members_at(self, place: Place) -> dict[str, Any]:
        return {key: part for schema in reversed(self.schemas[place])
                for key, part in schema.get("properties", {}).items()}

    def records(self) -> list[Place]:
        """Returns the objects with fixed keys: one for each set of schemas and of keys in use."""
        kinds = {(*map(id, self.schemas[place]), *value): place
                 for place, value in self.values.items()
                 if isinstance(value, dict) and self.members_at(place)}
        return list(kinds.values())

    def unlisted_keys(self) -> Iterator[str]:
        """Gives each object every word of the reader's sources as a key. Null counts as absent."""
        words = {word for source in (ROOT / "core/formats/project").glob("*.cpp")
                 for word in re.findall(r'"([a-z][A-Za-z]*)"', source.read_text())}
        # The keys of `kinds` are the words of a terrain's `side`, and any other is refused.
        added = [(*place, word) for place in self.records() if place[-1:] != ("kinds",)
                 for word in sorted(words - set(self.members_at(place)))]
        saved, messages = self.read(dict.fromkeys(added))
        if saved is None:
            yield f"a project with unknown keys is refused: {messages}"
            return
        unknown = set(re.findall(r"\.mapwright: (\S+): ", messages))
        for place in added:
            # These tell the other items of an object layer's `paint` from its objects.
            is_marker = place[-1] in ("deleted", "nextObjectId") and place[-3:-2] == ("paint",)
            if text_of(place) not in unknown and not is_marker:
                yield f"{pattern_of(place)}: the reader knows this key, and the schema does not"

    def unlisted_words(self) -> Iterator[str]:
        """The reader lists its words when it refuses another."""
        choices = {id(self.schemas[place][0]): place for place, value in self.values.items()
                   if isinstance(value, str) and re.fullmatch(r"[a-z][\w-]*", value)
                   and not OWN_NAMES.search(pattern_of(place))}
        for place in choices.values():
            listed = {word for schema in self.schemas[place] if "enum" in schema
                      for word in [*schema["enum"], schema.get("default", schema["enum"][0])]}
            refusal = re.search(r"expected one of (.*)", self.read({place: "?"})[1])
            known = set(refusal[1].split(", ")) if refusal else set()
            if known != listed:
                yield f"{pattern_of(place)}: the reader and the schema differ in {known ^ listed}"

    def wrong_defaults(self) -> Iterator[str]:
        """A project with each key at the schema's default must equal one without those keys."""
        defaults = {(*place, key): part["default"] for place, value in self.values.items()
                    if isinstance(value, dict)
                    for key, part in self.members_at(place).items() if "default" in part}
        yield from self.compare_defaults(defaults)

    def compare_defaults(self, defaults: dict[Place, Any]) -> Iterator[str]:
        """Halves the keys until they agree, since some defaults make the project invalid."""
        stated, _ = self.read(defaults)
        left_out, _ = self.read(dict.fromkeys(defaults, REMOVED))
        patterns = sorted(set(map(pattern_of, defaults)))
        if stated is not None and stated == left_out:
            return
        if len(patterns) == 1:
            if stated != left_out:
                yield f"{patterns[0]}: the reader's default is not the schema's"
            return
        first = set(patterns[:len(patterns) // 2])
        for is_first in (True, False):
            yield from self.compare_defaults({place: value for place, value in defaults.items()
                                              if (pattern_of(place) in first) == is_first})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path)
    parser.add_argument("project", type=Path, help="a copy of tests/maps/format-2.mapwright")
    arguments = parser.parse_args()
    probe = Probe(arguments.cli, arguments.project)
    problems = {*probe.unlisted_keys(), *probe.unlisted_words(), *probe.wrong_defaults()}
    for problem in sorted(problems):
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
