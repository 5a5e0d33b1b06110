"""The sky, its clouds, and the ranges of hills on the horizon."""

from dataclasses import replace
from functools import cache
from itertools import count
from math import cos, hypot, pi

from .model import Noise, Rule, Stamp, TerrainGroup
from .noise import dither, pick, roll, waves
from .patterns import has, lacks, stamps
from .picture import CLEAR, TILE, Picture, paint

SKY = paint(lambda x, y: "I")
# No noise reaches this threshold, so only the cells outside the level pass a test for this group.
BEYOND = TerrainGroup("beyond", ("empty",), Noise(0, 0.2, 2, 1))

# The horizon is made of strips that all meet at the same heights.
STRIP = 12
WIDTH = STRIP * TILE
ROWS = 22
# Each strip's summits, as column and row in pixels, and those that all strips share.
SUMMITS = (((70, 38), (124, 62)), ((52, 66), (108, 34)), ((84, 56),))
EDGE_SUMMITS = ((0, 72), (WIDTH, 72))
# A rule sees four cells down, so it finds the level's bottom from every fourth row.
STEP = 4


def sky_rules() -> list[Rule]:
    return [*_horizons(), _clouds(), Rule("Sky", [], stamps([SKY]))]


def _horizons() -> list[Rule]:
    """The hills stand on the level's bottom edge. In a low level they sink, to leave some sky."""
    def rule(name: str, top: int, period: int, row: int) -> Rule:
        return Rule(name, has("@beyond", [(0, STEP)]),
                    [_strip_at(variant, top) for variant in range(len(SUMMITS))],
                    spacing=(STRIP, period), phase=(0, row), outside="empty")

    # A rule that stops keeps the sky off its own cell too, so that cell must be in a hill.
    lowest, *low = (rule(f"Horizon up to {row + STEP} rows", top, 8192, row)
                    for row, top in zip(count(0, STEP), (-1, -6, -7, -10, -13, -16)))
    high = rule("Horizon", STEP - ROWS, STEP, 0)
    return [replace(lowest, stop=False), *low,
            replace(high, pattern=high.pattern + lacks("@beyond", [(0, -1)]))]


def _strip_at(variant: int, top: int) -> Stamp:
    return {(x, y + top): tile for (x, y), tile in _strip(variant).items() if y + top < STEP}


@cache
def _strip(variant: int) -> Stamp:
    def own(x: int) -> float:
        return min(x, WIDTH - x, 40) / 40

    def ridge(x: int, summit: tuple[int, int]) -> float:
        return summit[1] + abs(x - summit[0]) * 0.72 + waves(x, 0, 8, 8, 4, WIDTH) * 2.2

    # A lower mountain stands in front of a higher one.
    summits = sorted(SUMMITS[variant] + EDGE_SUMMITS, key=lambda summit: -summit[1])
    ridges = {summit: [ridge(x, summit) for x in range(WIDTH)] for summit in summits}
    hills = [124 + 9 * cos(x * 2 * pi / WIDTH * (1 + variant % 2)) - own(x) * (2, 7, -4)[variant]
             for x in range(WIDTH)]
    crowns = [(x, 163 + 5 * cos(x * 2 * pi / WIDTH + 2) + own(x) * (pick(13, variant, x) - 7),
               9 + own(x) * pick(4, x, variant)) for x in range(0, WIDTH + 1, 12)]

    def pixel(x: int, y: int) -> str:
        if y >= 144:
            if y >= 176 or any(hypot(x - cx, min(y - cy, 0)) < r for cx, cy, r in crowns):
                return _wood(x, y)
        if y >= hills[x]:
            return "v" if y + dither(x, y) < hills[x] + 5 else "u"
        if summit := next((summit for summit in summits if y >= ridges[summit][x]), None):
            return _mountain(x, y, summit)
        band = int((y + dither(x, y) * 2 - 4) // 32)
        return CLEAR if band < 0 else "()["[min(band, 2)]

    return stamps([paint(pixel, WIDTH, ROWS * TILE)])[0]


def _mountain(x: int, y: int, summit: tuple[int, int]) -> str:
    down = y - summit[1]
    is_lit = x - summit[0] < waves(0, y, 8, 8, 2, WIDTH) * min(down / 4, 4) + down / 5
    if y < 56 + waves(x, 0, 4, 4, 9, WIDTH) * 5:
        return "J" if is_lit else "H"
    return "G" if is_lit else "F"


def _wood(x: int, y: int) -> str:
    """More rows of crowns stand in front of the first, each darker than the last."""
    def is_in(row: int, radius: int, gap: int) -> bool:
        return any(hypot(x - cx, min(y - row - pick(radius - 2, cx % WIDTH, row), 0)) < radius
                   for cx in (x // gap * gap, x // gap * gap + gap))

    if is_in(298, 21, 32):
        return "|"
    return "_" if is_in(246, 16, 24) else "o" if is_in(198, 11, 16) else "p"


def _clouds() -> Rule:
    shapes = [_cloud(width, seed) for seed, width in enumerate((64, 48, 80, 32))]
    moved = [stamps([shapes[rank % 4]], pick(6, rank, 1) - 2, pick(3, rank, 2))[0]
             for rank in range(11)]
    return Rule("Clouds", [], moved, 48, spacing=(10, 4), stop=False)


def _cloud(width: int, seed: int) -> Picture:
    """Round puffs on a level base."""
    base = 26
    puffs = [(x, 4 + min(x, width - x, 28) * (0.2 + 0.22 * roll(seed, x)))
             for x in range(8, width - 6, 9)]

    def is_cloud(x: int, y: int) -> bool:
        return y < base and any(hypot(x - cx, y - base + r * 0.6) < r for cx, r in puffs)

    def pixel(x: int, y: int) -> str:
        if not is_cloud(x, y):
            return CLEAR
        return "K" if is_cloud(x + 2, y + 3 + (x // 7 + seed) % 2) else "H"

    return paint(pixel, width, 32)
