"""Pools of translucent light."""

from math import sqrt

from .noise import dither
from .picture import CLEAR, Picture, paint

# The bright and the faint symbol of each kind of light.
FIRE, GLEAM = "*+", "~,"


def glowing(picture: Picture, light: str, x: float, y: float, across: float,
            down: float) -> Picture:
    """Adds an oval of light behind a picture, from its centre and its radii."""
    def pixel(px: int, py: int) -> str:
        reach = sqrt(((px + 0.5 - x) / across) ** 2 + ((py + 0.5 - y) / down) ** 2)
        reach += 0.06 * dither(px, py)
        return light[0] if reach < 0.55 else light[1] if reach < 0.94 else CLEAR

    return picture.stamped(paint(pixel, picture.width, picture.height))
