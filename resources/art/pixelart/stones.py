"""Divides a tile into irregular stones that carry on into the next tile."""

from dataclasses import dataclass
from functools import cache
from math import sqrt

from .noise import pick, roll
from .picture import TILE

Point = tuple[float, float]


@dataclass(frozen=True)
class Bond:
    """The centres of the stones: those that every tile has, and choices for the rest."""
    shared: tuple[Point, ...]
    own: tuple[tuple[Point, ...], ...]
    # Above 1 the stones are wide, below 1 they are tall.
    squash: float = 1
    joint: float = 1


@dataclass(frozen=True)
class Stone:
    """What lies at one pixel."""
    is_joint: bool
    # 1 on the side of a stone that faces the light, -1 on the far side.
    light: int
    # From 0 to 1, the same all over a stone.
    luck: float


BOULDERS = Bond(((2, 1), (11, 15.5), (15.5, 9)),
                (((7, 8),), ((6, 9), (10, 6)), ((8, 7),), ((5, 7), (9, 10)), ((8, 10),)), 1.2, 1.1)
SLABS = Bond(((1, 2), (10, 15)),
             (((7, 8),), ((4, 10), (11, 7)), ((11, 8),), ((5, 9),), ((8, 6), (12, 9))), 1.35, 1.1)
COBBLES = Bond(((0, 1), (6, 0), (11, 15), (0, 7), (15, 12)),
               (((5, 6), (11, 5), (5, 11), (10, 10)), ((6, 5), (10, 8), (4, 11)),
                ((4, 6), (9, 5), (7, 10), (12, 9))), 1.15, 1)
COLUMNS = Bond(((1, 2), (9, 15)),
               (((5, 8),), ((12, 8),), ((12, 9), (5, 7)), ((7, 7),)), 0.45, 0.9)
RIPPLES = Bond(((2, 1), (11, 15)),
               (((6, 8),), ((7, 7),), ((9, 8),), ((8, 9),)), 1.5, 0.8)


@cache
def stone_at(bond: Bond, variant: int, x: int, y: int) -> Stone:
    index = _owner(bond, variant, x, y)
    if index is None:
        return Stone(True, 0, 0.5)
    lit = _owner(bond, variant, x, y - 1) != index or _owner(bond, variant, x - 1, y) != index
    shaded = _owner(bond, variant, x, y + 1) != index or _owner(bond, variant, x + 1, y) != index
    is_shared = index < len(bond.shared)
    return Stone(False, lit - shaded, roll(7, index, 0 if is_shared else variant))


@cache
def _owner(bond: Bond, variant: int, x: int, y: int) -> int | None:
    def distance(point: Point) -> float:
        across = (x - point[0] + TILE / 2) % TILE - TILE / 2
        down = ((y - point[1] + TILE / 2) % TILE - TILE / 2) * bond.squash
        return sqrt(across * across + down * down)

    own = [(px + pick(3, variant, rank) - 1, py + pick(3, rank, variant, 1) - 1)
           for rank, (px, py) in enumerate(bond.own[variant % len(bond.own)])]
    (nearest, index), (second, _), *_ = sorted(
        (distance(point), index) for index, point in enumerate((*bond.shared, *own)))
    return None if second - nearest < bond.joint else index
