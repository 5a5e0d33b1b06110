"""Water, with its shore inside the water cell."""

from dataclasses import dataclass, replace

from .contour import STRAIGHT, Contour
from .masks import BENDS, BLOB_MASKS, INSIDE, RUNS, SE, SW
from .model import Animation, Tiles, weighted
from .noise import dither, pick, waves
from .picture import CLEAR, TILE, Picture, paint, tone
from .stones import COLUMNS, RIPPLES, stone_at

ROLLING = ("1122222111111111", "1111111122222211", "1122233322221111", "1112222222222111")
# How far the surf lies from the waterline in each frame.
SURF = (2.0, 3.0, 3.8, 2.8)
WAVE_TIME = 320


@dataclass(frozen=True)
class Shore:
    # Colours from the waterline inward, a pixel each. The last one is open water.
    water: str
    # Colours of a ripple and of its crest.
    ripple: str
    # The north bank's face: its colours from dark to light, and its height.
    bank: str
    bank_height: int
    # The land's edge: a texture, and its width.
    rim: Picture
    rim_width: float
    inset: float
    radius: float
    profiles: tuple[str, ...] = STRAIGHT
    # The colour that parts a raised rim from the floor.
    outline: str = CLEAR
    # The colour of a line of foam that rolls in and out, if there is one.
    surf: str = ""
    # The colour of a net of light on open water, if there is one.
    glints: str = ""
    # The height of the bank above a narrow stream, if that is lower.
    stream_bank: int = TILE


def water(shore: Shore, ripples: list[Picture]) -> tuple[Tiles, dict[Picture, Animation]]:
    """The still tiles, and the animations of those that have surf or glints."""
    tiles: Tiles = {}
    moving: dict[Picture, Animation] = {}
    for mask in BLOB_MASKS:
        count = len(shore.profiles) if mask in (*RUNS, *BENDS, 0) else 1
        tiles[mask] = weighted(_tile(shore, mask, variant, 0) for variant in range(count))
        for variant, (still, _) in enumerate(tiles[mask]):
            frames = tuple(_tile(shore, mask, variant, step) for step in range(len(SURF)))
            if len(set(frames)) > 1:
                moving[still] = Animation(frames, WAVE_TIME)
    calm = tiles[INSIDE][0][0]
    rippled = (calm.stamped(ripple.recoloured("67", shore.ripple)) for ripple in ripples)
    tiles[INSIDE] = [(calm, 1), *weighted(rippled, 0)]
    return tiles, moving


def wavelets(count: int, faint: str, bright: str) -> list[Animation]:
    """Crests that rise, spread and fade, each at its own time and place."""
    shapes = (("..bb...", "......."), (".baab..", "b....b."), ("..bab..", "bb...bb"), (".", "."))

    def frame(seed: int, step: int) -> Picture:
        tile = paint(lambda x, y: CLEAR)
        for crest in range(1 + seed % 2):
            shape = Picture(shapes[(step + seed + crest * 2) % 4]).recoloured("ab", bright + faint)
            tile = tile.stamped(shape, pick(10, seed, crest), crest * 7 + pick(7, seed, crest, 1))
        return tile

    return [Animation(tuple(frame(seed, step) for step in range(4)), WAVE_TIME)
            for seed in range(count)]


def _tile(shore: Shore, mask: int, variant: int, step: int) -> Picture:
    surf = SURF[step]
    bank = shore.bank_height if mask & (SE | SW) else min(shore.bank_height, shore.stream_bank)
    edge = Contour(mask, shore.inset, shore.radius, shore.profiles, variant)

    def pixel(x: int, y: int) -> str:
        depth = edge.depth(x, y)
        if depth < -shore.rim_width - 1:
            return CLEAR
        if depth < -shore.rim_width:
            return shore.outline
        if depth < 0:
            return shore.rim.at(x, y)
        drop = next((d for d in range(bank) if edge.depth(x, y - d - 1) < 0), bank)
        afloat = replace(edge, north=bank).depth(x, y)
        if afloat < 0:
            stone = stone_at(COLUMNS, variant, x, y)
            level = len(shore.bank) * (0.85 - 0.6 * drop / bank)
            return tone(shore.bank, level + stone.light * 0.8 - stone.is_joint * 1.5)
        depth = max(min(depth, afloat), 0)
        if shore.surf and abs(depth - surf) < 0.55 and waves(x, y, 4, 4, 3) > surf * 0.3 - 1.2:
            return shore.surf
        if shore.glints and depth > 4 and stone_at(RIPPLES, step, x, y).is_joint:
            return shore.glints
        return tone(shore.water, depth + (dither(x, y) * 0.5 if depth > 2 else 0))

    return paint(pixel)
