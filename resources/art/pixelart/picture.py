"""Immutable grids of palette symbols."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

TILE = 16
CLEAR = "."
SHADOW = "%"
FAINT_SHADOW = "-"
DEEP_SHADOW = "&"
SEE_THROUGH = ".%-&+*,~';:"
# The ramps that each theme colours in its own way, dark to light.
GROUND, SLAB, WALL = "FGHIJK", "opuv", "LMNOVWXY"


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
        inside = 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
        return self.rows[y][x] if inside else CLEAR

    def is_solid(self, x: int, y: int) -> bool:
        return self.at(x, y) not in SEE_THROUGH

    def recoloured(self, old: str, new: str) -> Picture:
        table = str.maketrans(old, new)
        return Picture(tuple(row.translate(table) for row in self.rows))

    def mirrored(self) -> Picture:
        return Picture(tuple(row[::-1] for row in self.rows))

    def transposed(self) -> Picture:
        """Swaps x and y, which unlike a turn keeps the light at the top left."""
        return Picture(tuple("".join(column) for column in zip(*self.rows)))

    def rolled(self, right: int, down: int) -> Picture:
        """This tile moved, with what leaves on one side coming back on the other."""
        return paint(lambda x, y: self.at((x - right) % TILE, (y - down) % TILE))

    def grounded(self) -> Picture:
        """This sprite without its shadow, moved down until it touches the bottom."""
        bare = self.recoloured(SHADOW + FAINT_SHADOW, CLEAR * 2)
        gap = next(rank for rank, row in enumerate(reversed(bare.rows)) if row.strip(SEE_THROUGH))
        return paint(lambda x, y: bare.at(x, y - gap), self.width, self.height)

    def cell(self, column: int, row: int) -> Picture:
        """One tile of a larger picture."""
        return paint(lambda x, y: self.at(column * TILE + x, row * TILE + y))

    def stamped(self, piece: Picture, left: int = 0, top: int = 0) -> Picture:
        """This picture with a piece laid over it. Shadow and light fall only on clear pixels."""
        def pixel(x: int, y: int) -> str:
            above, below = piece.at(x - left, y - top), self.at(x, y)
            return below if above in SEE_THROUGH and below != CLEAR else above

        return paint(pixel, self.width, self.height)

    def outlined(self, lit: str, shaded: str) -> Picture:
        """Adds a line around the solid pixels, in one colour towards the light and one away."""
        def pixel(x: int, y: int) -> str:
            if self.is_solid(x, y):
                return self.at(x, y)
            if self.is_solid(x - 1, y) or self.is_solid(x, y - 1):
                return shaded
            return lit if self.is_solid(x + 1, y) or self.is_solid(x, y + 1) else self.at(x, y)

        return paint(pixel, self.width, self.height)


def paint(pixel: Callable[[int, int], str], width: int = TILE, height: int = TILE) -> Picture:
    """A picture from a function of x and y."""
    return Picture(tuple("".join(pixel(x, y) for x in range(width)) for y in range(height)))


def blank(width: int, height: int) -> Picture:
    return Picture((CLEAR * width,) * height)


def tone(ramp: str, level: float) -> str:
    """The symbol of a ramp at a level, or at its nearer end."""
    return ramp[min(max(int(level), 0), len(ramp) - 1)]


BLANK = blank(TILE, TILE)
