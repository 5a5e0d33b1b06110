#!/usr/bin/python3
"""Writes docs/parameters.md from what the generators declare."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "parameters.md"
INTRODUCTION = """# Parameters

<!-- Made by scripts/parameters.py from the generators' declarations. Change those instead. -->

Each generator's settings, by their label in the editor and their key for
`mapwright-cli generate --set [STEP.]KEY=VALUE` and preset files. A terrain or an entity type is
named by its key. The rules are in [Generators](generators.md).
"""
VALUES = {
    "integer": "{minimum} to {maximum}",
    "share": "{minimum} to {maximum}%",
    "flag": "`true`, `false`",
    "terrain": "a terrain",
    "entity": "an entity type",
    "example": "a text map",
    "text": "a text",
    "graph": "a room graph",
    "prefabs": "[names of prefabs](prefabs.md#prefabs-for-each-level)",
}

Declaration = dict[str, Any]


def values_of(parameter: Declaration) -> str:
    if parameter["type"] == "choice":
        return ", ".join(f"`{choice}`" for choice in parameter["choices"])
    return VALUES[parameter["type"]].format(**parameter)


def default_of(parameter: Declaration) -> str:
    value = parameter["default"]
    if parameter["type"] == "example":
        return "below"
    if value == "":
        return "none"
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def section(generator: Declaration) -> Iterator[str]:
    kind = "Finishing."
    if generator["kind"] == "shaping":
        kind = "Shaping, {}×{} by default.".format(*generator["size"])
    yield f"## `{generator['id']}`\n"
    yield f"*{generator['name']}*, version {generator['version']}. {kind}"
    yield f"{generator['description']}\n"
    yield "| Key | Label | Values | Default | Meaning |"
    yield "|---|---|---|---|---|"
    for parameter in generator["parameters"]:
        cells = (f"`{parameter['key']}`", parameter["label"], values_of(parameter),
                 default_of(parameter), parameter["help"])
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
    for parameter in generator["parameters"]:
        if parameter["type"] == "example":
            yield f"\n```\n{parameter['default']}\n```"


def page(cli: Path) -> str:
    listing = subprocess.run([cli, "generators", "--json"], check=True, stdout=subprocess.PIPE)
    # The user's own plugins are listed too, and do not belong on the page.
    generators = [generator for generator in json.loads(listing.stdout)
                  if (ROOT / "plugins" / generator["id"]).is_dir()]
    generators.sort(key=lambda generator: (generator["kind"] != "shaping", generator["id"]))
    contents = " · ".join("[`{id}`](#{id})".format(**generator) for generator in generators)
    sections = ("\n".join(section(generator)) + "\n" for generator in generators)
    return "\n".join([INTRODUCTION, contents + "\n", *sections])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the mapwright-cli to ask")
    parser.add_argument("--check", action="store_true", help="fail if the page is out of date")
    arguments = parser.parse_args()
    text = page(arguments.cli.resolve())
    if not arguments.check:
        PAGE.write_text(text, encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != text:
        sys.exit(f"docs/parameters.md is out of date. Run: scripts/parameters.py {arguments.cli}")


if __name__ == "__main__":
    main()
