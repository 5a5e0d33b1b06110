"""Immutable grids of palette symbols."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

TILE = 16
CLEAR = "."
SHADOW = "%"


@dataclass(frozen=True)
class Picture:
    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> str:
        """The symbol at a pixel; everything outside the picture is clear."""
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self.rows[y][x] if inside else CLEAR

    def recoloured(self, old: str, new: str) -> Picture:
        table = str.maketrans(old, new)
        return Picture(tuple(row.translate(table) for row in self.rows))

    def transposed(self) -> Picture:
        """Swaps x and y, which unlike a turn keeps the light at the top left."""
        return Picture(tuple("".join(column) for column in zip(*self.rows)))

    def rolled(self, right: int, down: int) -> Picture:
        """This tile moved, with what leaves on one side coming back on the other."""
        return paint(lambda x, y: self.at((x - right) % TILE, (y - down) % TILE))

    def stamped(self, piece: Picture, left: int = 0, top: int = 0) -> Picture:
        """This tile with a piece laid over it. A shadow falls only on clear pixels."""
        def pixel(x: int, y: int) -> str:
            above, below = piece.at(x - left, y - top), self.at(x, y)
            return below if above in (CLEAR, SHADOW) and below != CLEAR else above

        return paint(pixel)


def paint(pixel: Callable[[int, int], str]) -> Picture:
    """A tile from a function of x and y."""
    return Picture(tuple("".join(pixel(x, y) for x in range(TILE)) for y in range(TILE)))


BLANK = paint(lambda x, y: CLEAR)
