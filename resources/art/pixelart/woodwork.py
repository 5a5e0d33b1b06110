"""Bridges."""

from .masks import EDGE_MASKS, THIN_COLUMN, E, N, S, W, runs_across, sides_of
from .model import Tiles
from .picture import CLEAR, SHADOW, TILE, Picture, paint
from .sources import Drawings


def bridges(common: Drawings) -> Tiles:
    return {edge: [(_bridge(common, sides_of(edge)), 1)] for edge in EDGE_MASKS}


def _bridge(common: Drawings, mask: int) -> Picture:
    planks = common["planks"][0]
    # Planks lie across the way. A junction keeps the east-west planks only if nothing else
    # runs through it.
    if mask & THIN_COLUMN != THIN_COLUMN and runs_across(mask):
        planks = planks.transposed()
    left, right = (0 if mask & W else 1), (TILE if mask & E else TILE - 2)
    top, bottom = (0 if mask & N else 2), (TILE if mask & S else TILE - 2)

    def pixel(x: int, y: int) -> str:
        if x < left or y < top:
            return CLEAR
        return planks.at(x, y) if x < right and y < bottom else SHADOW

    tile = paint(pixel)
    for side, name, x, y in (
        (N, "rail-north", 0, 0), (W, "rail-side", 0, 0),
        (E, "rail-side", TILE - 4, 0), (S, "rail-south", 0, TILE - 5),
    ):
        if not mask & side:
            tile = tile.stamped(common[name][0], x, y)
    return tile
