"""Natural rock: a crown of stones over a dark face, fading to a calm interior."""

from dataclasses import replace

from .contour import Contour
from .masks import BLOB_MASKS, INSIDE, RUNS, SOUTH_RUN, THIN_ROW
from .model import Tiles, weighted
from .picture import CLEAR, SHADOW, TILE, Picture, paint
from .sources import Drawings

FACE = 7
PROFILES = ("1100001121000011", "1000112211000001", "1110000011110001", "1001110000012211")

# Centres of the stones. Those on a side of the tile are shared with the neighbour, so they
# never vary.
SHARED_STONES = ((4, 0, 3), (12, 0, 4), (0, 5, 1), (0, 12, 4))
OWN_STONES = (((8, 5), (8, 11)), ((7, 6), (9, 12)), ((9, 5), (7, 11)))
# The depth down to which each recolouring of a stone's greys, dark to light, applies.
STONE_TONES = ((4.5, "3456"), (8, "2345"), (11, "2233"))


def rock_walls(art: Drawings) -> Tiles:
    tiles: Tiles = {}
    for mask in BLOB_MASKS:
        count = 3 if mask in (*RUNS, THIN_ROW) else 1
        tiles[mask] = weighted((_tile(art, mask, variant) for variant in range(count)), 4)
    for variant, wear in enumerate(art["face-wear"]):
        worn = _tile(art, SOUTH_RUN, variant).stamped(wear, 0, TILE - wear.height)
        tiles[SOUTH_RUN].append((worn, 1))
    plain, *marked = art["deep"]
    tiles[INSIDE] = [(plain, 5), *weighted(marked)]
    return tiles


def _tile(art: Drawings, mask: int, variant: int) -> Picture:
    top = Contour(mask, 0, 12, PROFILES, variant, south_face=FACE)
    crown = _crown(art, top, mask + variant)
    face = art["face"][(mask + variant) % len(art["face"])]

    def below_top(x: int, y: int) -> int | None:
        """How many pixels the top lies above this one, within the height of the face."""
        return next((d for d in range(FACE + 1) if y >= d and top.depth(x, y - d) >= 0), None)

    def solid(x: int, y: int) -> bool:
        return below_top(x, y) is not None

    def pixel(x: int, y: int) -> str:
        drop = below_top(x, y)
        if drop is None:
            return SHADOW if replace(top, south_face=0).facing(x, y) < -0.5 else CLEAR
        if not (solid(x - 1, y) and solid(x + 1, y)) or drop == FACE or (
                drop == 0 and top.depth(x, y - 1) < 0):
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
        depth = (even.depth(x, y) + even.depth(x - 1, y - 1)) / 2
        if tones := next((tones for limit, tones in STONE_TONES if depth < limit), None):
            stone = stones[index].recoloured("3456", tones)
            crown = crown.stamped(stone, x - stone.width // 2, y - stone.height // 2)
    return crown
