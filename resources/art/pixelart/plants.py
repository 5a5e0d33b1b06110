"""Trees that are larger than a cell."""

from math import sqrt

from .noise import pick, roll
from .picture import CLEAR, Picture, blank, paint, tone
from .shadows import cast_shadow

# Dark to light. The first is also the outline.
GREEN, DEEP_GREEN, FRESH_GREEN = "ijklmn", "iijklm", "ijkmZn"
GOLD, RUST = "bcdDEh", "aABCDE"
NEEDLES = "ii8TUm"
CLUMPS = ((0.05, 0.18, 0.4), (-0.52, 0.3, 0.4), (0.56, 0.3, 0.38), (-0.18, -0.42, 0.45),
          (0.4, -0.3, 0.42), (-0.56, -0.12, 0.36), (-0.22, 0.58, 0.34), (0.26, 0.58, 0.34),
          (0, 0, 0.7))


def broadleaf(width: int, height: int, radius: float, ramp: str, seed: int) -> Picture:
    """A round crown of leaf clumps on a trunk, standing on the bottom of the picture."""
    slack = int(width - 2 * radius - 2)
    x = radius + 1 + pick(slack + 1, seed, 1)
    foot = height - 3 - pick(min(slack, 3) + 1, seed, 2)
    trunk, stretch = (8, 1.2) if height > width else (3, 1)
    middle = foot - trunk - radius * stretch * 0.92
    crown = _crown(width, height, (x, middle), radius, stretch, ramp, seed)
    girth = radius * stretch / 6.5

    def wood(px: int, py: int) -> str:
        half = girth + max(py - foot + 2, 0) * girth / 3.5
        across = (px + 0.5 - x) / half
        if abs(across) > 1 or not foot - trunk - 5 <= py <= foot:
            return CLEAR
        shade = crown.is_solid(px, py - 2) + (roll(seed, px, py // 3) < 0.25)
        return tone("bcde", 2.3 - across * 1.4 - shade)

    tree = paint(wood, width, height).outlined("a", "a").stamped(crown)
    return cast_shadow(tree, x + 1, foot - 0.5, radius * 0.9, 3.4)


def _crown(width: int, height: int, centre: tuple[float, float], radius: float, stretch: float,
           ramp: str, seed: int) -> Picture:
    x, y = centre
    # Clumps as the offset of the centre and the size, in radii. The first is in front.
    clumps = [(x + (u + roll(seed, rank) * 0.16 - 0.08) * radius,
               y + (v + roll(seed, rank, 1) * 0.16 - 0.08) * radius * stretch, size * radius)
              for rank, (u, v, size) in enumerate(CLUMPS)]

    def clump_at(px: int, py: int) -> int | None:
        # Leaves fray the edge of each clump.
        fray = (roll(seed, (px + py // 2 % 2) // 2, py // 2) - 0.5) * 1.5
        return next((rank for rank, (cx, cy, size) in enumerate(clumps)
                     if sqrt((px + 0.5 - cx) ** 2 + ((py + 0.5 - cy) * 1.1 / stretch) ** 2)
                     < size - fray), None)

    def pixel(px: int, py: int) -> str:
        rank = clump_at(px, py)
        if rank is None:
            return CLEAR
        cx, cy, size = clumps[rank]
        whole = ((x - cx) * 0.55 + (y - cy)) / radius
        own = ((cx - px - 0.5) * 0.5 + (cy - py - 0.5)) / size
        leaf = roll(seed, (px + py % 2) // 2, py, 2) - 0.5
        above = clump_at(px, py - 1)
        in_shade = above is not None and above < rank
        return tone(ramp[1:], 2.3 + whole * 1.15 + own * 1.5 + leaf * 0.9 - in_shade * 1.6)

    return paint(pixel, width, height).outlined(ramp[0], ramp[0])


def pine_stand(ramp: str, seed: int) -> Picture:
    """A pine on two by two cells, with the tips of two darker ones behind it."""
    behind = _pine(32, ramp[0] + ramp[:-1], seed + 9)
    tips = paint(lambda x, y: behind.at(x + 8, y) if y < 16 else CLEAR, 16, 16)
    stand = blank(32, 32).stamped(tips, 0, 6 + seed % 4).stamped(tips, 16, 9 - seed % 3)
    return stand.stamped(_pine(32, ramp, seed))


def _pine(size: int, ramp: str, seed: int) -> Picture:
    x = size / 2 - 2 + pick(5, seed, 1)
    top, foot = 1 + pick(4, seed, 2), size - 3

    def pixel(px: int, py: int) -> str:
        across = px + 0.5 - x
        for tier in range(4):
            start = top + tier * (foot - top - 11) / 3.3 - bool(tier) * 2
            down = py - start
            half = 0.6 + down * (0.62 + tier * 0.15)
            hem = 7.5 + tier * 0.9 - abs(across) * 0.22 - (px + tier) % 3 * 0.9
            if 0 <= down < hem + bool(tier) * 1.5 and abs(across) < half:
                level = 1.0 + down / 4.6 - across / half * 1.3 + (tier == 0) - tier * 0.15
                return tone(ramp[1:], level + roll(seed, px, py // 2) * 0.7 - 0.35)
        return "cb"[across > 0] if abs(across) < 1.6 and foot - 6 < py <= foot else CLEAR

    tree = paint(pixel, size, size).outlined(ramp[0], ramp[0])
    return cast_shadow(tree, x + 1, foot - 0.5, 10, 3.2)


def crops(width: int, height: int, ramp: str, seed: int) -> Picture:
    """A field in rows. `ramp` has the furrow, the soil, and the plants' shade, colour and tips."""
    def pixel(x: int, y: int) -> str:
        inward = min(x, y, width - 1 - x, height - 1 - y) - 1 - pick(2, seed, x // 3, y // 3)
        if inward < 0 or min(x, width - 1 - x) + min(y, height - 1 - y) < 5:
            return CLEAR
        if inward < 1:
            return ramp[1]
        grown = roll(seed, x // 2, y // 5) > 0.1
        row = (y + x % 2) % 5
        return ramp[(4, 3, 2, 0, 1)[row] if grown and inward > 1 else y % 5 != 3]

    return paint(pixel, width, height)
