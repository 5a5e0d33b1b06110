"""Floors of cut stone."""

from dataclasses import dataclass, replace
from math import sqrt

from .noise import pick, roll, waves
from .picture import CLEAR, TILE, Picture, paint, tone

# Left, top, width and height.
Flag = tuple[int, int, int, int]


@dataclass(frozen=True)
class Paving:
    joint: str
    # Each kind of stone as its shade, its colour and its lit edge. Repeat one to weight it.
    stones: tuple[str, ...]
    # The longest side of a stone.
    longest: int
    # The share of stones that are gone.
    missing: float = 0


def flagstones(paving: Paving, seed: int, size: int = TILE) -> Picture:
    """A square of stones of mixed sizes, with a joint along its right and bottom sides."""
    return _laid(paving, _split((0, 0, size, size), paving.longest, seed), seed, size)


def setts(paving: Paving, seed: int) -> Picture:
    """Small stones in a basket weave."""
    flags: list[Flag] = []
    for x, y in ((0, 0), (8, 0), (0, 8), (8, 8)):
        flags += [(x, y + d, 8, 4) if x == y else (x + d, y, 4, 8) for d in (0, 4)]
    return _laid(paving, flags, seed, TILE)


def chequer(paving: Paving, seed: int) -> Picture:
    """Two by two cells of square tiles, in the paving's first two kinds of stone."""
    squares = [(x, y, 8, 8) for x in range(0, 32, 8) for y in range(0, 32, 8)]
    kinds = [_laid(replace(paving, stones=(stone,)), squares, seed, 32) for stone in paving.stones]
    return paint(lambda x, y: kinds[(x // 8 + y // 8) % 2].at(x, y), 32, 32)


def rosette(size: int, ramp: str, inlay: str) -> Picture:
    """Rings of stones around a star, worn away in places. `ramp` is joint, dark, mid, light."""
    def pixel(x: int, y: int) -> str:
        u, v = abs(x + 0.5 - size / 2), abs(y + 0.5 - size / 2)
        inward = size / 2 - 1 - sqrt(u * u + v * v)
        if inward < 0:
            return CLEAR
        worn = waves(x, y, 4, 4, 9, size) > 0.55
        if int(inward) in (0, 5, 8):
            return ramp[0]
        if inward < 5:
            spoke = min(u, v) < 0.6 or abs(u - v) < 0.6 or abs(min(u, v) - max(u, v) * 0.42) < 0.55
            return ramp[0] if spoke else ramp[2 + (inward < 2) - worn]
        if inward < 8:
            return ramp[1] if worn else inlay[0]
        star = max(u, v) + 2.6 * min(u, v) < size / 2 - 8
        if star:
            return inlay[((x < size / 2) == (y < size / 2)) == (u > v)]
        return ramp[2] if u + v < size / 5 + 2 * (abs(u - v) < 2) else ramp[1]

    return paint(pixel, size, size)


def _split(flag: Flag, longest: int, seed: int) -> list[Flag]:
    left, top, width, height = flag
    side = max(width, height)
    if side < 11 or (side <= longest and roll(seed, *flag) < 0.7):
        return [flag]
    cut = max(5, side // 3) + pick(side - 2 * max(5, side // 3) + 1, seed, 1, *flag)
    if width > height or (width == height and seed % 2):
        parts = (left, top, cut, height), (left + cut, top, width - cut, height)
    else:
        parts = (left, top, width, cut), (left, top + cut, width, height - cut)
    return [piece for part in parts for piece in _split(part, longest, seed)]


def _laid(paving: Paving, flags: list[Flag], seed: int, size: int) -> Picture:
    def pixel(x: int, y: int) -> str:
        flag = next(f for f in flags if 0 <= x - f[0] < f[2] and 0 <= y - f[1] < f[3])
        if roll(seed, 2, *flag) < paving.missing:
            return CLEAR
        u, v = x - flag[0], y - flag[1]
        right, below = flag[2] - 2 - u, flag[3] - 2 - v
        chip = pick(3, seed, u < right, v < below, *flag) if min(flag[2:]) > 5 else 0
        if min(right, below) < 0 or min(u, right) + min(v, below) < chip:
            return paving.joint
        stone = paving.stones[pick(len(paving.stones), seed, 3, *flag)]
        wear = waves(x, y, 4, 2, seed, size)
        crack = u - flag[2] // 2 + (v + pick(2, seed, v)) // 2 - 2
        if crack == 0 and v < 7 < flag[2] and roll(seed, 4, *flag) < 0.16:
            return paving.joint
        if (v == 0 or (u == 0 and v < below)) and wear > -0.35:
            return stone[2]
        return tone(stone, 0 if wear < -0.62 or (below == 0 and wear < 0.1) else 1)

    return paint(pixel, size, size)
