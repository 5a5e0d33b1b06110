"""The three themes: which drawings and colours go to which painter."""

from .clusters import Tints, clustered
from .contour import STRAIGHT
from .cover import CREEPING, TRODDEN, TUFTED, Cover, grass, moss, road
from .floors import dark_near_walls, under_rock, with_bays
from .masonry import Masonry, masonry_walls
from .model import Look, Theme, Tiles, Variants, all_but, weighted
from .picture import SHADOW, TILE, Picture, paint
from .rock import rock_walls
from .scatter import scattered
from .shadows import wall_shadows
from .sources import Drawings, read_drawings
from .water import ROLLING, Shore, water
from .woodwork import bridges

# The editor draws a flat colour for a terrain that no look names, so "all but" will not do here.
GROUNDS = ["wall", "floor", "water", "grass"]
STANDING = ("trees", "hills", "mountains")
LEAFY = (("nmlk", "mlkj", 4), ("nmlkj", "hnmlk", 3), ("nmlk", "EDed", 1))
GLOWING = (("RQP", "tUT", 2), ("RQP", "CBA", 2))


def all_themes() -> list[Theme]:
    common = read_drawings("common")
    return [_cave(common), _dungeon(common), _overworld(common)]


def _cave(common: Drawings) -> Theme:
    art = read_drawings("cave")
    floors = _littered(scattered(art["floor"], 2), scattered(art["floor-litter"], 1), 10)
    dark = art["floor"][0].recoloured("wxy", "cwx")
    shore = Shore(water="1srrrq", ripple="rs", bank="2", rim=art["rim"][0], rim_width=3,
                  inset=2, radius=13, profiles=ROLLING)
    return _theme("cave", art, [
        _walls(rock_walls(art)),
        Look("floor", ["wall"], "blob", under_rock(dark), all_but("empty"), outside=True),
        Look("floor", GROUNDS, "blob", dark_near_walls(floors, dark, art["fallen"]),
             all_but("wall"), outside=True),
        _water(shore, common),
        _moss(art),
        _roads(road(Cover(2, 7, TRODDEN, "y", "y"), scattered(art["road"], 2))),
        *_features(art, common, merging={"trees": GLOWING, "mountains": ()}),
    ])


def _dungeon(common: Drawings) -> Theme:
    art = read_drawings("dungeon")
    sandstone = Masonry(cap="aabcdefg", face="0abcdefg", core="00abcdef")
    walls = masonry_walls(common, sandstone, art["torch"] + art["banner"])
    walls[0] = weighted(art["pillar"])
    shore = Shore(water="srrrq", ripple="rs", bank="32", rim=art["kerb"][0], rim_width=2,
                  inset=3, radius=8, outline="2")
    floors = _littered(art["floor"], art["floor-litter"], 22)
    return _theme("dungeon", art, [
        _walls(walls),
        Look("floor", GROUNDS, "single", {0: floors}),
        _water(shore, common),
        _moss(read_drawings("cave")),
        _roads(road(Cover(2, 0, STRAIGHT, "DB", "dB", SHADOW), art["road"])),
        *_features(art, common, merging={"trees": LEAFY}),
        _shadows(),
    ])


def _overworld(common: Drawings) -> Theme:
    art = read_drawings("overworld")
    granite = Masonry(cap="11234567", face="12345567", core="12345567")
    shore = Shore(water="7ttsssssr", ripple="st", bank="", rim=paint(lambda x, y: "f"),
                  rim_width=1, inset=1, radius=14, profiles=ROLLING)
    sand = _littered(art["floor"], art["floor-litter"], 20)
    meadow = _littered(scattered(art["grass"], 2), scattered(art["flowers"], 1), 5)
    turf = grass(Cover(0, 8, TUFTED, "l", "l", "f", open_corners=True), meadow)
    return _theme("overworld", art, [
        _walls(masonry_walls(common, granite, [])),
        Look("floor", ["grass", "wall"], "single", {0: sand[:1]}),
        Look("floor", GROUNDS, "blob", with_bays(sand, "m", "l"), ["grass"]),
        _water(shore, common),
        Look("surface", ["grass"], "edge", turf, ["grass", "wall"]),
        _roads(road(Cover(2, 7, TRODDEN, "e", "e"), scattered(art["road"], 2))),
        *_features(art, common, merging={"trees": LEAFY, "hills": (), "mountains": ()}),
        _shadows(),
    ])


def _theme(name: str, art: Drawings, looks: list[Look]) -> Theme:
    entities = read_drawings("entities") | {"monster": art["monster"]}
    sprites = {key: drawn[0] for key, drawn in entities.items()}
    return Theme(name, name.capitalize(), looks, sprites, read_drawings("common")["collision"][0])


def _littered(textures: list[Picture], litter: list[Picture], weight: int) -> Variants:
    """Each plain texture comes `weight` times as often as each piece of litter."""
    return weighted(textures, weight) + weighted(map(textures[0].stamped, litter))


def _walls(tiles: Tiles) -> Look:
    return Look("walls", ["wall"], "blob", tiles, ["wall"], outside=True)


def _water(shore: Shore, common: Drawings) -> Look:
    tiles = water(shore, scattered(common["ripples"], 1))
    return Look("surface", ["water"], "blob", tiles, ["water"], outside=True)


def _moss(cave: Drawings) -> Look:
    tiles = moss(Cover(0, 11, CREEPING, "U", "j", SHADOW), weighted(scattered(cave["moss"], 2)))
    return Look("surface", ["grass"], "blob", tiles, ["grass"], outside=True)


def _roads(tiles: Tiles) -> Look:
    return Look("features", ["road"], "blob", tiles, ["road", "bridge", "door"])


def _features(art: Drawings, common: Drawings, merging: dict[str, Tints]) -> list[Look]:
    """`merging` names the standing things that form clusters, each with its tints."""
    return [
        Look("features", ["bridge"], "edge", bridges(common), ["bridge", "floor", "grass"]),
        Look("features", ["door"], "single", {0: weighted(common["door"])}),
        *(Look("features", [name], "blob", clustered(art[name], merging[name]), [name])
          if name in merging else Look("features", [name], "single", {0: weighted(art[name])})
          for name in STANDING),
    ]


def _shadows() -> Look:
    tiles = wall_shadows("4" * TILE, "3" * TILE)
    return Look("shadows", all_but("wall", "empty"), "blob", tiles, all_but("wall"), outside=True)
