"""Built walls: cap stones over a brick face. They fill their cell, so they can border the void."""

from dataclasses import dataclass

from .masks import (
    BLOB_MASKS, CORNERS, INSIDE, RUNS, SOUTH_RUN, THIN_COLUMN, THIN_ROW, E, N, S, W,
)
from .model import Tiles, weighted
from .picture import TILE, Picture, paint
from .sources import Drawings

HALF = TILE // 2
GREYS = "01234567"


@dataclass(frozen=True)
class Masonry:
    """The colours that replace the greys 0 to 7 of the drawings."""
    cap: str
    face: str
    core: str


def masonry_walls(common: Drawings, stone: Masonry, ornaments: list[Picture]) -> Tiles:
    tiles: Tiles = {}
    for mask in BLOB_MASKS:
        count = len(common["wall-cap"]) if mask in (*RUNS, THIN_ROW, THIN_COLUMN) else 1
        tiles[mask] = weighted((_tile(common, stone, mask, v) for v in range(count)), 4)
    for mask in (SOUTH_RUN, THIN_ROW):
        plain = tiles[mask][0][0]
        for piece in common["wall-wear"] + ornaments:
            tiles[mask].append((plain.stamped(piece, 0, TILE - piece.height), 1))
    bare, *marked = (picture.recoloured(GREYS, stone.core) for picture in common["wall-core"])
    tiles[INSIDE] = [(bare, 5), *weighted(marked)]
    return tiles


def _tile(common: Drawings, stone: Masonry, mask: int, variant: int) -> Picture:
    cap = common["wall-cap"][variant]
    face = common["wall-face"][variant % len(common["wall-face"])]

    def pixel(x: int, y: int) -> str:
        if not mask & S and y >= HALF:
            on_end = (x == 0 and not mask & W) or (x == TILE - 1 and not mask & E)
            return stone.face[0 if on_end else int(face.at(x, y - HALF))]
        if _is_core(mask, x, y):
            shaded = not (_is_core(mask, max(x - 2, 0), y) and _is_core(mask, x, max(y - 2, 0)))
            return stone.core[1 if shaded else 2]
        return stone.cap[_cap_grey(mask, x, y, int(cap.at(x, y)))]

    return paint(pixel)


def _is_core(mask: int, x: int, y: int) -> bool:
    """Whether a pixel lies behind the cap stones that line every open side."""
    north, south = (CORNERS[row + (x >= HALF)][0] for row in (0, 2))
    # A face to the south pushes its cap stones into the upper half.
    return bool(mask & south and (y >= HALF or mask & north))


def _cap_grey(mask: int, x: int, y: int, drawn: int) -> int:
    west = TILE if mask & W else x
    east = TILE if mask & E else TILE - 1 - x
    north = TILE if mask & N else y
    if min(west, east, north) == 0:
        return 0
    if min(west, north) == 1:
        return 7 if drawn > 4 else 5
    if east == 1:
        return 4
    if not mask & S and y == HALF - 1:
        return 6
    return drawn
