"""Reads the palette and the drawings."""

from pathlib import Path

from .picture import Picture

ROOT = Path(__file__).resolve().parent.parent

Palette = dict[str, bytes]
Drawings = dict[str, list[Picture]]


def _lines(path: Path) -> list[tuple[int, list[str]]]:
    """The line number and the words of each line that is not blank or a comment."""
    numbered = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    return [(n, line.split()) for n, line in numbered if line.strip() and line[0] != "#"]


def read_palette() -> Palette:
    """Maps each symbol to its RGBA bytes."""
    return {
        symbol: bytes.fromhex(colour.ljust(8, "f"))
        for _, (symbol, colour, _name) in _lines(ROOT / "palette.txt")
    }


def read_drawings(name: str) -> Drawings:
    """Maps each heading of a file in drawings/ to the variants drawn side by side below it."""
    path = ROOT / "drawings" / f"{name}.txt"
    symbols = set(read_palette())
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
