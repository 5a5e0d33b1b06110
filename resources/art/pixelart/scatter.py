"""Moves the marks of a texture about, so that they do not line up from cell to cell."""

from .picture import TILE, Picture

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
