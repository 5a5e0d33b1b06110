"""Water, with its shore inside the water cell."""

from dataclasses import dataclass, replace

from .contour import STRAIGHT, Contour
from .masks import BLOB_MASKS, INSIDE, RUNS
from .model import Tiles, weighted
from .picture import CLEAR, Picture, paint

ROLLING = ("1122222111111111", "1111111122222211", "1122233322221111", "1112222222222111")


@dataclass(frozen=True)
class Shore:
    # Colours from the waterline inward, a pixel each. The last one is open water.
    water: str
    # Colours of a ripple and of its crest.
    ripple: str
    # Colours of the north bank's face, from the top down.
    bank: str
    # The land's edge: a texture, and its width.
    rim: Picture
    rim_width: float
    inset: float
    radius: float
    profiles: tuple[str, ...] = STRAIGHT
    # The colour that parts a raised rim from the floor.
    outline: str = CLEAR


def water(shore: Shore, ripples: list[Picture]) -> Tiles:
    tiles: Tiles = {}
    for mask in BLOB_MASKS:
        count = len(shore.profiles) if mask in RUNS or mask == 0 else 1
        tiles[mask] = weighted(_tile(shore, mask, variant) for variant in range(count))
    calm = tiles[INSIDE][0][0]
    rippled = (calm.stamped(ripple.recoloured("67", shore.ripple)) for ripple in ripples)
    tiles[INSIDE] = [(calm, 12), *weighted(rippled)]
    return tiles


def _tile(shore: Shore, mask: int, variant: int) -> Picture:
    edge = Contour(mask, shore.inset, shore.radius, shore.profiles, variant)
    surface = replace(edge, north=len(shore.bank))

    def pixel(x: int, y: int) -> str:
        depth = edge.depth(x, y)
        if depth < -shore.rim_width - 1:
            return CLEAR
        if depth < -shore.rim_width:
            return shore.outline
        if depth < 0:
            return shore.rim.at(x, y)
        if shore.bank and surface.depth(x, y) < 0:
            drop = next((d for d in range(len(shore.bank)) if edge.depth(x, y - d - 1) < 0), -1)
            return shore.bank[drop]
        return shore.water[min(int(min(depth, surface.depth(x, y))), len(shore.water) - 1)]

    return paint(pixel)
