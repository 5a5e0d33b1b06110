"""Built walls: coping stones over a brick face. They fill their cell, to border the void."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product

from .masks import (
    BLOB_MASKS, INSIDE, NE, NW, RUNS, SE, SW, THIN_COLUMN, THIN_ROW, E, N, S, W, corners_of,
)
from .model import Tiles, weighted
from .noise import pick, roll
from .picture import CLEAR, TILE, WALL, Picture, paint, tone

# The width of the coping with its two outlines.
COPING = 6
# The brightness of each course of a face, from the top down. A course is 4 pixels high.
SHORT_COURSES = (4.5, 4.0, 3.4)
TALL_COURSES = (5.1, 4.9, 4.6, 4.3, 3.9, 3.5, 3.1)

# The steps from a pixel to those that may be the edge of its coping, nearest first.
NEARBY = sorted(product(range(-COPING, COPING + 1), repeat=2),
                key=lambda step: (max(abs(step[0]), abs(step[1])), abs(step[0]) + abs(step[1])))


@dataclass(frozen=True)
class Masonry:
    # The top of a wall behind its coping: joints, stones, and the lit edges of stones.
    top: str
    # Added to the brightness of the face.
    lift: float = 0


def masonry_walls(stone: Masonry, ornaments: list[tuple[Picture, int]]) -> Tiles:
    """`ornaments` go on further variants of the straight faces, with their weights."""
    tiles: Tiles = {}
    for mask in BLOB_MASKS:
        count = 4 if mask in (*RUNS, THIN_ROW, THIN_COLUMN, INSIDE) else 1
        tiles[mask] = weighted((wall_tile(stone, mask, v) for v in range(count)), 4)
    for mask in (N | NE | E | W | NW, THIN_ROW):
        plain = tiles[mask][0][0]
        tiles[mask] += [(plain.stamped(piece, 0, TILE - piece.height), weight)
                        for piece, weight in ornaments]
    return tiles


def wall_tile(stone: Masonry, mask: int, variant: int) -> Picture:
    coping = _coping(mask, variant, has_core=corners_of(mask) != 0)

    def pixel(x: int, y: int) -> str:
        if not mask & S and y >= COPING:
            return _face(stone, SHORT_COURSES, TILE - COPING, mask, variant)(x, y - COPING)
        # Where a thin wall leaves a thick one, its slabs run up to the coping.
        if (y < COPING and mask & (NW | N | NE) == N) or (y > 0 and mask & (SW | S | SE) == S):
            is_rim = y == COPING - 1 and mask & (SW | SE) and coping.at(x, y) in CLEAR + WALL[0]
            return WALL[0] if is_rim else _coping(mask, variant, False).at(x, y)
        return coping.at(x, y) if coping.is_solid(x, y) else wall_top(stone, variant).at(x, y)

    return paint(pixel)


def tall_face(stone: Masonry, sides: int, variant: int) -> Picture:
    """Two cells of face under the coping. `sides` has W and E where the face goes on."""
    coping = _coping(sides, variant)
    face = _face(stone, TALL_COURSES, 2 * TILE - COPING, sides, variant)
    return paint(lambda x, y: coping.at(x, y) if y < COPING else face(x, y - COPING),
                 TILE, 2 * TILE)


def side_coping(west: int, east: int) -> Picture:
    """The coping beside tall faces. On each side 0 is no face, 1 its foot and 2 its top."""
    left = _coping(INSIDE & ~(SW | (W | NW if west == 1 else 0)), 0)
    right = _coping(INSIDE & ~(SE | (E | NE if east == 1 else 0)), 0)
    return paint(lambda x, y: (left.at(x, y) if west else CLEAR) if x < TILE // 2
                 else (right.at(x, y) if east else CLEAR))


@cache
def wall_top(stone: Masonry, variant: int) -> Picture:
    return paint(lambda x, y: _top_pixel(stone, variant, x, y))


def _top_pixel(stone: Masonry, variant: int, x: int, y: int) -> str:
    along = (x + y // 4 % 2 * 4) % TILE
    if y % 4 == 3 or along % 8 == 7:
        return stone.top[0]
    luck = roll(variant, along // 8, y // 4)
    return stone.top[2 if y % 4 == 0 and luck > 0.55 and along % 8 < 5 else 1]


def _is_top(mask: int, x: int, y: int) -> bool:
    """Whether a pixel in or near the tile is on top of a wall."""
    column, row = x // TILE + 1, y // TILE + 1
    cells = ((NW, N, NE), (W, 0, E), (SW, S, SE))

    def is_wall(row: int) -> bool:
        return mask & cells[row][column] == cells[row][column]

    return is_wall(row) and (row != 1 or y < COPING or is_wall(2))


@cache
def _coping(mask: int, variant: int, has_core: bool = True) -> Picture:
    def pixel(x: int, y: int) -> str:
        edge = next(((dx, dy) for dx, dy in NEARBY if not _is_top(mask, x + dx, y + dy)), None)
        dx, dy = edge or (0, COPING + 1)
        depth = max(abs(dx), abs(dy))
        is_between = depth >= COPING or (depth > 3 and abs(dx) > abs(dy))
        if is_between and not has_core:
            return _thin_top(variant, x, y)
        if edge is None:
            return CLEAR
        if depth in (0, 1, COPING):
            return WALL[2 if dy == 1 and dx == 0 else 0]
        lies_across = abs(dy) >= abs(dx)
        along, facing = (x, dy) if lies_across else (y, dx)
        # From the side of the stone that faces the light.
        row = depth - 2 if facing < 0 else COPING - 1 - depth
        joint = 5 + pick(5, variant, mask)
        if along in (joint, TILE - 1):
            return WALL[4 if row else 5]
        luck = roll(variant, mask, along > joint)
        if row == 3 or roll(variant, mask, x, y) < 0.06:
            return WALL[5]
        return WALL[7 if row == 0 and (luck > 0.25 or along % 3) else 6]

    return paint(pixel)


def _thin_top(variant: int, x: int, y: int) -> str:
    """Slabs that span a wall one cell wide."""
    joint = 5 + pick(5, variant, THIN_COLUMN)
    if y in (joint, TILE - 1):
        return WALL[4]
    is_worn = roll(variant, x // 2, y, 9) < 0.12
    return WALL[6 if y in (0, joint + 1) or is_worn else 5]


def _face(stone: Masonry, courses: tuple[float, ...], height: int, sides: int,
          variant: int) -> Callable[[int, int], str]:
    def pixel(x: int, y: int) -> str:
        if y == height - 1 or (x == 0 and not sides & W) or (x == TILE - 1 and not sides & E):
            return WALL[0]
        course, row = divmod(y + 1, 4) if height > TILE else divmod(y + 1 + (y > 5), 4)
        along = (x + course % 2 * 4) % TILE
        level = courses[course] + stone.lift
        if y == 0:
            return tone(WALL, level - 1.7)
        if row == 3 or along % 8 == 7:
            return tone(WALL, level - 1.6)
        # The brick that two tiles share cannot vary.
        is_shared = course % 2 and along < 8
        level += roll(0 if is_shared else variant + 1, course, along // 8) * 0.9 - 0.45
        if row == 0 and along % 8 < 2 + pick(5, variant, course, along // 8):
            level += 0.8
        if roll(variant, x, y, 3) < 0.06 or (x == TILE - 2 and not sides & E):
            level -= 0.8
        return tone(WALL, level + (x == 1 and not sides & W))

    return pixel
