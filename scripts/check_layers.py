#!/usr/bin/python3
"""Checks that each source includes only its own module and modules in earlier layers.

The layers are the rows of the table under "Layers" in docs/architecture.md.
"""

import argparse
import posixpath
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SOURCE_FOLDERS = ("core", "editor", "plugins")
# Other code reaches a format through the registry. Mapwright's own files are open to all.
FORMAT_FOLDER = re.compile(r"core/formats/(?!project/|document/)\w+/")
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


@dataclass(frozen=True)
class Module:
    name: str
    layer: int


def paths_of(name: str, root: Path) -> Iterator[tuple[str, str]]:
    """Yields each folder or file stem that an entry stands for, with the name of its module."""
    folder, _, last = name.rpartition("/")
    if last == "*":
        for child in (root / folder).iterdir():
            if child.is_dir():
                yield f"{folder}/{child.name}", f"{folder}/{child.name}"
    elif last.startswith("{"):
        for stem in last.strip("{}").split(","):
            yield f"{folder}/{stem.strip()}", name
    else:
        yield name, name


def read_modules(root: Path) -> dict[str, Module]:
    page = (root / "docs" / "architecture.md").read_text(encoding="utf-8")
    section = page.partition("\n## Layers\n")[2].partition("\n## ")[0]
    rows = [line.split("|")[1] for line in section.splitlines() if line.startswith("| `")]
    return {
        path: Module(module, layer)
        for layer, row in enumerate(rows)
        for name in re.findall(r"`([^`]+)`", row)
        for path, module in paths_of(name, root)
    }


def module_of(file: str, modules: dict[str, Module]) -> Module | None:
    """A file belongs to the entry that names it, or else to the one that names its own folder."""
    return modules.get(posixpath.splitext(file)[0]) or modules.get(posixpath.dirname(file))


def problems_in(file: str, root: Path, modules: dict[str, Module]) -> Iterator[str]:
    own = module_of(file, modules)
    if not own:
        yield f"{file}: its folder is in no layer of docs/architecture.md"
        return
    for number, line in enumerate((root / file).read_text(encoding="utf-8").splitlines(), 1):
        if not (match := INCLUDE.match(line)):
            continue
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(file), match[1]))
        header = beside if (root / beside).is_file() else posixpath.normpath(match[1])
        other = module_of(header, modules)
        is_later = other and other != own and other.layer >= own.layer
        is_private = FORMAT_FOLDER.match(header) and not file.startswith("core/formats/")
        if is_later or is_private or header.startswith("tests/"):
            yield f"{file}:{number}: {own.name} may not include {header}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).parent.parent)
    root: Path = parser.parse_args().root

    modules = read_modules(root)
    problems = [
        f"docs/architecture.md: there is no {path}"
        for path in modules
        if not any((root / (path + ending)).exists() for ending in ("", ".h"))
    ]
    for folder in SOURCE_FOLDERS:
        for path in sorted((root / folder).rglob("*")):
            if path.suffix in (".h", ".cpp"):
                problems += problems_in(path.relative_to(root).as_posix(), root, modules)
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
