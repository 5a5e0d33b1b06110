"""The shadows around walls, longest to their south and east. A set bit means no wall there."""

from .contour import Contour
from .masks import BLOB_MASKS, INSIDE, NW, RUNS, E, N, S, W
from .model import Tiles, weighted
from .noise import dither
from .picture import BLANK, CLEAR, DEEP_SHADOW, FAINT_SHADOW, SHADOW, TILE, Picture, paint, tone

SHADES = DEEP_SHADOW + SHADOW + SHADOW + FAINT_SHADOW + FAINT_SHADOW + CLEAR
DRIFTS = ("2233444332111122", "2111223344443322", "2234432112233322")


def wall_shadows(south: int, east: int, lightness: int = 0) -> Tiles:
    """Takes the length of the shadow on those two sides of a built wall."""
    def tile(mask: int) -> Picture:
        def pixel(x: int, y: int) -> str:
            under, beside = 5 * (y + 0.5) / south, 5 * (x + 0.5) / east
            reach = [under] * (not mask & N) + [beside] * (not mask & W)
            reach += [max(under, beside)] * (not mask & NW)
            reach += [3.4 + (TILE - 1 - x) * 0.7] * (not mask & E)
            reach += [3.4 + (TILE - 1 - y) * 0.7] * (not mask & S)
            return tone(SHADES, min(reach, default=9) + 0.3 * dither(x, y) + lightness)

        return paint(pixel)

    tiles = {mask: tile(mask) for mask in BLOB_MASKS}
    return {mask: [(picture, 1)] for mask, picture in tiles.items() if picture != BLANK}


def rock_shadows() -> Tiles:
    def tile(mask: int, variant: int) -> Picture:
        edge = Contour(mask, 0, 14, DRIFTS, variant, north=3)
        return paint(lambda x, y: tone(SHADES[1:], 2 + (edge.depth(x, y) + dither(x, y) * 0.6) / 2))

    return {mask: weighted(tile(mask, v) for v in range(len(DRIFTS) if mask in RUNS else 1))
            for mask in BLOB_MASKS if mask != INSIDE}


def cast_shadow(picture: Picture, x: float, y: float, across: float, down: float) -> Picture:
    """Adds an oval shadow under a picture, from its centre and its radii."""
    def pixel(px: int, py: int) -> str:
        inside = ((px + 0.5 - x) / across) ** 2 + ((py + 0.5 - y) / down) ** 2 < 1
        return SHADOW if inside else CLEAR

    return picture.stamped(paint(pixel, picture.width, picture.height))
