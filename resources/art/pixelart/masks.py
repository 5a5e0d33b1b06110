"""Neighbour masks. The painters all think in blob masks; edge masks are converted."""

N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
INSIDE = 255

# Each corner with the sides that it lies between.
CORNERS = ((NW, N, W), (NE, N, E), (SW, S, W), (SE, S, E))

# The 12x4 sheet. Its unused slot is None.
BLOB_SHEET = (
    (16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112),
    (17, 21, 85, 81, 29, 127, 253, 113, 31, 119, None, 245),
    (1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241),
    (0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193),
)
BLOB_MASKS = sorted(mask for row in BLOB_SHEET for mask in row if mask is not None)
EDGE_MASKS = range(16)
# The 4x4 sheet of a set that depends on its corners alone, by the corners that are set.
CORNER_SHEET = (
    SW, NE | SE, SE | SW | NW, SE | SW,
    SE | NW, NE | SE | SW, NE | SE | SW | NW, NE | SW | NW,
    NE, NE | NW, NE | SE | NW, SW | NW,
    0, SE, NE | SW, NW,
)

# Long straight runs, named for the open side. They show repetition first, so they get variants.
NORTH_RUN, SOUTH_RUN, WEST_RUN, EAST_RUN = 124, 199, 31, 241
RUNS = (NORTH_RUN, SOUTH_RUN, WEST_RUN, EAST_RUN)
# The outer corners of an area, of which every diagonal edge is made.
BENDS = (28, 112, 7, 193)
THIN_ROW, THIN_COLUMN = E | W, N | S


def sides_of(edge: int) -> int:
    """The blob mask with the sides of an island-order edge mask, and no corners."""
    return sum(side for bit, side in enumerate((N, W, E, S)) if edge >> bit & 1)


def with_corners(mask: int) -> int:
    """Adds every corner that lies between two joined sides."""
    return mask | sum(corner for corner, one, other in CORNERS if mask & one and mask & other)


def with_sides(corners: int) -> int:
    """The smallest blob mask that has these corners."""
    mask = corners
    for corner, one, other in CORNERS:
        if corners & corner:
            mask |= one | other
    return mask


def corners_of(mask: int) -> int:
    return mask & (NE | SE | SW | NW)


def runs_across(mask: int) -> bool:
    """Whether the neighbours lie east and west at least as much as north and south."""
    return (mask & THIN_ROW).bit_count() >= (mask & THIN_COLUMN).bit_count()
