"""Standing things that close ranks into forests and ranges."""

from .masks import BLOB_MASKS, NE, NW, SE, SW
from .model import Tiles, weighted
from .picture import BLANK, TILE, Picture

HALF = TILE // 2


def clustered(sprites: list[Picture]) -> Tiles:
    """A sprite in each cell, and one more wherever four such cells meet."""
    return {mask: weighted(_tile(mask, sprite, sprites[0]) for sprite in sprites)
            for mask in BLOB_MASKS}


def _tile(mask: int, sprite: Picture, filler: Picture) -> Picture:
    tile = BLANK
    for corner, left in ((NW, -HALF), (NE, HALF)):
        if mask & corner:
            tile = tile.stamped(filler, left, -HALF)
    tile = tile.stamped(sprite)
    for corner, left in ((SW, -HALF), (SE, HALF)):
        if mask & corner:
            tile = tile.stamped(filler, left, HALF)
    return tile
