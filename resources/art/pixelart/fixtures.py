"""The looks of platforms, ladders and spikes."""

from .masks import EDGE_MASKS, E, N, S, W, sides_of
from .model import Look, Tiles, weighted
from .picture import BLANK, Picture, paint
from .sources import read_drawings


def platform_look() -> Look:
    left, *middles, right = map(BLANK.stamped, read_drawings("fixtures")["platform"])
    single = paint(lambda x, y: (left if x < 8 else right).at(x, y))
    planks = {0: [single], E: [left], W: [right], E | W: middles}
    tiles: Tiles = {mask: weighted(planks[sides_of(mask) & (E | W)]) for mask in EDGE_MASKS}
    return Look("platform", "features", ["platform"], "edge", tiles, ["platform", "wall"], True)


def ladder_look() -> Look:
    top, rest = read_drawings("fixtures")["ladder"]
    tiles = {mask: weighted([rest if sides_of(mask) & N else top]) for mask in EDGE_MASKS}
    return Look("ladder", "features", ["ladder"], "edge", tiles, ["ladder"], outside=True)


def upright_spikes_look() -> Look:
    return Look("spikes", "features", ["spikes"], "single",
                {0: weighted(read_drawings("fixtures")["spikes"])})


def spikes_look() -> Look:
    """They point away from the floor, or else from the ceiling, or else from a wall."""
    art = read_drawings("fixtures")
    up = art["spikes"][0]
    down = Picture(up.rows[::-1])
    by_base = ((S, up), (N, down), (W, down.transposed()), (E, up.transposed()))
    tiles = {mask: weighted([next((spikes for side, spikes in by_base if sides_of(mask) & side),
                                  art["spiked-ball"][0])])
             for mask in EDGE_MASKS}
    return Look("spikes", "features", ["spikes"], "edge", tiles,
                ["wall", "mountains", "platform"], outside=True)
