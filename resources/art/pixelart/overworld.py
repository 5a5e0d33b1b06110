"""The overworld: grass over sand, with cliffs above the sea."""

from dataclasses import replace

from . import common
from .common import BARE_FLOOR, BARE_GRASS, GROUNDS, LEAFY, OPEN_WATER, clutter, hanging
from .cover import RUTTED, TUFTED, Cover, grass, road
from .floors import with_bays
from .masonry import Masonry, masonry_walls
from .model import Condition, Look, Noise, Rule, RuleGroup, TerrainGroup, Theme
from .patches import AROUND_CORNER, blades, creeping, disc, over, patch_rules, wash
from .patterns import area, has, lacks, stamps
from .paving import Paving, flagstones
from .peaks import heap, knoll, peak
from .picture import BLANK, Picture, paint
from .plants import (
    DEEP_GREEN, FRESH_GREEN, GOLD, GREEN, NEEDLES, RUST, broadleaf, crops, pine_stand,
)
from .scatter import scattered, speckled, strewn
from .shadows import wall_shadows
from .sources import read_drawings
from .wall_rules import FACE, TALL_FACE, masonry_core, tall_masonry
from .water import ROLLING, Shore

GRANITE = Masonry(top="MNO", lift=-0.25)
OLD_FLAGS = Paving("o", ("puv", "puv", "ppu", "uvv"), 12, missing=0.06)
LUSH = Noise(41, 0.12, 0.14)
BESIDE = ((0, -1), (-1, 0), (1, 0), (0, 1))
BLOCK = area(0, 0, 1, 1)


def overworld() -> Theme:
    terrains = [
        TerrainGroup("lush", ("grass",), LUSH),
        TerrainGroup("watered", ("grass",), replace(LUSH, threshold=-0.16)),
        TerrainGroup("deep", ("water",), Noise(47, 0.12, -0.22)),
        TerrainGroup("weedy", ("floor", "wall", "grass"), Noise(53, 0.17, 0.17)),
        TerrainGroup("turf", ("grass", "wall")),
    ]
    return common.theme("overworld", _looks(), terrains, [
        RuleGroup("Paving", "floor", _paving()),
        *_patches(),
        RuleGroup("Autumn leaves", "features", _autumn(), optional=True),
        RuleGroup("Mountains and hills", "features", _heights()),
        RuleGroup("Forests", "features", _forests()),
        RuleGroup("Fields", "features", _fields()),
        RuleGroup("Clutter", "features", _clutter()),
        RuleGroup("Wall ornaments", "ornaments", _ornaments()),
        RuleGroup("Tall walls", "walls", tall_masonry(GRANITE)),
        RuleGroup("Wall cores", "walls", masonry_core(GRANITE, "N", "NNM")),
    ])


def _looks() -> list[Look]:
    art, marks = read_drawings("overworld"), read_drawings("clutter")
    shore = Shore(water="7ts", ripple="st", bank="abcde", bank_height=8,
                  rim=paint(lambda x, y: "H"), rim_width=1, inset=0, radius=14, profiles=ROLLING,
                  surf="t", stream_bank=4)
    sand = [(tile.recoloured("fgh", "HIJ"), weight)
            for tile, weight in common.littered(art["floor"], art["floor-litter"], 20)]
    lawns = [paint(lambda x, y: "m").stamped(tufts) for tufts in _grass_marks()]
    meadow = common.littered(lawns, scattered(art["flowers"], 1), 12)
    track = [paint(lambda x, y: "f").stamped(speckled(marks["road-marks"], 6, seed))
             for seed in range(6)]
    turf = grass(Cover(0, 8, TUFTED, "l", "l", "G", open_corners=True), meadow)
    wear = [(piece.recoloured("a0", "NM"), 2) for piece in read_drawings("common")["wall-wear"]]
    return [
        common.wall_look(masonry_walls(GRANITE, wear)),
        Look("underlay", "floor", ["grass", "wall"], "single", {0: sand[:1]}),
        Look("floor", "floor", GROUNDS, "blob", with_bays(sand, "m", "l"), ["grass"]),
        common.water_look(shore),
        Look("grass", "surface", ["grass"], "edge", turf, ["grass", "wall"], outside=True),
        common.road_look(road(Cover(1, 8, RUTTED, "le", "le"), track)),
        *common.crossing_looks(),
        common.cluster_look("trees", art["trees"], LEAFY, "-%j"),
        common.cluster_look("hills", [knoll(16, 16, seed) for seed in range(3)]),
        common.cluster_look("mountains", [peak(16, 16, seed, 0) for seed in range(3)], (), "%ON"),
        common.shadow_look(wall_shadows(9, 7, 1)),
    ]


def _grass_marks() -> list[Picture]:
    return [speckled(read_drawings("clutter")["grass-marks"], 2 + seed % 5, seed)
            for seed in range(12)]


def _paving() -> list[Rule]:
    near = [(x * step, y * step) for x, y in ((0, 1), (1, 0)) for step in range(-4, 5) if step]
    paved = has("floor") + lacks("grass", BESIDE)
    worn = replace(OLD_FLAGS, missing=0.55)
    return [
        Rule("Dunes, far from walls", has("floor") + lacks("wall", near),
             stamps([BLANK] * 3 + strewn(read_drawings("clutter")["dunes"])), outside="floor"),
        Rule("Sand over old paving", paved,
             stamps(flagstones(worn, seed) for seed in range(9)), noise=Noise(3, 0.2, 0.15),
             outside="floor"),
        Rule("Old paving", paved, stamps(flagstones(OLD_FLAGS, seed) for seed in range(12)),
             outside="floor"),

    ]


def _patches() -> list[RuleGroup]:
    marks = _grass_marks()
    lush = blades("l", [mark.recoloured("lZ", "km") for mark in marks])
    dry = blades("Z", [mark.recoloured("lZ", "mn") for mark in marks])
    on_grass = has("grass", AROUND_CORNER)
    sea = paint(lambda x, y: "r")
    return [
        RuleGroup("Deep sea", "surface", patch_rules(
            over(lambda variant: sea, wash("q", [BLANK], fade=0.22)),
            has("water", disc(4)) + has("@deep"), [], "water", 1)),
        RuleGroup("Open water", "surface", patch_rules(
            wash("r", [BLANK], fade=0.22), has("water", disc(2)), [], "water", 1)),
        RuleGroup("Weeds on paving", "surface", patch_rules(
            lambda field: creeping(field).recoloured("UT8;", "mlk:"),
            lacks("water", AROUND_CORNER) + has("@weedy"), has("floor"))),
        RuleGroup("Lush grass", "surface", patch_rules(lush, on_grass + has("@lush"), [])),
        RuleGroup("Dry grass", "surface", patch_rules(dry, on_grass + lacks("@watered"), [])),
    ]


def _large(name: str, pattern: list[Condition], pictures: list[Picture],
           noise: Noise | None = None) -> Rule:
    """Stands things of 2 by 2 cells in staggered rows that overlap by half."""
    return Rule(name, pattern, stamps(pictures), spacing=(2, 1), staggered=True, noise=noise)


def _heights() -> list[Rule]:
    return [
        Rule("Summits", has("mountains", area(0, 0, 3, 2) + [(1, 3), (2, 3)]),
             stamps(peak(64, 48, seed, 0.42) for seed in range(3)), 80, (4, 3), staggered=True,
             stop=False),
        _large("Peaks", has("mountains", BLOCK),
               [peak(32, 32, seed, 0.3 * (seed % 3 == 0)) for seed in range(7)]),
        _large("Hills", has("hills", BLOCK), [knoll(32, 32, seed) for seed in range(7)]),
    ]


def _crowns(ramps: tuple[str, ...]) -> list[Picture]:
    return [broadleaf(32, 32, 11 + seed % 3, ramp, seed) for seed, ramp in enumerate(ramps)]


def _forests() -> list[Rule]:
    wood = has("trees", BLOCK)
    return [
        _large("Pines", wood, [pine_stand(NEEDLES, seed) for seed in range(5)],
               Noise(5, 0.08, 0.12)),
        _large("Broadleaf trees", wood,
               _crowns((GREEN, GREEN, DEEP_GREEN) * 3 + (FRESH_GREEN,) * 2)),
    ]


def _autumn() -> list[Rule]:
    return [
        _large("Turning trees", has("trees", BLOCK), _crowns((GOLD, RUST, GOLD, GOLD, RUST))),
        clutter("Fallen leaves", BARE_GRASS, 25, "leaves"),
    ]


def _fields() -> list[Rule]:
    kinds = ("G!!??", "xyklm", "!!??g", "wxklZ")
    fields = stamps(crops(48, 32, ramp, seed) for seed, ramp in enumerate(kinds))
    plot = area(0, 0, 2, 1)
    return [Rule(f"Field {name} a road", has("grass", plot) + lacks("@features", plot)
                 + has("road", [road]), fields, 45, spacing)
            for name, road, spacing in (("south of", (1, -1), (4, 1)),
                                        ("east of", (-1, 0), (1, 5)))]


def _clutter() -> list[Rule]:
    inland = BARE_GRASS + has("@turf", BESIDE)
    return [
        clutter("Rocks off the shore", OPEN_WATER + lacks("water", [(0, -2)]), 9, "reef"),
        clutter("Reeds", has("water", [(0, 0), (0, -1)]) + lacks("@features")
                + has("grass", [(0, 1), (-2, 0), (2, 0)]), 50, "reeds"),
        common.ripples("~", "'", 30),
        clutter("Flower meadows", inland, 70, "flowers", Noise(9, 0.2, 0.25)),
        clutter("Tall grass", inland + has("@lush"), 35, "tufts"),
        clutter("Tufts", inland, 9, "tufts"),
        clutter("Stones", inland, 2, "field-stones"),
        clutter("Rubble under walls", BARE_FLOOR + has("wall", [(0, -1)]), 20, "rubble"),
        clutter("Weeds", BARE_FLOOR, 8,
                strewn([w.recoloured("UT8", "mlk") for w in read_drawings("clutter")["weeds"]])),
    ]


def _ornaments() -> list[Rule]:
    ivy = read_drawings("clutter")["ivy"]
    damp = Noise(13, 0.2, 0)
    return [
        *(clutter(f"Collapsed {name} end", has("wall", [(0, 0), joined])
                  + lacks("wall", [side for side in BESIDE if side != joined]), 55,
                  map(heap, range(3)))
          for name, joined in zip(("south", "east", "west", "north"), BESIDE)),
        hanging("Ivy on tall faces", TALL_FACE, 70, ivy, -13, damp),
        hanging("Ivy on low faces", FACE, 65, ivy, 2, damp),
        clutter("Moss on top", has("wall", [(0, 0), (0, 1)]) + lacks("wall", [(-1, 0)]), 70,
                "wall-moss", damp),
    ]
