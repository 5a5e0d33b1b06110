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
    # Pixels given up on the north and the south side to a face seen from the front.
    north_face: int = 0
    south_face: int = 0

    def depth(self, x: int, y: int) -> float:
        """How far the pixel's centre lies inside the outline; negative outside it."""
        return min(self._corner_depth(x, y, *corner) for corner in CORNERS) - self.inset

    def facing(self, x: int, y: int) -> float:
        """Positive where the nearest outline faces the light, negative where it faces away."""
        return self.depth(x + 1, y + 1) - self.depth(x - 1, y - 1)

    def _corner_depth(self, x: int, y: int, corner: int, vertical: int, lateral: int) -> float:
        u = x + 0.5 if lateral == W else TILE - x - 0.5
        v = y + 0.5 - self.north_face if vertical == N else TILE - y - 0.5 - self.south_face
        if self.mask & corner:
            return TILE
        if self.mask & vertical and self.mask & lateral:
            return _length(max(u, 0), max(v, 0)) - int(self.profiles[0][0])
        u -= self._wobble(lateral, y)
        v -= self._wobble(vertical, x)
        if self.mask & vertical:
            return u
        if self.mask & lateral:
            return v
        return self._rounded(u, v)

    def _rounded(self, u: float, v: float) -> float:
        # A corner may use the whole tile, unless it shares its side with another corner.
        height = TILE - self.north_face - self.south_face
        rx = min(self.radius, TILE if self.mask & (E | W) else TILE / 2)
        ry = min(self.radius, height if self.mask & (N | S) else height / 2)
        if u >= rx or v >= ry or not self.radius:
            return min(u, v)
        a, b = 1 - u / rx, 1 - v / ry
        reach = _length(a, b)
        return min(u, v, (1 - reach) * (a * a * rx + b * b * ry) / (reach * reach))

    def _wobble(self, side: int, along: int) -> int:
        choice = self.mask // 3 + side.bit_length() // 2 + self.variant
        return int(self.profiles[choice % len(self.profiles)][min(max(along, 0), TILE - 1)])


def _length(a: float, b: float) -> float:
    # sqrt is correctly rounded on every platform; hypot is not.
    return sqrt(a * a + b * b)
