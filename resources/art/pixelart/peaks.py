"""Mountains, hills and boulders."""

from math import sqrt

from .noise import dither, pick, roll, waves
from .picture import CLEAR, Picture, paint, tone
from .shadows import cast_shadow

PERIOD = 64


def peak(width: int, height: int, seed: int, snow: float) -> Picture:
    """`snow` is the share of the height that lies under snow."""
    summit = width / 2 + (roll(seed, 1) - 0.5) * width / 5
    top = 1 + pick(height // 6 + 1, seed, 2)

    def pixel(x: int, y: int) -> str:
        down = (y + 0.5 - top) / (height - top)
        across = x + 0.5 - summit
        room = (summit if across < 0 else width - summit) - 1
        crag = waves(0, y, 4, 4, seed + (across < 0), PERIOD) * min(down * 5, 1) * width / 18
        half = min(0.7 + room * down * 1.25 + crag, room)
        hem = height - 1 - (across / room) ** 2 * height / 6 + waves(x, 0, 2, 2, seed, PERIOD)
        if down < 0 or abs(across) > half or y > hem:
            return CLEAR
        ridge = waves(0, y, 4, 4, seed + 5, PERIOD) * down * width / 6 + down * width / 14
        is_lit = across < ridge
        # Gullies fan out from the summit.
        gully = waves(across / (down + 0.35) + 32, y, 4, 16, seed + 7, PERIOD)
        if down < snow + gully * 0.2 + waves(x, 0, 2, 2, seed + 3, PERIOD) * 0.05 and snow:
            return tone("67", gully + 1.6) if is_lit else tone("56", gully + 0.6)
        if y > hem - 2 + gully * 2:
            return "O" if is_lit else "M"
        slant = y + abs(across) * -0.7
        fissure = waves(across * 0.9 + (y if is_lit else -y) * 0.5 + 64, slant + 64, 2, 8,
                        seed + 11, PERIOD)
        if is_lit:
            return tone("OVWX", 3.0 - down * 1.1 + gully + fissure * 0.9 + (ridge - across < 1.5))
        return tone("MNOV", 1.7 + gully * 0.8 + fissure * 0.9)

    shape = paint(pixel, width, height)
    lined = shape.outlined("N", "M")
    return paint(lambda x, y: (lined if y < height * 0.85 else shape).at(x, y), width, height)


def knoll(width: int, height: int, seed: int) -> Picture:
    """A low, grassy rise that fades into the ground, since one can walk over it."""
    summit = width / 2 + (roll(seed, 1) - 0.5) * width / 5
    rise = width * (0.36 + roll(seed, 2) * 0.1)
    foot = height - 2 - (height - rise - 4) * (0.25 + roll(seed, 3) * 0.4)

    def pixel(x: int, y: int) -> str:
        across = (x + 0.5 - summit) / (summit if x < summit else width - summit)
        crest = foot - rise * (1 - across * across) ** 1.15
        hem = foot + (1 - across * across) * width / 10
        if not crest <= y <= hem:
            return CLEAR
        down = (y - crest) / max(hem - crest, 1)
        if y - crest < 1 and abs(across) < 0.9:
            return "l" if across < -0.1 else "k"
        if down + dither(x, y) * 0.1 > 0.92:
            return CLEAR
        light = (0.5 - across * 1.5 - down * 1.1) * (1.2 - down * 0.7)
        return tone("klmZn", 2.6 + light * 2.1 + (roll(seed, x, y // 2) - 0.5) * 0.7)

    return paint(pixel, width, height)


def boulder(size: int, seed: int) -> Picture:
    """Three rounded, faceted stones in a heap."""
    lumps = ((0.62, 0.85, 0.1), (0.78, 0.68, 0.18), (0.43, 0.53, 0.39))

    def pixel(x: int, y: int) -> str:
        for rank, (cx, cy, radius) in enumerate(lumps):
            u, v = ((x + 0.5) / size - cx) / radius, ((y + 0.5) / size - cy) / radius
            reach = max(sqrt(u * u + v * v), abs(u + v * 0.5) * 0.98, abs(v - u * 0.3) * 1.08)
            if reach >= 1:
                if reach < 1 + 1.1 / size / radius and rank < 2 and v < 0.3:
                    return "1"
                continue
            rough = waves(x, y, 4, 4, seed + rank, PERIOD)
            cap = v + abs(u + 0.15) * 0.35 + rough * 0.2
            if cap < 0:
                if rank == 2 and waves(x, y, 4, 2, seed, PERIOD) + u - v > 0.95:
                    return "UT"[rough < 0]
                is_edge = (cap > -0.12 and u < 0.3) or (reach > 0.86 and u < 0)
                return "6" if is_edge else "54"[u + rough > 0.45]
            facet = waves(x, y, 4, 16, seed + 9, PERIOD)
            return tone("2345", 1.9 - u * 1.1 - v * 1.1 + facet * 0.9)
        return CLEAR

    stones = paint(pixel, size, size).outlined("1", "0")
    return cast_shadow(stones, size * 0.52, size * 0.86, size * 0.48, size * 0.14)


def heap(seed: int) -> Picture:
    """Fallen stones that fill a cell, where a wall has come down."""
    stones = [(2.5 + column * 5.5 - row % 2 * 2.5 + roll(seed, row, column) * 2,
               13 - row * 3.6 + roll(seed, column, row, 1), 2.6 + roll(seed, row, column, 2))
              for row in range(4) for column in range(3 + row % 2)]

    def pixel(x: int, y: int) -> str:
        for rank, (cx, cy, size) in enumerate(stones):
            u, v = (x + 0.5 - cx) / size, (y + 0.5 - cy) / size * 1.25
            reach = max(abs(u), abs(v), (abs(u) + abs(v)) * 0.68)
            if reach < 0.85:
                if v < -0.2 and roll(seed, rank, 5) < 0.25:
                    return "m" if u < 0 else "l"
                return tone("OVWXY", 2.6 - cy / 9 + (v < -0.1) * 1.3 - (u > 0.4) + roll(seed, rank))
            if reach < 1.2:
                return "M"
        return "M" if y > 3 else CLEAR

    return paint(pixel)
