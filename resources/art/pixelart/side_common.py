"""The looks and rules that the side-view themes have in common."""

from dataclasses import replace

from . import common
from .fixtures import ladder_look, platform_look, spikes_look
from .model import Condition, Look, Noise, Rule, RuleGroup, TerrainGroup, Theme, weighted
from .noise import pick
from .patches import Field, disc, patch_rules, wash
from .patterns import area, has, lacks, stamps
from .picture import BLANK, CLEAR, TILE, WALL, Picture, paint
from .scatter import speckled
from .side_ground import Ground, ground_tile, ground_tiles, ledge
from .side_sprites import side_sprites, standing
from .side_water import flooding, water_looks
from .sources import read_drawings
from .stones import SLABS

ANYWHERE = (*common.GROUNDS, "empty")
AIR = has("@air") + lacks("@features")
ON_GROUND = AIR + has("wall", [(0, 1)])
UNDER_CEILING = AIR + has("wall", [(0, -1)])
STONE = Ground("01234567", SLABS, ledge("2567"), "0")


def theme(name: str, monster: int, looks: list[Look], terrains: list[TerrainGroup],
          rules: list[RuleGroup]) -> Theme:
    groups = [
        common.FEATURES,
        TerrainGroup("air", ("floor", "empty")),
        TerrainGroup("fixtures", ("platform", "ladder", "spikes")),
        TerrainGroup("basin", ("water", "wall", "platform", "ladder", "spikes")),
    ]
    shared = [RuleGroup("Flooded features", "surface", flooding()),
              RuleGroup("Open water", "surface", [_water_weeds()]),
              RuleGroup("Supports", "floor", _supports())]
    return Theme(name, name.capitalize(), looks + _looks(), side_sprites(monster),
                 read_drawings("common")["collision"][0], groups + terrains, shared + rules,
                 side_view=True)


def _looks() -> list[Look]:
    art = read_drawings("side")
    return [
        # Air has a clear tile, which a stamped tile replaces without a hole in the background.
        Look("floor", "floor", ["floor"], "single", {0: weighted([BLANK])}),
        *water_looks(),
        platform_look(),
        ladder_look(),
        spikes_look(),
        common.standing_look("door", art["doorway"]),
        common.standing_look("bridge", [standing(art["bridge"][0])]),
        Look("mountains", "walls", ["mountains"], "blob", ground_tiles(STONE, False),
             ["mountains"], outside=True),
    ]


def grass_look(colours: str) -> Look:
    blades = [standing(piece.recoloured("jklmn", colours))
              for piece in read_drawings("side")["tall-grass"]]
    return Look("grass", "floor", ["grass"], "single", {0: weighted(blades)})


def mounds(ramp: str) -> list[Picture]:
    """`ramp` has the outline, the shade, the body and the light."""
    def mound(height: int) -> Picture:
        def pixel(x: int, y: int) -> str:
            inward = y - TILE + height * (1 - ((x - 7.5) / 8.3) ** 2)
            if inward < 1:
                return CLEAR if inward < 0 else ramp[0]
            return ramp[3 if inward < 3.5 and x < 9 else 1 if x + (x + y) % 2 > 11 else 2]

        return paint(pixel)

    return [mound(9), mound(12)]


def _water_weeds() -> Rule:
    weeds = [piece.recoloured("jklmn", "qqTUU") for piece in read_drawings("side")["tall-grass"]]
    return Rule("Weeds", has("water", [(0, 0), (0, -1)]) + has("wall", [(0, 1)]),
                stamps(map(standing, weeds)), 35)


def _supports() -> list[Rule]:
    bracket = BLANK.stamped(read_drawings("fixtures")["bracket"][0], 0, 6)
    shaft = ground_tile(replace(STONE, ramp=WALL), 255, 0).recoloured("MNO", "LMM")
    return [
        Rule("Shaft", has("ladder") + has("wall", [(-1, 0), (1, 0)]), stamps([shaft])),
        Rule("Bracket on the left", has("platform") + has("wall", [(-1, 0)]), stamps([bracket])),
        Rule("Bracket on the right", has("platform") + has("wall", [(1, 0)]),
             stamps([bracket.mirrored()])),
    ]


def placed(name: str, pattern: list[Condition], percent: int, pieces: list[Picture],
           noise: Noise | None = None, hangs: bool = False) -> Rule:
    """Puts a piece at the bottom of the cell, or at its top, somewhere along it."""
    tiles = [BLANK.stamped(piece, pick(TILE - piece.width + 1, rank, copy, piece.width),
                           0 if hangs else TILE - piece.height)
             for copy in range(2) for rank, piece in enumerate(pieces)]
    return Rule(name, pattern, stamps(tiles), percent, noise=noise)


def buried(name: str, percent: int, pieces: list[Picture], noise: Noise | None = None) -> Rule:
    tiles = [BLANK.stamped(piece, 2, 3 + rank % 3 * 2) for rank, piece in enumerate(pieces)]
    return Rule(name, has("wall", area(-1, -1, 1, 1)), stamps(tiles), percent, noise=noise,
                outside="wall")


def cores(ground: Ground) -> list[Rule]:
    """Thick ground is plainer and darker within, which draws the eye to its edges."""
    def painter(field: Field) -> Picture:
        stones = ground_tile(ground, 255, field.variant).recoloured("MNO", "MMN")
        marks = speckled(read_drawings("side")["grit"], 2 + field.variant, field.seed)
        return wash("M", [stones.stamped(marks)], 0.8, 0.2)(field)

    return patch_rules(painter, has("wall", disc(2)), has("wall"), "wall", 7)
