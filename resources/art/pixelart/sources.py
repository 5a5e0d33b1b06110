"""Reads the palette and the drawings."""

from functools import cache
from pathlib import Path

from .picture import GROUND, SLAB, WALL, Picture

ROOT = Path(__file__).resolve().parent.parent

Palette = dict[str, bytes]
Drawings = dict[str, list[Picture]]


def _lines(path: Path) -> list[tuple[int, list[str]]]:
    """The line number and the words of each line that is not blank or a comment."""
    numbered = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    return [(n, line.split()) for n, line in numbered if line.strip() and line[0] != "#"]


def read_palette(theme: str = "") -> Palette:
    """Maps each symbol to its RGBA bytes: the shared colours, and those of one theme."""
    palette: Palette = {}
    section = ""
    for _, words in _lines(ROOT / "palette.txt"):
        if words[0] == "==":
            section = words[1]
        elif section in ("", theme):
            palette[words[0]] = bytes.fromhex(words[1].ljust(8, "f"))
    return palette


@cache
def read_drawings(name: str) -> Drawings:
    """Maps each heading of a file in drawings/ to the variants drawn side by side below it."""
    path = ROOT / "drawings" / f"{name}.txt"
    symbols = set(read_palette(name)) | set(GROUND + SLAB + WALL)
    sections: dict[str, list[list[str]]] = {}
    rows: list[list[str]] = []
    for number, words in _lines(path):
        if words[0] == "==":
            rows = sections[words[1]] = []
            continue
        if unknown := set("".join(words)) - symbols:
            raise ValueError(f"{path}:{number}: not in the palette: {sorted(unknown)}")
        if rows and list(map(len, words)) != list(map(len, rows[0])):
            raise ValueError(f"{path}:{number}: the row is not as wide as the first one")
        rows.append(words)
    return {
        heading: [Picture(variant) for variant in zip(*section)]
        for heading, section in sections.items()
    }
