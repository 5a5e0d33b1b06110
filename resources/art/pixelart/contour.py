"""The outline of a terrain within one tile, as a distance field that meets its neighbours'."""

from dataclasses import dataclass
from math import sqrt

from .masks import CORNERS, E, N, S, W
from .picture import TILE

# A profile gives the extra inset along a side, a digit per pixel. All the profiles of a
# terrain start and end on the same digit, so that any two tiles meet.
STRAIGHT = ("0" * TILE,)


@dataclass(frozen=True)
class Contour:
    mask: int
    inset: float = 0
    radius: float = 0
    profiles: tuple[str, ...] = STRAIGHT
    variant: int = 0
    # Pixels given up on one side to a face or a shadow.
    north: int = 0
    south: int = 0
    east: int = 0

    def depth(self, x: int, y: int) -> float:
        """How far the pixel's centre lies inside the outline; negative outside it."""
        return min(self._corner_depth(x, y, *corner) for corner in CORNERS) - self.inset

    def facing(self, x: int, y: int) -> float:
        """Positive where the nearest outline faces the light, negative where it faces away."""
        return self.depth(x + 1, y + 1) - self.depth(x - 1, y - 1)

    def _corner_depth(self, x: int, y: int, corner: int, vertical: int, lateral: int) -> float:
        u = x + 0.5 if lateral == W else TILE - x - 0.5 - self.east
        v = y + 0.5 - self.north if vertical == N else TILE - y - 0.5 - self.south
        if self.mask & corner:
            return TILE
        if self.mask & vertical and self.mask & lateral:
            return _length(max(u, 0), max(v, 0)) - int(self.profiles[0][0])
        du, dv = self._wobble(lateral, y), self._wobble(vertical, x)
        if self.mask & vertical:
            return u - du
        if self.mask & lateral:
            return v - dv
        # A corner may use the whole tile, unless it shares its side with another corner.
        width, height = TILE - self.east, TILE - self.north - self.south
        if vertical == N and self.mask & S:
            height += self.south
        rx = min(self.radius, (width if self.mask & (E | W) else width / 2) - du)
        ry = min(self.radius, (height if self.mask & (N | S) else height / 2) - dv)
        # A long, narrow corner would end in a point.
        return _rounded(u - du, v - dv, min(rx, ry * 1.5), min(ry, rx + 1))

    def _wobble(self, side: int, along: int) -> int:
        choice = self.mask // 3 + side.bit_length() // 2 + self.variant
        return int(self.profiles[choice % len(self.profiles)][min(max(along, 0), TILE - 1)])


def _rounded(u: float, v: float, rx: float, ry: float) -> float:
    """The depth at (u, v) from a corner that is rounded by a quarter ellipse."""
    if u >= rx or v >= ry or min(rx, ry) <= 0:
        return min(u, v)
    a, b = 1 - u / rx, 1 - v / ry
    reach = _length(a, b)
    return min(u, v, (1 - reach) * (a * a * rx + b * b * ry) / (reach * reach))


def _length(a: float, b: float) -> float:
    # sqrt is correctly rounded on every platform; hypot is not.
    return sqrt(a * a + b * b)
