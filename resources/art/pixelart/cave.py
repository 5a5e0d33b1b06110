"""The cave: warm earth under cold rock."""

from dataclasses import replace

from . import common
from .common import BARE_FLOOR, BARE_GRASS, GROUNDS, clutter, floor_patches, hanging
from .cover import TRODDEN, Cover, road
from .floors import dark_near_walls, under_rock
from .light import GLEAM, glowing
from .model import Look, Noise, Rule, RuleGroup, TerrainGroup, Theme, all_but
from .patches import Field, bedrock, cushions, wash
from .patterns import area, has, lacks, stamps
from .picture import BLANK, CLEAR, SHADOW, Picture, blank, paint
from .rock import rock_top, rock_walls
from .scatter import scattered, speckled, strewn
from .shadows import rock_shadows
from .sources import read_drawings
from .stones import BOULDERS, stone_at
from .wall_rules import FACE, dark_core, rock_feet, rock_tops
from .water import ROLLING, Shore

GLOWING = (("RQP", "tUT", 2), ("RQP", "CBA", 2))
DRY = Noise(35, 0.12, 0.1)
DAMP = Noise(21, 0.13, 0.2)


def cave() -> Theme:
    terrains = [
        common.SOFT,
        # Patches run on under the rock, because its corners are round.
        TerrainGroup("land", ("floor", "wall", "grass")),
        TerrainGroup("moss", ("floor", "wall", "grass"), DAMP),
        TerrainGroup("earthy", (*GROUNDS, "empty"), replace(DAMP, threshold=-0.22)),
        TerrainGroup("sand", ("floor", "wall"), DRY),
        TerrainGroup("fine", (*GROUNDS, "empty"), replace(DRY, threshold=-0.17)),
    ]
    return common.theme("cave", _looks(), terrains, [
        RuleGroup("Sand", "floor", floor_patches(_sand, has("@sand"), "floor")),
        RuleGroup("Gravel", "floor", floor_patches(_gravel, lacks("@fine"), "floor")),
        RuleGroup("Moss", "surface", floor_patches(cushions, has("@moss"), "@land")),
        RuleGroup("Bedrock", "surface", floor_patches(bedrock, lacks("@earthy"), "@land")),
        RuleGroup("Overgrown", "features", [clutter("Weeds", BARE_FLOOR, 35, "weeds")], True),
        RuleGroup("Clutter", "features", _clutter()),
        RuleGroup("Wall ornaments", "ornaments", _ornaments()),
        RuleGroup("Wall cores", "walls", dark_core(rock_top, _core)),
        RuleGroup("Tall walls", "walls", rock_feet() + rock_tops()),
    ])


def _earth(variant: int) -> Picture:
    marks = speckled(read_drawings("clutter")["earth-marks"], 4 + variant % 5, variant)
    return paint(lambda x, y: "I").stamped(marks)


def _sand(field: Field) -> Picture:
    """Dried silt, cracked here and there."""
    def crack(x: int, y: int) -> str:
        if field.depth(x, y) < 0.35 or field.noise(x, y, 8, 8, 14) < -0.15:
            return CLEAR
        if stone_at(BOULDERS, field.variant, x, y).is_joint:
            return "I"
        is_lip = stone_at(BOULDERS, field.variant, x, y - 1).is_joint
        return "K" if is_lip and field.speck(x // 3, y) < 0.4 else CLEAR

    return wash("J", [paint(crack)], fade=0.2)(field)


def _gravel(field: Field) -> Picture:
    marks = speckled(read_drawings("clutter")["gravel-marks"], 9, field.seed)
    return wash("H", [marks], fade=0.25)(field)


def _core(field: Field) -> Picture:
    stones = rock_top(field.variant).recoloured("MNO", "MMN")
    return wash("M", [stones if field.variant % 2 else BLANK], 0.8, 0.2)(field)


def _looks() -> list[Look]:
    art = read_drawings("cave")
    plain = [_earth(variant) for variant in range(15)]
    litter = [piece.recoloured("wybc", "HJGG") for piece in scattered(art["floor-litter"], 1)]
    floors = common.littered(plain, litter, 10)
    dark = plain[0].recoloured("HIJ", "GHI")
    shore = Shore(water="ssrrrq", ripple="rs", bank="LMFG", bank_height=5,
                  rim=art["rim"][0].recoloured("3456", "opvv"), rim_width=2, inset=1, radius=13,
                  profiles=ROLLING, outline="%", glints="r")
    beneath = under_rock(paint(lambda x, y: SHADOW))
    return [
        common.wall_look(rock_walls(art)),
        Look("underlay", "floor", ["wall"], "blob", under_rock(dark), all_but("empty"), True),
        Look("floor", "floor", GROUNDS, "blob", dark_near_walls(floors, dark, art["fallen"]),
             all_but("wall"), outside=True),
        common.water_look(shore),
        common.moss_look(),
        common.road_look(road(Cover(2, 7, TRODDEN, "K", "K"), scattered(art["road"], 2))),
        *common.crossing_looks(),
        common.cluster_look("trees", art["trees"], GLOWING),
        common.standing_look("hills", art["hills"]),
        common.cluster_look("mountains", [spire.recoloured("0234567", "LNOVWXY")
                                          for spire in art["mountains"]]),
        Look("underlay shadow", "shadows", ["wall"], "blob", beneath, all_but("empty"), True),
        common.shadow_look(rock_shadows()),
    ]


def _clutter() -> list[Rule]:
    pads = [pad.recoloured("mlk", "UUT") for pad in read_drawings("clutter")["lilies"]]
    scree = [piece.recoloured("OVW", "NOV") for piece in read_drawings("clutter")["rubble"]]
    return [
        clutter("Water lilies", common.OPEN_WATER, 14, strewn(pads)),
        common.ripples("s", "t", 35),
        clutter("Scree under walls", BARE_FLOOR + has("wall", [(0, -1)]), 40, strewn(scree, 3)),
        clutter("Ferns in the damp", BARE_FLOOR + has("@moss"), 24, "ferns"),
        clutter("Ferns on moss", BARE_GRASS, 18, "ferns"),
        clutter("Bones", BARE_FLOOR, 1, "bones"),
        clutter("Cracks", BARE_FLOOR + lacks("@moss") + has("@earthy"), 4, "cracks"),
        clutter("Pebbles", BARE_FLOOR, 7, "pebbles"),
    ]


def _ornaments() -> list[Rule]:
    art = read_drawings("clutter")
    face = FACE + has("wall", [(0, -1), (-1, 0), (1, 0)])
    vines = [piece.recoloured("jklm", "i8TU") for piece in art["ivy"]]
    glows = [glowing(blank(48, 48).stamped(piece, x - 4, y - 3), GLEAM, x, y, 17, 13)
             for piece, (x, y) in zip(art["toadstools"], ((20, 20), (27, 24), (22, 28)))]
    fungi = [glowing(BLANK.stamped(piece, 0, 3), GLEAM, 8, 7, 8.5, 8) for piece in art["fungi"]]
    spires = [spire.recoloured("0234567", "LMNOVWX")
              for spire in read_drawings("cave")["mountains"]]
    # The top of thick rock, within two cells of its edge.
    ledge = has("wall", area(-1, -1, 1, 2))
    return [
        hanging("Vines", face + has("@moss"), 80, vines, -8),
        *(Rule(f"{name} on the {side} ledge", ledge + lacks("wall", [edge]), stamps(tiles), 65,
               noise=noise)
          for name, tiles, noise in (("Fungi", fungi, Noise(3, 0.2, 0.12)),
                                     ("Spires", spires, Noise(8, 0.2, 0.1)))
          for side, edge in (("north", (0, -2)), ("south", (0, 3)))),
        clutter("Moss on top", has("wall", area(0, 0, 0, 2)) + has("@moss")
                + lacks("wall", [(0, -1)]), 80,
                strewn([piece.recoloured("nmlk", "UUT8") for piece in art["wall-moss"]])),
        hanging("Gems and gold", face, 18, art["gems"], -4),
        Rule("Glowing toadstools", BARE_FLOOR + has("@moss") + lacks("empty", area(-1, -1, 1, 1)),
             stamps(glows, -1, -1), 38, spacing=(3, 3), staggered=True),
    ]
