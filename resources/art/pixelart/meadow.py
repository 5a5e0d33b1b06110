"""The meadow, seen from the side: turf on brown earth, under an open sky."""

from . import common, side_common
from .masks import INSIDE, NORTH_RUN, E, W
from .model import Condition, Noise, Rule, RuleGroup, Theme
from .patterns import area, has, lacks, stamps
from .picture import CLEAR, WALL, Picture, paint
from .plants import broadleaf
from .side_common import ON_GROUND, UNDER_CEILING, buried, placed
from .side_ground import Ground, ground_tile, ground_tiles, turf
from .side_sprites import standing
from .sky import BEYOND, sky_rules
from .sources import read_drawings
from .stones import COBBLES

EARTH = Ground(WALL, COBBLES, turf, "i")
# Hazy and without a dark outline, so that it stays behind what the player can touch.
THICKET = "<<>{}^"


def meadow() -> Theme:
    art = read_drawings("side")
    looks = [
        common.wall_look(ground_tiles(EARTH)),
        side_common.grass_look("jklmn"),
        common.standing_look("road", [standing(art["fence"][0])]),
        common.standing_look("trees", [tree.grounded()
                                       for tree in read_drawings("overworld")["trees"]]),
        common.standing_look("hills", side_common.mounds("klmn")),
    ]
    return side_common.theme("meadow", 0, looks, [BEYOND], [
        RuleGroup("Sky", "background", sky_rules()),
        RuleGroup("Clutter", "floor", _clutter()),
        RuleGroup("Wall ornaments", "ornaments", [buried("Stones", 7, art["buried"])]),
        RuleGroup("Pond beds", "walls", _beds()),
        RuleGroup("Wall cores", "walls", side_common.cores(EARTH)),
    ])


def _beds() -> list[Rule]:
    """Sand takes the place of the turf under water."""
    def bed(name: str, joined: int, above: list[Condition]) -> Rule:
        tile = ground_tile(EARTH, NORTH_RUN & (INSIDE ^ E ^ W | joined), 0)
        sand = paint(lambda x, y: tile.at(x, y) if tile.at(x, y) in "ijklmn" else CLEAR)
        sides = [test for side, x in ((W, -1), (E, 1))
                 for test in (has if joined & side else lacks)("wall", [(x, 0)])]
        return Rule(name, has("wall") + above + sides,
                    stamps([sand.recoloured("ijklmn", "LOWXXY")]), outside="wall")

    water = has("water", [(0, -1)])
    flooded = has("@fixtures", [(0, -1)]) + has("@basin", [(-1, -1), (1, -1)])
    return [bed("Middle", E | W, water), bed("Left edge", E, water), bed("Right edge", W, water),
            bed("Pillar", 0, water), bed("Under water", E | W, flooded + has("water", [(0, -2)]))]


def _bush(seed: int) -> Picture:
    """The top of a large crown, with that of a small one before it."""
    def top_of(radius: int, shift: int, height: int) -> Picture:
        crown = broadleaf(32, 32, radius, THICKET, seed + radius)
        top = next(y for y in range(32) if any(crown.is_solid(x, y) for x in range(32)))
        left = next(x for x in range(32) if any(crown.is_solid(x, y) for y in range(32)))
        return paint(lambda x, y: crown.at(x + left - shift, y + top + height - 16), 32, 16)

    return top_of(11, 1 + seed % 2 * 7, 11).stamped(top_of(7, 16 - seed % 2 * 15, 7))


def _clutter() -> list[Rule]:
    art = read_drawings("side")
    trees = [broadleaf(48, 64, 17 + seed * 2, THICKET, seed).grounded().recoloured("abcde", "wwxyy")
             for seed in range(3)]
    room = area(-1, -3, 1, 0)
    pair = area(0, 0, 1, 0)
    return [
        Rule("Broadleaf trees", has("@air", room) + lacks("@features", room)
             + has("wall", area(-1, 1, 1, 1)), stamps(trees, -1, -3), 40, spacing=(5, 1)),
        Rule("Bushes", has("@air", pair) + lacks("@features", pair)
             + has("wall", area(0, 1, 1, 1)), stamps(map(_bush, range(3))), 28, (5, 1), (2, 0)),
        placed("Flower meadows", ON_GROUND, 55, art["flowers"], Noise(9, 0.15, 0.05)),
        placed("Toadstools", ON_GROUND, 4, art["toadstools"]),
        placed("Stones", ON_GROUND, 5, art["stones"]),
        placed("Tufts", ON_GROUND, 60, art["tufts"]),
        placed("Vines", UNDER_CEILING, 45, art["vines"], Noise(4, 0.2, 0.05), hangs=True),
        placed("Roots", UNDER_CEILING, 30, art["roots"], hangs=True),
    ]
