"""The looks and rules that themes have in common."""

from collections.abc import Iterable

from .clusters import Tints, clustered, on_ground
from .cover import CREEPING, Cover, moss
from .fixtures import ladder_look, platform_look, upright_spikes_look
from .model import (
    Art, Condition, Look, Noise, Rule, RuleGroup, TerrainGroup, Theme, Tiles, Variants, all_but,
    weighted,
)
from .patches import AROUND_CORNER, Painter, moss_marks, patch_rules
from .patterns import area, has, lacks, stamps
from .picture import SHADOW, Picture, paint
from .props import small_props
from .scatter import scattered, strewn
from .sources import read_drawings
from .water import Shore, water, wavelets
from .woodwork import bridges

# The editor draws a flat colour for a terrain that no look names, so "all but" will not do here.
GROUNDS = ["wall", "floor", "water", "grass"]
LEAFY = (("nmlk", "mlkj", 4), ("nmlkj", "nnmlk", 3), ("nmlk", "EDed", 0))

FEATURES = TerrainGroup("features", ("door", "road", "bridge", "trees", "hills", "mountains",
                                     "platform", "ladder", "spikes"))
SOFT = TerrainGroup("soft", ("water", "empty"))
BARE_FLOOR = has("floor") + lacks("@features")
BARE_GRASS = has("grass") + lacks("@features")
OPEN_WATER = has("water", area(-1, -1, 1, 1)) + lacks("@features")


def theme(name: str, looks: list[Look], terrains: list[TerrainGroup],
          rules: list[RuleGroup]) -> Theme:
    drawn = read_drawings("entities") | {"monster": read_drawings(name)["monster"]}
    sprites: dict[str, Art] = {key: variants[0] for key, variants in drawn.items()}
    fixtures = [platform_look(), ladder_look(), upright_spikes_look()]
    return Theme(name, name.capitalize(), looks + fixtures, sprites | small_props(),
                 read_drawings("common")["collision"][0], [FEATURES, *terrains], rules)


def littered(textures: list[Picture], litter: list[Picture], weight: int) -> Variants:
    """Each plain texture comes `weight` times as often as each piece of litter."""
    return weighted(textures, weight) + weighted(map(textures[0].stamped, litter))


def wall_look(tiles: Tiles) -> Look:
    return Look("wall", "walls", ["wall"], "blob", tiles, ["wall"], outside=True)


def water_look(shore: Shore) -> Look:
    tiles, moving = water(shore, scattered(read_drawings("common")["ripples"], 1))
    return Look("water", "surface", ["water"], "blob", tiles, ["water"], True, moving)


def moss_look() -> Look:
    ground = paint(lambda x, y: "T")
    textures = weighted(ground.stamped(moss_marks(v)) for v in range(15))
    tiles = moss(Cover(0, 11, CREEPING, "U", "8", SHADOW), textures)
    return Look("grass", "surface", ["grass"], "blob", tiles, ["grass"], outside=True)


def road_look(tiles: Tiles) -> Look:
    return Look("road", "features", ["road"], "blob", tiles, ["road", "bridge", "door"])


def shadow_look(tiles: Tiles) -> Look:
    return Look("shadows", "shadows", all_but("wall", "empty"), "blob", tiles, all_but("wall"),
                outside=True)


def crossing_looks() -> list[Look]:
    common = read_drawings("common")
    return [
        Look("bridge", "features", ["bridge"], "edge", bridges(common),
             ["bridge", "floor", "grass"]),
        Look("door", "features", ["door"], "single", {0: weighted(common["door"])}),
    ]


def standing_look(name: str, sprites: list[Picture]) -> Look:
    return Look(name, "features", [name], "single", {0: weighted(sprites)})


def cluster_look(name: str, sprites: list[Picture], tints: Tints = (), ground: str = "") -> Look:
    """`ground` has the colours under the cluster: from its edge inward."""
    tiles = clustered(sprites, tints)
    return Look(name, "features", [name], "blob", on_ground(tiles, ground) if ground else tiles,
                [name])


def floor_patches(painter: Painter, noise: list[Condition], cell: str) -> list[Rule]:
    """`noise` tests one cell for the patch, and `cell` is the terrain to draw on."""
    return patch_rules(painter, lacks("@soft", AROUND_CORNER) + noise, has(cell))


def clutter(name: str, pattern: list[Condition], percent: int, pieces: str | Iterable[Art],
            noise: Noise | None = None) -> Rule:
    """`pieces` are tiles, or the name of small drawings in clutter.txt."""
    tiles = strewn(read_drawings("clutter")[pieces]) if isinstance(pieces, str) else pieces
    return Rule(name, pattern, stamps(tiles), percent, noise=noise)


def ripples(faint: str, bright: str, percent: int) -> Rule:
    return Rule("Ripples", OPEN_WATER, stamps(wavelets(9, faint, bright)), percent, outside="water")


def hanging(name: str, pattern: list[Condition], percent: int, pieces: list[Picture], top: int,
            noise: Noise | None = None) -> Rule:
    """Puts pieces on a face, `top` pixels down its lowest cell. A negative `top` is above it."""
    framed = (paint(lambda x, y: piece.at(x, y - 16 - top), 16, 32) for piece in pieces)
    return Rule(name, pattern, stamps(framed, 0, -1), percent, noise=noise, outside="wall")
