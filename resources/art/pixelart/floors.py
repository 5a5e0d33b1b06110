"""The floor layer, where it has to answer to what lies beside it."""

from .contour import Contour
from .masks import BENDS, BLOB_MASKS, CORNERS, INSIDE, RUNS, N, W, corners_of
from .model import Tiles, Variants, weighted
from .picture import CLEAR, TILE, Picture, paint

HALF = TILE // 2
DRIFTS = ("2233444332111122", "2111223344443322", "2234432112233322")
BAY_RADIUS = 8


def dark_near_walls(floors: Variants, dark: Picture, fallen: list[Picture]) -> Tiles:
    """Darker ground along the foot of the rock. A set bit means no wall there."""
    def tile(mask: int, variant: int) -> Picture:
        # It reaches further on the sides that the rock keeps from the light.
        edge = Contour(mask, 2, 14, DRIFTS, variant, north=2)
        light = floors[variant][0]

        def pixel(x: int, y: int) -> str:
            depth = edge.depth(x, y)
            speckled = -1 <= depth < 1 and (x + y) % 2 == 0
            return (dark if depth < -1 or speckled else light).at(x, y)

        return paint(pixel)

    tiles = {mask: weighted(tile(mask, v) for v in range(len(DRIFTS) if mask in RUNS else 1))
             for mask in BLOB_MASKS}
    for mask in BENDS:
        bare = tiles[mask][0][0]
        tiles[mask] = [(bare, 4)]
        for stone in fallen:
            left = TILE - stone.width if mask & W else 0
            top = TILE - stone.height if mask & N else 0
            tiles[mask].append((bare.stamped(stone, left, top), 1))
    return tiles | {INSIDE: floors}


def under_rock(texture: Picture) -> Tiles:
    """Leaves out the quarters that touch the void, where floor would show outside the rock."""
    def tile(mask: int) -> Picture:
        return paint(lambda x, y: texture.at(x, y) if mask & _corner_at(x, y) else CLEAR)

    return {mask: [(tile(mask), 1)] for mask in BLOB_MASKS if corners_of(mask)}


def with_bays(floors: Variants, turf: str, fringe: str) -> Tiles:
    """Rounds the inner corners of grass, which its own edge tiles cannot reach.

    A set bit means grass there.
    """
    def tile(mask: int) -> Picture:
        def pixel(x: int, y: int) -> str:
            corner, vertical, lateral = CORNERS[_quarter(x, y)]
            u = BAY_RADIUS - (x if lateral == W else TILE - 1 - x)
            v = BAY_RADIUS - (y if vertical == N else TILE - 1 - y)
            # The last term frays the arc to match the fringe of the grass.
            reach = u * u + v * v + (x + 2 * y) // 3 % 2 * 6
            if not mask & corner or reach < (BAY_RADIUS + 0.7) ** 2:
                return floors[0][0].at(x, y)
            return fringe if reach < (BAY_RADIUS + 1.6) ** 2 else turf

        return paint(pixel)

    return {mask: [(tile(mask), 1)] if corners_of(mask) else floors for mask in BLOB_MASKS}


def _quarter(x: int, y: int) -> int:
    return 2 * (y >= HALF) + (x >= HALF)


def _corner_at(x: int, y: int) -> int:
    return CORNERS[_quarter(x, y)][0]
