"""Flat things that lie on the floor: grass, moss and roads."""

from dataclasses import dataclass

from .contour import Contour
from .masks import BLOB_MASKS, EDGE_MASKS, INSIDE, THIN_COLUMN, THIN_ROW, sides_of, with_corners
from .model import Tiles, Variants, weighted
from .picture import CLEAR, TILE, Picture, paint

# These start and end on the tile's side, because an edge look cannot draw inner corners.
TUFTED = ("0000112110011000", "0001100112110000", "0001110001211000")
CREEPING = ("1100112221011001", "1122101100122211", "1001221012210011")
RUTTED = ("1101221100121011", "1210011221100121", "1001121001221101")
TRODDEN = ("0001110000011000", "0000011110000000", "0011000001111000")


@dataclass(frozen=True)
class Cover:
    inset: float
    radius: float
    profiles: tuple[str, ...]
    # Colours from the outline inward, on the sides that face the light and on the others.
    lit: str
    shaded: str
    # The colour just outside the shaded sides.
    cast: str = CLEAR
    # The border stops short of the tile's corners, where the next cell may carry the grass on.
    open_corners: bool = False


def grass(cover: Cover, textures: Variants) -> Tiles:
    """An edge set that fills its inner corners."""
    return {edge: _variants(cover, with_corners(sides_of(edge)), textures, 2)
            for edge in EDGE_MASKS}


def moss(cover: Cover, textures: Variants) -> Tiles:
    return {mask: _variants(cover, mask, textures, 1) for mask in BLOB_MASKS}


def road(cover: Cover, textures: list[Picture]) -> Tiles:
    """A blob set, so that bends keep their width and a square has no holes."""
    def variants(mask: int) -> Variants:
        used = textures if mask in (THIN_ROW, THIN_COLUMN, INSIDE) else textures[:1]
        return weighted(_tile(cover, mask, v, texture) for v, texture in enumerate(used))

    return {mask: variants(mask) for mask in BLOB_MASKS}


def _variants(cover: Cover, mask: int, textures: Variants, count: int) -> Variants:
    if mask == INSIDE:
        return textures
    return [(_tile(cover, mask, variant, textures[(mask // 4 + variant) % 3][0]), 1)
            for variant in range(count)]


def _tile(cover: Cover, mask: int, variant: int, texture: Picture) -> Picture:
    edge = Contour(mask, cover.inset, cover.radius, cover.profiles, variant)

    def pixel(x: int, y: int) -> str:
        if edge.depth(x, y) < 0:
            return cover.cast if edge.depth(x, y - 1) >= 0 else CLEAR
        border = cover.lit if edge.facing(x, y) > 0 else cover.shaded
        step = int(edge.depth(x, y))
        if cover.open_corners and max(min(x, TILE - 1 - x), min(y, TILE - 1 - y)) < 3:
            border = ""
        return border[step] if step < len(border) else texture.at(x, y)

    return paint(pixel)
