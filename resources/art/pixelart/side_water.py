"""Water seen from the side."""

from .masks import EDGE_MASKS, E, N, S, W, sides_of
from .model import Animation, Look, Rule, Tiles, weighted
from .noise import dither, pick
from .patterns import has, lacks, stamps
from .picture import CLEAR, Picture, paint

CREST = (1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 2, 2, 2)
BODY = paint(lambda x, y: "r")


def _surface(step: int) -> Picture:
    def pixel(x: int, y: int) -> str:
        below = y - CREST[(x + step * 4) % 16]
        if below <= 0:
            return "t" if below == 0 else CLEAR
        if y == 6 and (x - step * 4) % 16 < 4:
            return "t"
        return "s" if y + dither(x, y) < 9 else "r"

    return paint(pixel)


SURFACE = Animation(tuple(map(_surface, range(4))), 220)


def _streaked(seed: int) -> Picture:
    left, row = 1 + pick(8, seed, 1), 2 + pick(10, seed, 2)
    return paint(lambda x, y: "s" if y == row and 0 <= x - left < 5
                 or y == row + 2 and 3 <= x - left < 6 else "r")


def water_looks() -> list[Look]:
    still = SURFACE.frames[0]
    body = [(BODY, 6), *weighted(map(_streaked, range(3)))]
    tiles: Tiles = {mask: body if sides_of(mask) & N else weighted([still]) for mask in EDGE_MASKS}
    return [
        Look("water", "surface", ["water"], "edge", tiles, ["water", "wall", "mountains"], True,
             {still: SURFACE}),
        Look("bank", "surface", ["wall"], "edge",
             {mask: weighted([_behind_bank(sides_of(mask))]) for mask in EDGE_MASKS}, ["water"]),
    ]


def _behind_bank(wet: int) -> Picture:
    """Fills the dents of a wall on the sides where water is."""
    def pixel(x: int, y: int) -> str:
        beside = y > 1 and (wet & W and x < 4 or wet & E and x > 11)
        return "r" if beside or wet & N and y < 4 or wet & S and y > 11 else CLEAR

    return paint(pixel)


def flooding() -> list[Rule]:
    """A ladder, a platform or spikes have air as their ground, even in the middle of a pool."""
    fixture = has("@fixtures") + lacks("water")
    rules = [Rule("Under water", fixture + has("water", [(0, -1)]), stamps([BODY]))]
    for name, x in (("left", -1), ("right", 1)):
        between = fixture + has("water", [(x, 0)]) + has("@basin", [(-x, 0)])
        rules += [
            Rule(f"Deep water on the {name}", between + has("water", [(x, -1)]), stamps([BODY])),
            Rule(f"Below a feature with water on the {name}",
                 has("water", [(0, 0), (x, -1)]) + has("@fixtures", [(0, -1)])
                 + has("@basin", [(-x, -1)]), stamps([BODY])),
            Rule(f"Surface on the {name}", between, stamps([SURFACE])),
        ]
    return rules
