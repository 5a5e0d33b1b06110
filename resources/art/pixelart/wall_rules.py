"""The rules that raise the faces of thick walls to two cells, and darken their cores."""

from collections.abc import Callable

from .masks import BLOB_MASKS, E, N, NE, NW, S, SE, SW, W
from .masonry import Masonry, side_coping, tall_face, wall_top
from .model import Condition, Rule
from .patches import Field, Painter, over, patch_rules, wash
from .patterns import area, has, lacks, merged, stamps
from .picture import BLANK, Picture
from .rock import high_foot, high_top, variant_count

STEPS = {N: (0, -1), NE: (1, -1), E: (1, 0), SE: (1, 1),
         S: (0, 1), SW: (-1, 1), W: (-1, 0), NW: (-1, -1)}
SIDE_NAMES = {N: "north", E: "east", S: "south", W: "west"}
CORNER_NAMES = {NE: ("north-east", N | E), SE: ("south-east", S | E),
                SW: ("south-west", S | W), NW: ("north-west", N | W)}
# By the sides on which a face goes on. The most demanding comes first.
FACE_PARTS = {W | E: "middle", W: "right end", E: "left end", 0: "alone"}

# A cell with a face of any height, and the foot of a straight face that is two cells high.
FACE = has("wall") + lacks("wall", [(0, 1)])
TALL_FACE = has("wall", area(-1, -1, 1, 0)) + lacks("wall", [(0, 1)])


def tall_masonry(stone: Masonry) -> list[Rule]:
    """A wall one cell wide keeps its low face."""
    rules: list[Rule] = []
    for sides in (W | E, W, E):
        faces = [tall_face(stone, sides, v) for v in range(6 if sides == W | E else 1)]
        for row, name in enumerate(("Top", "Foot")):
            block = area(-bool(sides & W), -row, bool(sides & E), 1 - row)
            rules.append(Rule(f"{name} of a face, {FACE_PARTS[sides]}",
                              has("wall", block) + lacks("wall", [(0, 2 - row)]),
                              stamps(face.cell(0, row) for face in faces), outside="wall"))
    heights = ("", "foot", "top")
    for west, east in ((1, 1), (1, 2), (2, 1), (2, 2), (1, 0), (2, 0), (0, 1), (0, 2)):
        parts = [f"a face's {heights[height]} on the {side}"
                 for height, side in ((west, "left"), (east, "right")) if height]
        rules.append(Rule("Coping with " + " and ".join(parts),
                          merged(_beside_face(-1, west) + _beside_face(1, east)),
                          stamps([side_coping(west, east)]), outside="wall"))
    return rules


def _beside_face(x: int, height: int) -> list[Condition]:
    if height == 0:
        return []
    return (has("wall", [(0, 1), (0, height - 2), (0, 0), (x, height - 2), (x, height - 1)])
            + lacks("wall", [(x, height)]))


def rock_feet() -> list[Rule]:
    return [Rule(f"Foot of a face, {name}",
                 merged(FACE + has("wall", [STEPS[bit] for bit in (N, W, E) if bit & (sides | N)])),
                 stamps(high_foot(sides, v) for v in range(4)), outside="wall")
            for sides, name in FACE_PARTS.items()]


def rock_tops() -> list[Rule]:
    """A blob set over the cells that have rock to their south, with the fullest masks first."""
    def rule(mask: int) -> Rule:
        tops = [(0, 0)] + [step for bit, step in STEPS.items() if mask & bit]
        return Rule(_mask_name(mask),
                    merged(has("wall", [(x, y + down) for x, y in tops for down in (0, 1)])),
                    stamps(high_top(mask, v) for v in range(variant_count(mask))), outside="wall")

    return [rule(mask) for mask in sorted(BLOB_MASKS, key=lambda mask: -mask.bit_count())]


def dark_core(top: Callable[[int], Picture], painter: Painter) -> list[Rule]:
    """Fades the top of a wall away from its edges. It keeps clear of the tall faces."""
    return patch_rules(over(top, painter), has("wall", area(-2, -2, 1, 2)), [], "wall", 12)


def masonry_core(stone: Masonry, colour: str, traces: str) -> list[Rule]:
    """`traces` are the colours of the bricks that show here and there, as in Masonry.top."""
    def painter(field: Field) -> Picture:
        bricks = wall_top(Masonry(traces), field.variant)
        return wash(colour, [bricks if field.variant % 3 == 0 else BLANK], 0.6, 0.25)(field)

    return dark_core(lambda variant: wall_top(stone, variant), painter)


def _mask_name(mask: int) -> str:
    edges = [name for side, name in SIDE_NAMES.items() if not mask & side]
    notches = [name for corner, (name, sides) in CORNER_NAMES.items()
               if mask & sides == sides and not mask & corner]
    parts = [f"{kind} {', '.join(names)}"
             for kind, names in (("edge", edges), ("notch", notches)) if names]
    return "Top: " + ("; ".join(parts) or "middle")
