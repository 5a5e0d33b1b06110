"""Patches with ragged edges, such as moss, and the rules that fit them together.

A patch is decided at the corners of cells. Its rules only test that corners are inside, and are
listed with the most corners first, so the first rule that matches is the right one.
"""

from collections.abc import Callable
from dataclasses import dataclass

from .model import Cell, Condition, Rule
from .noise import blend, dither, roll, seamless
from .patterns import area, merged, stamps
from .picture import CLEAR, FAINT_SHADOW, SHADOW, SLAB, TILE, Picture, paint, tone
from .scatter import speckled
from .sources import read_drawings
from .stones import SLABS, Bond, stone_at

CORNER_CELLS = ((0, 0), (1, 0), (0, 1), (1, 1))
# By the corners inside the patch: top left 1, top right 2, bottom left 4, bottom right 8.
SHAPES = {
    15: "Middle",
    14: "Notch at top left", 13: "Notch at top right",
    11: "Notch at bottom left", 7: "Notch at bottom right",
    12: "Top edge", 3: "Bottom edge", 10: "Left edge", 5: "Right edge",
    9: "Falling diagonal", 6: "Rising diagonal",
    8: "Top left corner", 4: "Top right corner", 2: "Bottom left corner", 1: "Bottom right corner",
}
# The cells that meet at the top left corner of the cell (0, 0).
AROUND_CORNER = area(-1, -1, 0, 0)


@dataclass(frozen=True)
class Field:
    """How far each pixel of a tile lies inside a patch."""
    corners: int
    variant: int

    @property
    def seed(self) -> int:
        return self.corners * 16 + self.variant

    def depth(self, x: int, y: int, roughness: float = 1) -> float:
        """From about -1 to 1, and positive inside."""
        u, v = (min(max((value + 0.5) / TILE, 0), 1) for value in (x, y))
        level = blend(tuple(self.corners >> bit & 1 for bit in range(4)), u, v)
        ragged = 0.55 * self.noise(x, y, 8, 8, 1) + 0.35 * self.noise(x, y, 2, 2, 2)
        return 2 * level - 1 + roughness * ragged

    def noise(self, x: int, y: int, across: int, down: int, seed: int) -> float:
        return seamless(x, y, across, down, seed, self.seed)

    def speck(self, x: int, y: int) -> float:
        return roll(self.corners, self.variant, x, y)


Painter = Callable[[Field], Picture]


def disc(reach: int) -> list[Cell]:
    """The cells within about `reach` of the top left corner of the cell (0, 0)."""
    return [(x, y) for x, y in area(-reach, -reach, reach - 1, reach - 1)
            if (x + 0.5) ** 2 + (y + 0.5) ** 2 <= reach * reach]


def patch_rules(painter: Painter, corner: list[Condition], cell: list[Condition],
                outside: str = "", middles: int = 8) -> list[Rule]:
    """`corner` says when the top left corner of a cell is inside. `cell` must hold as well."""
    def rule(corners: int) -> Rule:
        tests = [(x + dx, y + dy, verb, key) for bit, (dx, dy) in enumerate(CORNER_CELLS)
                 if corners >> bit & 1 for x, y, verb, key in corner]
        count = middles if corners == 15 else 1 if corners in (6, 9) else 3
        return Rule(SHAPES[corners], merged(cell + tests),
                    stamps(painter(Field(corners, v)) for v in range(count)), outside=outside)

    return [rule(corners) for corners in SHAPES]


def cushions(field: Field) -> Picture:
    """Moss: a stain, then crumbs, and a carpet where it is thickest."""
    marks = moss_marks(field.seed)

    def height(x: int, y: int) -> float:
        return min(field.depth(x, y), 0.8) + 0.4 * field.noise(x, y, 2, 2, 5)

    def pixel(x: int, y: int) -> str:
        if height(x, y) >= 0.22:
            if height(x, y + 1) < 0.22:
                return "8"
            if marks.is_solid(x, y):
                return marks.at(x, y)
            inward = min(x, y, TILE - 1 - x, TILE - 1 - y)
            hollow = field.noise(x, y, 8, 4, 17) + min(inward, 3) * 0.3 + dither(x, y) * 0.08
            return "8" if hollow > 1.22 else "T"
        if height(x, y) < -0.3:
            return CLEAR
        return "T" if field.speck(x, y) < 0.1 else ";"

    return paint(pixel)


def creeping(field: Field) -> Picture:
    """Thin moss, through which the paving shows."""
    marks = moss_marks(field.seed)

    def is_clump(x: int, y: int) -> bool:
        clump = field.noise(x, y, 4, 4, 12) - 0.5 * (min(x, y, TILE - 1 - x, TILE - 1 - y) < 1)
        return field.depth(x, y) > 0.15 and clump + field.speck(x, y) * 0.3 > 0.25

    def pixel(x: int, y: int) -> str:
        if is_clump(x, y):
            return "U" if not is_clump(x, y - 1) and field.speck(x, y) < 0.6 else "T"
        if field.depth(x, y) + 0.2 * dither(x, y) < 0:
            return CLEAR
        return "8" if is_clump(x, y - 1) else "T" if marks.is_solid(x, y) else ";"

    return paint(pixel)


def moss_marks(seed: int) -> Picture:
    return speckled(read_drawings("clutter")["moss-marks"], 14, seed)


def bedrock(field: Field, bond: Bond = SLABS) -> Picture:
    """Flat stones that break up towards the edge."""
    def is_stone(x: int, y: int) -> bool:
        stone = stone_at(bond, field.variant, x, y)
        return not stone.is_joint and field.depth(x, y, 0.5) + (stone.luck - 0.5) * 0.8 > 0

    def pixel(x: int, y: int) -> str:
        if not is_stone(x, y):
            return SHADOW if is_stone(x, y - 1) else FAINT_SHADOW if is_stone(x - 1, y) else CLEAR
        level = 1 + (stone_at(bond, field.variant, x, y).luck > 0.5)
        return tone(SLAB, level + (not is_stone(x, y - 1)) - (field.speck(x, y) < 0.04))

    return paint(pixel)


def wash(colour: str, marks: list[Picture], roughness: float = 1, fade: float = 0.14) -> Painter:
    """One colour with a dithered edge, and marks on it."""
    def painter(field: Field) -> Picture:
        mark = marks[(field.corners + field.variant) % len(marks)]

        def pixel(x: int, y: int) -> str:
            if field.depth(x, y, roughness) + fade * dither(x, y) < 0:
                return CLEAR
            return colour if mark.at(x, y) == CLEAR else mark.at(x, y)

        return paint(pixel)

    return painter


def blades(colour: str, marks: list[Picture]) -> Painter:
    """Grass of another colour, whose edge breaks into upright strokes."""
    def painter(field: Field) -> Picture:
        mark = marks[(field.corners + field.variant) % len(marks)]

        def pixel(x: int, y: int) -> str:
            stroke = field.speck(x, (y + x % 2) // 2) - 0.5
            if field.depth(x, y, 0.7) + 0.7 * stroke < 0:
                return CLEAR
            return colour if mark.at(x, y) == CLEAR else mark.at(x, y)

        return paint(pixel)

    return painter


def over(base: Callable[[int], Picture], painter: Painter) -> Painter:
    """Paints a patch onto a tile, which `base` gives for each variant."""
    return lambda field: base(field.variant).stamped(painter(field))
