"""The shadow that walls cast to their south and east. A set bit means no wall there."""

from .masks import BLOB_MASKS, NW, N, W
from .model import Tiles
from .picture import BLANK, CLEAR, SHADOW, Picture, paint


def wall_shadows(south: str, east: str) -> Tiles:
    """Takes the shadow's length along each side, a digit per pixel."""
    tiles = {mask: _tile(mask, south, east) for mask in BLOB_MASKS}
    return {mask: [(tile, 1)] for mask, tile in tiles.items() if tile != BLANK}


def _tile(mask: int, south: str, east: str) -> Picture:
    def pixel(x: int, y: int) -> str:
        under, beside = y < int(south[x]), x < int(east[y])
        shaded = (under and not mask & N) or (beside and not mask & W) or (
            under and beside and not mask & NW)
        return SHADOW if shaded else CLEAR

    return paint(pixel)
