"""The dungeon: cold flagstones under warm sandstone."""

from dataclasses import replace

from . import common
from .common import BARE_FLOOR, BARE_GRASS, GROUNDS, LEAFY, clutter, floor_patches, hanging
from .contour import STRAIGHT
from .cover import Cover, road
from .light import FIRE, glowing
from .masonry import Masonry, masonry_walls
from .model import Animation, Look, Noise, Rule, RuleGroup, TerrainGroup, Theme, weighted
from .noise import dither
from .patches import Field, bedrock, creeping
from .patterns import area, has, lacks, stamps
from .paving import Paving, chequer, flagstones, rosette, setts
from .picture import BLANK, CLEAR, Picture, blank, paint
from .shadows import wall_shadows
from .sources import read_drawings
from .stones import COBBLES
from .wall_rules import FACE, TALL_FACE, masonry_core, tall_masonry
from .water import Shore

SANDSTONE = Masonry(top="MNN")
FLAGS = Paving("G", ("HIJ", "HIJ", "HIJ", "IJK", "GHI", "HIJ", "IJK"), 16)
TILES = Paving("G", ("pJK", "GHI"), 8)
SETTS = Paving("H", ("IJK", "JJK", "IJK", "uuv"), 8)
DAMP = Noise(11, 0.17, 0.24)


def dungeon() -> Theme:
    terrains = [common.SOFT, TerrainGroup("ground", ("floor", "grass")),
                TerrainGroup("moss", ("floor", "wall", "grass"), DAMP),
                TerrainGroup("sound", (*GROUNDS, "empty"), replace(DAMP, threshold=-0.33))]
    return common.theme("dungeon", _looks(), terrains, [
        RuleGroup("Paving", "floor", _paving()),
        RuleGroup("Moss", "surface", floor_patches(creeping, has("@moss"), "@ground")),
        RuleGroup("Broken floor", "surface", floor_patches(_earth, lacks("@sound"), "@ground")),
        RuleGroup("Overgrown", "features", [clutter("Weeds", BARE_FLOOR, 30, "weeds")], True),
        RuleGroup("Clutter", "features", _clutter()),
        RuleGroup("Cobwebs", "shadows", _cobwebs(), optional=True),
        RuleGroup("Wall ornaments", "ornaments", _ornaments()),
        RuleGroup("Tall walls", "walls", tall_masonry(SANDSTONE)),
        RuleGroup("Wall cores", "walls", masonry_core(SANDSTONE, "M", "MMN")),
    ])


def _looks() -> list[Look]:
    art = read_drawings("dungeon")
    wear = [(piece.recoloured("a0klmj", "MLTUU8"), 1)
            for piece in read_drawings("common")["wall-wear"]]
    # Torches are props now, and banners come from rules.
    walls = masonry_walls(SANDSTONE, wear + [(art["torch"][0], 0), (art["banner"][0], 0)])
    walls[0] = weighted(art["pillar"])
    plain = [flagstones(FLAGS, seed) for seed in range(17)]
    litter = [piece.recoloured("234", "FHJ") for piece in art["floor-litter"]]
    floors = common.littered(plain[:5], litter, 4) + weighted(plain[5:], 4)
    carpet = [weave.recoloured("D", "e") for weave in art["road"]]
    shore = Shore(water="srrrrq", ripple="rs", bank="1234", bank_height=3, rim=art["kerb"][0],
                  rim_width=2, inset=3, radius=8, outline="F", glints="r")
    return [
        common.wall_look(walls),
        Look("floor", "floor", GROUNDS, "single", {0: floors}),
        common.water_look(shore),
        common.moss_look(),
        common.road_look(road(Cover(1, 0, STRAIGHT, "AdA", "AdA"), carpet)),
        *common.crossing_looks(),
        common.cluster_look("trees", art["trees"], LEAFY),
        common.standing_look("hills", art["hills"]),
        common.standing_look("mountains", art["mountains"]),
        common.shadow_look(wall_shadows(9, 6)),
    ]


def _paving() -> list[Rule]:
    lanes = stamps(setts(SETTS, seed) for seed in range(6))
    return [
        Rule("Rosette", has("floor", area(-2, -2, 2, 2)) + has("@sound") + lacks("@moss")
             + lacks("@features", area(-1, -1, 1, 1)),
             stamps((rosette(48, "GHJK", inlay) for inlay in ("Kv", "VW")), -1, -1),
             55, spacing=(5, 5)),
        Rule("Passage from west to east", has("floor") + has("wall", [(0, -1), (0, 1), (1, 1)]),
             lanes),
        Rule("Passage from north to south", has("floor") + has("wall", [(-1, 0), (1, 0), (1, 1)]),
             lanes),
        Rule("Chequered tiles", has("floor", area(0, 0, 1, 1)),
             stamps(chequer(TILES, seed) for seed in range(5)), spacing=(2, 2),
             noise=Noise(2, 0.07, 0.16, 1)),
        Rule("Large flagstones", has("floor", area(0, 0, 1, 1)),
             stamps(flagstones(replace(FLAGS, longest=20), seed, 32) for seed in range(11)),
             spacing=(2, 2)),
    ]


def _earth(field: Field) -> Picture:
    """Old cobbles and grit, where the flagstones are gone."""
    def pixel(x: int, y: int) -> str:
        if field.depth(x, y, 0.7) < 0:
            return CLEAR
        return "G" if field.depth(x, y - 1, 0.7) < 0 else "o"

    return paint(pixel).stamped(bedrock(field, COBBLES))


def _clutter() -> list[Rule]:
    under_wall = BARE_FLOOR + has("wall", [(0, -1)])
    return [
        common.ripples("s", "t", 30),
        clutter("Rubble under walls", under_wall, 12, "rubble"),
        clutter("Weeds in the damp", BARE_FLOOR + has("@moss"), 30, "weeds"),
        clutter("Weeds on moss", BARE_GRASS, 25, "ferns"),
        clutter("Loose stones", BARE_FLOOR + lacks("@sound"), 45, "pebbles"),
        clutter("Bones", BARE_FLOOR, 1, "bones"),
        clutter("Cracks", BARE_FLOOR, 4, "cracks"),
        clutter("Pebbles", BARE_FLOOR, 3, "pebbles"),
    ]


def _cobwebs() -> list[Rule]:
    web = BLANK.stamped(read_drawings("clutter")["cobweb"][0])
    return [clutter(f"Cobweb on the {name}", BARE_FLOOR + has("wall", [(0, -1), (x, 0)]), 70,
                    [tile])
            for name, x, tile in (("left", -1, web), ("right", 1, web.mirrored()))]


def _ornaments() -> list[Rule]:
    art = read_drawings("clutter")
    straight = TALL_FACE + has("floor", area(-1, 1, 1, 1))
    ivy = [piece.recoloured("jklm", "i8TU") for piece in art["ivy"]]
    candles = Animation(tuple(
        glowing(blank(48, 48).stamped(frame, 19, 18), FIRE, 24, 23, 22 - step, 19 - step)
        for step, frame in enumerate(art["candles"])), 260)
    return [
        Rule("Window with a shaft of light", straight + has("floor", area(0, 2, 1, 2)),
             stamps([_window(art["window"][0])], 0, -1), 45, spacing=(6, 1), outside="wall"),
        Rule("Lanterns", straight + has("floor", area(-1, 2, 1, 2)),
             stamps([_lantern(art["lantern"])], -1, -1), 75, (6, 1), (3, 0), outside="wall"),
        replace(hanging("Banners", straight, 35, art["banner"], -10), spacing=(3, 1),
                phase=(1, 0)),
        hanging("Niches and chains", TALL_FACE + has("floor", [(0, 1)]), 14,
                art["niche"] + art["chains"], -8),
        hanging("Ivy on tall faces", TALL_FACE + has("@moss"), 70, ivy, -11),
        hanging("Ivy on low faces", FACE + has("@moss") + lacks("wall", [(0, -1)]), 60, ivy, 5),
        Rule("Candles", BARE_FLOOR + has("wall", [(0, -1)]) + has("floor", area(-1, 0, 1, 1))
             + lacks("empty", [(-1, -1), (1, -1)]),
             stamps([candles], -1, -1), 25, spacing=(5, 3)),
    ]


def _lantern(frames: list[Picture]) -> Animation:
    def lit(lamp: Picture, step: int) -> Picture:
        on_wall = glowing(blank(48, 64).stamped(lamp, 20, 7), FIRE, 24, 17, 15 - step, 12 - step)
        return glowing(on_wall, FIRE, 24, 38, 24 - step, 23 - step)

    return Animation(tuple(lit(lamp, step) for step, lamp in enumerate(frames)), 260)


def _window(bars: Picture) -> Picture:
    def beam(x: int, y: int) -> str:
        across = x - 4 - (y - 16) * 0.28
        if y < 18 or not 0 <= across < 8 + (y - 16) / 9:
            return CLEAR
        on_floor = 40 <= y < 56 and int(across) not in (3, 7) and y != 47
        return "~" if on_floor else "," if y + dither(x, y) * 3 < 58 else CLEAR

    return paint(beam, 32, 64).stamped(bars, 0, 8)
