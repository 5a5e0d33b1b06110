"""The mine, seen from the side: warm rock before a cold, dark back wall."""

from . import common, side_common
from .light import FIRE, GLEAM, glowing
from .model import Animation, Noise, Rule, RuleGroup, TerrainGroup, Theme
from .noise import pick
from .patches import Field, patch_rules, wash
from .patterns import area, has, lacks, stamps
from .picture import BLANK, CLEAR, WALL, Picture, blank, paint, tone
from .side_common import AIR, ANYWHERE, ON_GROUND, UNDER_CEILING, buried, placed
from .side_ground import Ground, ground_tiles, ledge
from .side_sprites import standing
from .sources import read_drawings
from .stones import BOULDERS, SLABS, stone_at

ROCK = Ground(WALL, BOULDERS, ledge("MWXY"), "L")
DAMP = Noise(21, 0.12, 0.12)
# A rule sees four cells up and down, so it can find a floor and a ceiling this far apart.
LONGEST_TIMBER = 7


def mine() -> Theme:
    art, cave = read_drawings("side"), read_drawings("cave")
    looks = [
        common.wall_look(ground_tiles(ROCK)),
        side_common.grass_look("i8TTU"),
        common.standing_look("road", [standing(art["rails"][0])]),
        common.standing_look("trees", [fungus.grounded() for fungus in cave["trees"]]),
        common.standing_look("hills", side_common.mounds("MNOV")),
    ]
    hollows = TerrainGroup("hollows", ANYWHERE, Noise(17, 0.14, 0.04))
    back_wall = [*patch_rules(_hollow, has("@hollows"), [], middles=3),
                 Rule("Back wall", [], stamps(map(_back_wall, range(5))))]
    return side_common.theme("mine", 1, looks, [hollows], [
        RuleGroup("Back wall", "background", back_wall),
        RuleGroup("Timbers", "floor", [_timber(n) for n in range(2, LONGEST_TIMBER + 1)]),
        RuleGroup("Clutter", "floor", _clutter()),
        RuleGroup("Wall ornaments", "ornaments",
                  [buried("Gems and gold", 22, art["ore"], Noise(6, 0.2, 0.15)),
                   buried("Stones", 4, art["buried"])]),
        RuleGroup("Wall cores", "walls", side_common.cores(ROCK)),
    ])


def _back_wall(variant: int) -> Picture:
    def pixel(x: int, y: int) -> str:
        stone = stone_at(SLABS, variant, x, y)
        return "H" if stone.is_joint else "J" if stone.light > 0 and stone.luck > 0.35 else "I"

    return paint(pixel)


def _hollow(field: Field) -> Picture:
    wall = _back_wall(field.variant)
    return wall.stamped(wash("G", [wall.recoloured("HIJ", "GGH")], 0.9, 0.25)(field))


def _timber(length: int) -> Rule:
    head, shaft, foot = read_drawings("side")["timber"]
    top = -(length // 2)
    bottom = top + length - 1
    column = area(0, top, 0, bottom)
    post = Picture(head.rows + shaft.rows * (length - 2) + foot.rows)
    return Rule(f"Timber of {length} cells", has("@air", column) + lacks("ladder", column)
                + has("wall", [(0, top - 1), (0, bottom + 1)]), stamps([post], 0, top), 85,
                spacing=(6, 1), phase=(2, 0))


def _stalactites(seed: int) -> Picture:
    """Dull and blunt, so that nobody takes them for spikes."""
    cones = ((4 + pick(3, seed), 3.6, 11 + pick(5, seed, 1)), (12, 2.6, 5 + pick(5, seed, 2)))

    def pixel(x: int, y: int) -> str:
        for middle, half, length in cones:
            across = (x - middle) / max(half * (1 - y / length) ** 2 + 0.7, 0.1)
            if y < length and abs(across) < 1:
                return tone("HJK", 1.9 - across * 1.3)
        return CLEAR

    return paint(pixel)


def _lantern() -> Animation:
    return Animation(tuple(
        glowing(blank(48, 48).stamped(lamp, 20, 0), FIRE, 24, 10, 24 - step, 30 - step)
        for step, lamp in enumerate(read_drawings("side")["lantern"])), 300)


def _clutter() -> list[Rule]:
    art = read_drawings("side")
    glowcaps = [glowing(standing(piece, 3), GLEAM, 8, 13, 8.5, 9) for piece in art["glowcaps"]]
    web = BLANK.stamped(read_drawings("clutter")["cobweb"][0].recoloured("'", "K"))
    rubble = [piece.recoloured("3456", "NOVW") for piece in art["stones"]]
    crystals = [piece.recoloured("7RQPtsrq", "QPP2rq92") for piece in art["crystals"]]
    moss = [piece.recoloured("jklmn", "i8TTU") for piece in art["tufts"] + art["vines"]]
    return [
        Rule("Lanterns", UNDER_CEILING + has("@air", [(0, 1)]), stamps([_lantern()], -1, 0), 60,
             spacing=(6, 1), phase=(5, 0)),
        *(Rule(f"Cobweb on the {name}", AIR + has("wall", [(0, -1), (x, 0)]), stamps([tile]), 30)
          for name, x, tile in (("left", -1, web), ("right", 1, web.mirrored()))),
        placed("Vines", UNDER_CEILING, 50, moss[-2:], DAMP, hangs=True),
        Rule("Stalactites", UNDER_CEILING, stamps(map(_stalactites, range(7))), 35),
        placed("Roots", UNDER_CEILING, 15, art["roots"], hangs=True),
        Rule("Glowing toadstools", ON_GROUND, stamps(glowcaps), 25, noise=DAMP),
        placed("Tufts", ON_GROUND, 60, moss[:-2], DAMP),
        placed("Crystals", ON_GROUND, 4, crystals),
        placed("Pebbles", ON_GROUND, 20, rubble),
    ]
