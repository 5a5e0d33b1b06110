"""Solid ground seen from the side: lit at its edges, darker within, and capped on top."""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot

from .masks import BENDS, BLOB_MASKS, CORNERS, INSIDE, RUNS, THIN_COLUMN, THIN_ROW, E, N, S, W
from .model import Tiles, weighted
from .noise import roll, waves
from .picture import CLEAR, TILE, Picture, paint, tone
from .stones import Bond, stone_at

# The cap's colour at a pixel, from its column and its depth below the surface, or CLEAR.
Cap = Callable[[int, int], str]


@dataclass(frozen=True)
class Ground:
    # Eight colours from dark to light. The first is the outline.
    ramp: str
    bond: Bond
    cap: Cap
    cap_outline: str


def depth(mask: int, x: int, y: int) -> float:
    """The distance of a pixel from the air. The top is level, since the player stands on it."""
    def dent(along: int, seed: int) -> float:
        return max(waves(along, 0, 4, 4, seed), 0) * 1.7

    sides = {N: y + 0.5, S: TILE - 0.5 - y - dent(x, 3),
             W: x + 0.5 - dent(y, 5), E: TILE - 0.5 - x - dent(y, 8)}
    reach = [distance for side, distance in sides.items() if not mask & side] + [TILE]
    for corner, one, other in CORNERS:
        down, across = sides[one], sides[other]
        radius = 3 if one == N else 6
        if not mask & (one | other) and max(down, across) < radius:
            reach.append(radius - hypot(radius - down, radius - across))
        elif mask & one and mask & other and not mask & corner:
            reach.append(hypot(down, across))
    return min(reach)


def ground_tile(ground: Ground, mask: int, variant: int) -> Picture:
    def pixel(x: int, y: int) -> str:
        inward = depth(mask, x, y)
        if inward < 0:
            return CLEAR
        cap = CLEAR if mask & N else ground.cap(x, y)
        if inward < 1:
            return ground.ramp[0] if cap == CLEAR else ground.cap_outline
        if cap != CLEAR:
            return cap
        stone = stone_at(ground.bond, variant, x, y)
        band = inward + (stone.luck - 0.5) * 5
        level = 4 if band < 6.5 else 3 if band < 11.5 else 2
        if stone.is_joint:
            return tone(ground.ramp, level - 1 - (inward < 5))
        # The edges that face the light are brighter, and the underside is in shade.
        slope = depth(mask, x + 1, y + 1) - inward
        rim = (inward < 2.2) * (1 if slope > 0.3 else -1)
        glint = stone.light > 0 and (level > 2 or stone.luck > 0.6 and roll(x, y) < 0.7)
        return tone(ground.ramp, min(level + glint + rim, 6))

    return paint(pixel)


def ground_tiles(ground: Ground, variety: bool = True) -> Tiles:
    def count(mask: int) -> int:
        if mask == INSIDE:
            return 5
        if variety and mask in RUNS:
            return 4
        return 2 if variety and mask in (*BENDS, THIN_ROW, THIN_COLUMN) else 1

    return {mask: weighted(ground_tile(ground, mask, variant) for variant in range(count(mask)))
            for mask in BLOB_MASKS}


def turf(x: int, y: int) -> str:
    """Grass that hangs over the earth in scallops, and shades it."""
    hem = (5, 6, 7, 7, 6, 5, 6, 6, 5, 6, 7, 8, 7, 6, 5, 4)[x]
    if y >= hem:
        return "j" if y == hem else "M" if y == hem + 1 else CLEAR
    if y == hem - 1:
        return "k"
    return "n" if y <= 1 + (x % 5 in (1, 2)) else "l" if y == hem - 2 and y > 2 else "m"


def ledge(colours: str) -> Cap:
    """A worn slab. `colours` run from its shadow to its lit top."""
    def cap(x: int, y: int) -> str:
        hem = (4, 5, 5, 5, 5, 4, 3, 4, 4, 5, 5, 4, 4, 4, 4, 3)[x]
        if y >= hem:
            return colours[0] if y == hem else CLEAR
        return colours[3] if y <= 1 and x not in (6, 15) else colours[1 + (y < hem - 1)]

    return cap
