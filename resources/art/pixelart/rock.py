"""Natural rock: a bright brow of boulders over a face of columns, and a dim top."""

from functools import cache

from .contour import Contour
from .masks import (
    BENDS, BLOB_MASKS, INSIDE, RUNS, SOUTH_RUN, THIN_COLUMN, THIN_ROW, E, N, S, W, corners_of,
    with_corners,
)
from .model import Tiles, weighted
from .picture import CLEAR, DEEP_SHADOW, SHADOW, TILE, WALL, Picture, paint, tone
from .sources import Drawings
from .stones import BOULDERS, COLUMNS, stone_at

# The height of the face within a cell that also has some of the top.
FACE = 8
PROFILES = ("1100011222211001", "1001122210000001", "1122211000011221", "1000000112333221")
# The top of a wall one cell thick has few pixels to lose.
THIN_PROFILES = ("1100000110000011", "1000011000000001", "1000000001100001")
FOOT_PROFILE = ("1001210001221001",)


def rock_walls(art: Drawings) -> Tiles:
    """Rock with a low face, for walls that are one cell thick."""
    tiles = {mask: weighted((_low(mask, v) for v in range(variant_count(mask))), 4)
             for mask in BLOB_MASKS}
    for variant, wear in enumerate(art["face-wear"]):
        tiles[SOUTH_RUN].append((_low(SOUTH_RUN, variant).stamped(wear, 0, 5), 1))
    tiles[0] = weighted(boulder.recoloured("0123456", "LMNOVWX") for boulder in art["boulder"])
    return tiles


def variant_count(mask: int) -> int:
    if mask == INSIDE:
        return 8
    return 4 if mask in RUNS else 2 if mask in (THIN_ROW, THIN_COLUMN, *BENDS) else 1


def high_top(mask: int, variant: int) -> Picture:
    """The top of thick rock, and the upper part of its face. It covers the low rock."""
    top = _top(mask, variant)

    def pixel(x: int, y: int) -> str:
        if top.depth(x, y) >= 0:
            return _crown(top, variant, x, y)
        drop = _drop(top, x, y)
        if mask & S or (y < 5 and drop is None):
            # The shadow passes for a crevice where the low rock shows beside the top.
            return tone(WALL[0] + DEEP_SHADOW + CLEAR, -top.depth(x, y) * 0.85)
        if (x == 0 and not mask & W) or (x == TILE - 1 and not mask & E):
            return WALL[1]
        return _face(variant, x, y, 2.2 if drop == 1 else 5.0 - y / 20)

    return paint(pixel)


def high_foot(sides: int, variant: int) -> Picture:
    """The lower cell of a high face. `sides` has W and E where the rock goes on."""
    outline = _footprint(with_corners(sides | N))

    def pixel(x: int, y: int) -> str:
        depth = outline.depth(x, y)
        if depth < 1:
            return CLEAR if depth < 0 else WALL[0]
        return _face(variant, x, y, 4.3 - y / 10 - (outline.depth(x, y + 2) < 1) * 0.7)

    return paint(pixel)


@cache
def rock_top(variant: int) -> Picture:
    return high_top(INSIDE, variant)


def _top(mask: int, variant: int) -> Contour:
    profiles = PROFILES if corners_of(mask) else THIN_PROFILES
    return Contour(mask, 0, 13, profiles, variant, south=FACE - 1)


def _footprint(mask: int) -> Contour:
    return Contour(mask, -1, 11, FOOT_PROFILE, south=1)


def _drop(top: Contour, x: int, y: int) -> int | None:
    """How many pixels the top lies above this one."""
    return next((d for d in range(y + 1) if top.depth(x, y - d) >= 0), None)


def _low(mask: int, variant: int) -> Picture:
    top, outline = _top(mask, variant), _footprint(mask)

    def pixel(x: int, y: int) -> str:
        if top.depth(x, y) >= 0 and outline.depth(x, y) >= 0:
            return _crown(top, variant, x, y)
        drop = _drop(top, x, y)
        in_notch = mask & S and any(top.depth(x, y + d) >= 0 for d in range(TILE - y))
        if drop is None or in_notch:
            return WALL[0] if top.depth(x, y) >= -1 else CLEAR
        if outline.depth(x, y) < 1:
            return WALL[0] if outline.depth(x, y) >= 0 else SHADOW
        return _face(variant, x, y, 2.5 if drop == 1 else 4.4 - drop / 4)

    return paint(pixel)


def _crown(top: Contour, variant: int, x: int, y: int) -> str:
    stone = stone_at(BOULDERS, variant, x, y)
    depth = top.depth(x, y) + (stone.luck - 0.5) * 2
    level = 5 if depth < 4.2 else 4 if depth < 6.2 else 3 if depth < 9 else 2
    if stone.is_joint:
        return tone(WALL, max(level - 2, 1))
    if level == 2:
        return WALL[3 if stone.light > 0 and stone.luck > 0.6 else 2]
    on_lip = top.depth(x, y) < 1.2 and (top.facing(x, y) > 0.5 or top.depth(x, y + 1) < 0)
    return tone(WALL, level + max(stone.light, on_lip) if stone.light >= 0 else level - 1)


def _face(variant: int, x: int, y: int, level: float) -> str:
    stone = stone_at(COLUMNS, variant, x, y)
    if stone.is_joint:
        return tone(WALL, level - 1.9)
    is_turning = stone_at(COLUMNS, variant, x + 2, y).is_joint
    light = 0.8 if stone.light > 0 else -0.8 * (stone.light < 0 or is_turning)
    return tone(WALL, level + light + (stone.luck - 0.5) * 0.5)
