"""The three themes: which drawings and colours go to which painter."""

from .clusters import clustered
from .contour import STRAIGHT
from .cover import CREEPING, TRODDEN, TUFTED, Cover, grass, moss, road
from .masonry import Masonry, masonry_walls
from .model import Look, Theme, Tiles, all_but, weighted
from .picture import SHADOW, TILE, paint
from .rock import rock_walls
from .shadows import wall_shadows
from .sources import Drawings, read_drawings
from .water import ROLLING, Shore, water
from .woodwork import bridges, doors


def all_themes() -> list[Theme]:
    common = read_drawings("common")
    return [_cave(common), _dungeon(common), _overworld(common)]


def _cave(common: Drawings) -> Theme:
    art = read_drawings("cave")
    shore = Shore(water="srrrq", ripple="rs", bank="21", rim=art["rim"][0], rim_width=2,
                  inset=2, radius=13, profiles=ROLLING, outline="b")
    return _theme(
        "cave", art, common,
        walls=rock_walls(art),
        shadows=wall_shadows("2233444334443322", "1122333223332211"),
        shore=shore,
        turf=_moss(art),
        roads=road(Cover(2, 7, TRODDEN, "y", "y"), art["road"][0]),
    )


def _dungeon(common: Drawings) -> Theme:
    art = read_drawings("dungeon")
    sandstone = Masonry(cap="aabcdefg", face="0abcdefg", core="0abcdefg")
    walls = masonry_walls(common, sandstone, art["torch"] + art["banner"])
    walls[0] = weighted(art["pillar"])
    shore = Shore(water="srrrq", ripple="rs", bank="32", rim=art["kerb"][0], rim_width=2,
                  inset=3, radius=8, outline="2")
    return _theme(
        "dungeon", art, common,
        walls=walls,
        shadows=wall_shadows("4" * TILE, "3" * TILE),
        shore=shore,
        turf=_moss(read_drawings("cave")),
        roads=road(Cover(2, 0, STRAIGHT, "DB", "dB", SHADOW), art["road"][0]),
    )


def _overworld(common: Drawings) -> Theme:
    art = read_drawings("overworld")
    granite = Masonry(cap="11234567", face="12345567", core="11345567")
    shore = Shore(water="7ttsssssr", ripple="st", bank="", rim=paint(lambda x, y: "f"),
                  rim_width=1, inset=2, radius=14, profiles=ROLLING)
    meadow = weighted(art["grass"], 6) + weighted(map(art["grass"][0].stamped, art["flowers"]))
    turf = grass(Cover(0, 8, TUFTED, "l", "k", "f"), meadow)
    return _theme(
        "overworld", art, common,
        walls=masonry_walls(common, granite, []),
        shadows=wall_shadows("4" * TILE, "3" * TILE),
        shore=shore,
        turf=Look("surface", ["grass"], "edge", turf, ["grass", "wall"]),
        roads=road(Cover(2, 7, TRODDEN, "e", "e"), art["road"][0]),
    )


def _moss(cave: Drawings) -> Look:
    tiles = moss(Cover(0, 11, CREEPING, "U", "j", SHADOW), weighted(cave["moss"]))
    return Look("surface", ["grass"], "blob", tiles, ["grass"], outside=True)


def _theme(name: str, art: Drawings, common: Drawings, *, walls: Tiles, shadows: Tiles,
           shore: Shore, turf: Look, roads: Tiles) -> Theme:
    """Adds the rules that all themes share: what lies on which layer, and what joins what."""
    floors = weighted(art["floor"], 12) + weighted(
        map(art["floor"][0].stamped, art["floor-litter"]))
    looks = [
        Look("walls", ["wall"], "blob", walls, ["wall"], outside=True),
        Look("floor", all_but("empty"), "single", {0: floors}),
        Look("surface", ["water"], "blob", water(shore, common["ripples"]), ["water", "empty"],
             outside=True),
        turf,
        Look("features", ["road"], "edge", roads, ["road", "bridge", "door"], outside=True),
        Look("features", ["bridge"], "edge", bridges(common), ["bridge", "floor", "grass"]),
        Look("features", ["door"], "edge", doors(common), ["wall", "door"]),
        Look("features", ["trees"], "blob", clustered(art["trees"]), ["trees"]),
        Look("features", ["hills"], "single", {0: weighted(art["hills"])}),
        Look("features", ["mountains"], "blob", clustered(art["mountains"]), ["mountains"]),
        Look("shadows", all_but("wall", "empty"), "blob", shadows, all_but("wall"), outside=True),
    ]
    entities = {entity: variants[0] for entity, variants in read_drawings("entities").items()}
    return Theme(name, name.capitalize(), looks, entities | {"monster": art["monster"][0]})
