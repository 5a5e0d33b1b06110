"""Moves the marks of a texture about, so that they do not line up from cell to cell."""

from .noise import pick
from .picture import BLANK, TILE, Picture

OFFSETS = ((5, 9), (11, 4), (8, 13), (3, 6), (13, 11), (7, 2), (14, 3), (2, 14))


def scattered(textures: list[Picture], copies: int) -> list[Picture]:
    """The textures, then up to `copies` moved copies of each whose marks stay whole."""
    moved: list[Picture] = []
    for texture in textures:
        candidates = (texture.rolled(*offset) for offset in OFFSETS)
        moved += [copy for copy in candidates if _has_plain_border(copy)][:copies]
    return textures + moved


def _has_plain_border(tile: Picture) -> bool:
    return len({tile.at(i, 0) for i in range(TILE)} | {tile.at(0, i) for i in range(TILE)}) == 1


def strewn(pieces: list[Picture], copies: int = 2) -> list[Picture]:
    """Tiles that each hold one of the pieces, at a different place."""
    return [BLANK.stamped(piece, pick(TILE - piece.width + 1, rank, copy, piece.width),
                          pick(TILE - piece.height + 1, copy, rank, piece.height, 1))
            for copy in range(copies) for rank, piece in enumerate(pieces)]


def speckled(marks: list[Picture], count: int, seed: int) -> Picture:
    """A tile with up to `count` of the marks, which neither overlap nor cross its sides."""
    tile = BLANK
    for turn in range(count):
        mark = marks[pick(len(marks), seed, turn)]
        left = pick(TILE - mark.width + 1, seed, turn, 1)
        top = pick(TILE - mark.height + 1, seed, turn, 2)
        if not any(tile.is_solid(left + x, top + y)
                   for x in range(mark.width) for y in range(mark.height)):
            tile = tile.stamped(mark, left, top)
    return tile
