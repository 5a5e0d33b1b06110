"""Standing things that close ranks into forests and ranges."""

from .contour import Contour
from .cover import CREEPING
from .masks import BLOB_MASKS, INSIDE, NE, NW, SE, SW, corners_of
from .model import Tiles, Variants, weighted
from .noise import dither
from .picture import BLANK, CLEAR, SHADOW, TILE, Picture, paint, tone

HALF = TILE // 2
NUDGES = ((0, 0), (-1, -2), (1, -3), (2, 1), (-2, 1), (-1, 0), (1, 1))
PLAIN_WEIGHT = 5

# The colours to replace, their replacements, and a weight.
Tints = tuple[tuple[str, str, int], ...]


def clustered(sprites: list[Picture], tints: Tints) -> Tiles:
    """A sprite in each cell, and one more wherever four such cells meet."""
    tiles = {mask: weighted(_tile(mask, sprite, sprites[0]) for sprite in sprites)
             for mask in BLOB_MASKS}
    return tiles | {INSIDE: _thicket(sprites, tints)}


def _thicket(sprites: list[Picture], tints: Tints) -> Variants:
    """Four tiles share each sprite on a corner, so those cannot vary. To hide their rows, the one
    in the middle changes place and colour, and may stand in front of them."""
    variants: Variants = []
    for sprite in sprites:
        places = [BLANK.stamped(sprite, *nudge) for nudge in NUDGES]
        whole = [place for place in places if _solid_pixels(place) == _solid_pixels(sprite)]
        for index, (old, new, weight) in enumerate((("", "", PLAIN_WEIGHT),) * 2 + tints):
            tinted = whole[index % len(whole)].recoloured(old, new)
            behind = _tile(INSIDE, tinted, sprites[0])
            variants += [(behind, weight), (behind.stamped(tinted), weight)]
    return variants


def _solid_pixels(picture: Picture) -> int:
    return sum(symbol not in (CLEAR, SHADOW) for row in picture.rows for symbol in row)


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


def on_ground(tiles: Tiles, colours: str) -> Tiles:
    """Lays the clusters on ground of their own, which closes the gaps between the sprites."""
    def ground(mask: int) -> Picture:
        outline = Contour(mask, 1, 10, CREEPING, north=5)
        return paint(lambda x, y: tone(CLEAR + colours,
                                       1 + (outline.depth(x, y) + dither(x, y) * 0.7) / 2))

    def laid(picture: Picture, under: Picture) -> Picture:
        return paint(lambda x, y: (picture if picture.is_solid(x, y) or under.at(x, y) == CLEAR
                                   else under).at(x, y))

    grounds = {mask: ground(mask) for mask in tiles if corners_of(mask)}
    return {mask: [(laid(picture, grounds[mask]) if mask in grounds else picture, weight)
                   for picture, weight in variants] for mask, variants in tiles.items()}
