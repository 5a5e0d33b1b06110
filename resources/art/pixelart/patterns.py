"""Short ways to write the conditions and the stamps of rules."""

from collections.abc import Iterable

from .model import Animation, Art, Cell, Condition, Stamp, frames_of
from .picture import BLANK, TILE

HERE = ((0, 0),)


def has(terrain: str, cells: Iterable[Cell] = HERE) -> list[Condition]:
    return [(x, y, "is", terrain) for x, y in cells]


def lacks(terrain: str, cells: Iterable[Cell] = HERE) -> list[Condition]:
    return [(x, y, "not", terrain) for x, y in cells]


def area(left: int, top: int, right: int, bottom: int) -> list[Cell]:
    """The cells of a rectangle, including its last column and row."""
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def merged(conditions: Iterable[Condition]) -> list[Condition]:
    """Each condition once, in reading order."""
    return sorted(set(conditions), key=lambda test: (test[1], test[0], test[2:]))


def stamps(arts: Iterable[Art], left: int = 0, top: int = 0) -> list[Stamp]:
    """Cuts each picture into tiles, of which the top left one goes on the given cell."""
    return [_cut(art, left, top) for art in arts]


def _cut(art: Art, left: int, top: int) -> Stamp:
    frames = frames_of(art)
    stamp: Stamp = {}
    for x, y in area(0, 0, (frames[0].width - 1) // TILE, (frames[0].height - 1) // TILE):
        cells = tuple(frame.cell(x, y) for frame in frames)
        if isinstance(art, Animation) and len(set(cells)) > 1:
            stamp[left + x, top + y] = Animation(cells, art.milliseconds)
        elif cells[0] != BLANK or (frames[0].width, frames[0].height) == (TILE, TILE):
            stamp[left + x, top + y] = cells[0]
    return stamp
