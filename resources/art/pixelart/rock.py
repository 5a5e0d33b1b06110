"""Natural rock: a crown of stones over a dark face, fading to a calm interior."""

from dataclasses import replace
from functools import cache

from .contour import Contour
from .masks import BENDS, BLOB_MASKS, INSIDE, RUNS, SOUTH_RUN, THIN_COLUMN, THIN_ROW, S, corners_of
from .model import Tiles, weighted
from .picture import CLEAR, SHADOW, TILE, Picture, paint
from .scatter import scattered
from .sources import Drawings

FACE = 7
# The rock stands back from the south and east of its cell, so that its shadow can follow its
# outline. A shadow in the next cell could not know where the rock turns a corner.
SOUTH_MARGIN, EAST_MARGIN = 2, 1
SHADOW_REACH = ((1, 1), (2, 2), (2, 3), (1, 3), (0, 2), (2, 0))
PROFILES = ("1100011222211001", "1001122210000001", "1122211000011221", "1000000112333221")
# The top of a wall one cell thick has few pixels to lose.
THIN_PROFILES = ("1100000110000011", "1000011000000001", "1000000001100001")

# Centres of the stones. Those on a side of the tile are shared with the neighbour, so they
# never vary.
SHARED_STONES = ((4, 0, 3), (12, 0, 4), (0, 3, 1), (0, 11, 4))
OWN_STONES = (((8, 3), (8, 11)), ((7, 4), (9, 12)), ((9, 4), (7, 10)))
# The depth down to which each recolouring of a stone's greys, dark to light, applies.
STONE_TONES = ((5, "3456"), (8.5, "2345"), (12, "1233"))


def rock_walls(art: Drawings) -> Tiles:
    tiles: Tiles = {}
    for mask in BLOB_MASKS:
        count = 4 if mask in RUNS else 2 if mask in (THIN_ROW, THIN_COLUMN, *BENDS) else 1
        tiles[mask] = weighted((_tile(art, mask, variant) for variant in range(count)), 4)
    for variant, wear in enumerate(art["face-wear"]):
        worn = _tile(art, SOUTH_RUN, variant).stamped(wear, 0, TILE - SOUTH_MARGIN - wear.height)
        tiles[SOUTH_RUN].append((worn, 1))
    tiles[0] = weighted(art["boulder"])
    plain, *marked = art["deep"]
    tiles[INSIDE] = [(plain, 8), *weighted(scattered(marked, 1))]
    return tiles


def _tile(art: Drawings, mask: int, variant: int) -> Picture:
    profiles = PROFILES if corners_of(mask) else THIN_PROFILES
    top = Contour(mask, 0, 13, profiles, variant, south=FACE + SOUTH_MARGIN, east=EAST_MARGIN)
    crown = _crown(art, top, mask + variant)
    face = art["face"][(mask + variant) % len(art["face"])]

    @cache
    def below_top(x: int, y: int) -> int | None:
        """How many pixels the top lies above this one, within the height of the face."""
        drop = next((d for d in range(FACE + 1) if y >= d and top.depth(x, y - d) >= 0), None)
        # A face in every notch of a west or east side would fill it and straighten the side.
        in_notch = drop and mask & S and any(top.depth(x, y + d) >= 0 for d in range(FACE + 1))
        return None if in_notch else drop

    def solid(x: int, y: int) -> bool:
        return below_top(x, y) is not None

    def pixel(x: int, y: int) -> str:
        drop = below_top(x, y)
        if drop is None:
            return SHADOW if any(solid(x - dx, y - dy) for dx, dy in SHADOW_REACH) else CLEAR
        on_top_edge = drop == 0 and top.depth(x, y - 1) < 0
        beside_floor = not (solid(x - 1, y) and solid(x + 1, y) and solid(x, y + 1))
        if on_top_edge or beside_floor:
            return "0"
        if drop:
            return face.at(x, drop - 1)
        if top.depth(x, y) < 2 and top.facing(x, y) > 0.5:
            return crown.at(x, y).translate(str.maketrans("2345", "4556"))
        if top.depth(x, y + 1) < 0:
            return crown.at(x, y).translate(str.maketrans("234", "445"))
        return crown.at(x, y)

    return paint(pixel)


def _crown(art: Drawings, top: Contour, variant: int) -> Picture:
    stones = art["stones"]
    places = [(x, y, (variant + x) % 3) for x, y in OWN_STONES[variant % len(OWN_STONES)]]
    for x, y, index in SHARED_STONES:
        places += [(x, y, index), (x or TILE, y or TILE, index)]
    # Without the wobble, both tiles that share a stone agree on its depth.
    even = replace(top, profiles=("1" * TILE,))
    crown = paint(lambda x, y: "3" if even.depth(x, y) < 4 else "2")
    for x, y, index in sorted(places, key=lambda place: place[1]):
        # Nor can the tile above know about this one's face.
        known = even if y % TILE else replace(even, south=0)
        depth = (known.depth(x, y) + known.depth(x - 1, y - 1)) / 2
        if tones := next((tones for limit, tones in STONE_TONES if depth < limit), None):
            stone = stones[index].recoloured("3456", tones)
            crown = crown.stamped(stone, x - stone.width // 2, y - stone.height // 2)
    return crown
