"""Randomness that is the same on every platform and in every version of Python."""

from functools import cache
from math import floor

from .picture import TILE


@cache
def roll(*keys: int) -> float:
    """A number from 0 up to 1 that depends only on the keys."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2 ** 32


def pick(count: int, *keys: int) -> int:
    return int(roll(*keys) * count)


def waves(x: float, y: float, across: int, down: int, seed: int, period: int = TILE) -> float:
    """Smooth noise from -1 to 1, with bumps of about `across` by `down` pixels."""
    column, row = floor(x / across), floor(y / down)
    u, v = x / across - column, y / down - row

    def knot(right: int, below: int) -> float:
        return roll(seed, (column + right) % (period // across), (row + below) % (period // down))

    return 2 * blend((knot(0, 0), knot(1, 0), knot(0, 1), knot(1, 1)), u, v) - 1


def seamless(x: int, y: int, across: int, down: int, seed: int, variant: int) -> float:
    """Waves that differ in the middle of each variant of a tile, and agree along its sides."""
    own = min(max(min(x, y, TILE - 1 - x, TILE - 1 - y) / 3, 0), 1)
    return (waves(x, y, across, down, seed) * (1 - own)
            + waves(x + 1, y + 1, across, down, seed + 101 * (variant + 1)) * own)


def blend(corners: tuple[float, ...], u: float, v: float) -> float:
    """Interpolates between the top left, top right, bottom left and bottom right values."""
    top = corners[0] + (corners[1] - corners[0]) * u
    return top + (corners[2] + (corners[3] - corners[2]) * u - top) * v


def dither(x: int, y: int) -> float:
    """-1 or 1 in a chequered pattern."""
    return (x + y) % 2 * 2 - 1
