"""What a theme is made of, before its pictures have tile ids."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .picture import Picture


@dataclass(frozen=True)
class Animation:
    frames: tuple[Picture, ...]
    milliseconds: int


Art = Picture | Animation
# A variant of weight 0 is in the atlas for old projects, but the look does not use it.
Variants = list[tuple[Picture, int]]
Tiles = dict[int, Variants]
Terrains = list[str] | dict[str, list[str]]
Cell = tuple[int, int]
# A cell relative to the rule's own, "is" or "not", and a terrain or a group.
Condition = tuple[int, int, str, str]
Stamp = dict[Cell, Art]

# Bottom first. A cell has one ground and one feature, so each kind needs only one layer.
LAYERS = ("background", "floor", "surface", "features", "shadows", "walls", "ornaments")


@dataclass(frozen=True)
class Look:
    # Part of the names of its tiles in the ledger.
    name: str
    layer: str
    on: Terrains
    kind: Literal["single", "edge", "blob"]
    tiles: Tiles
    joins: Terrains | None = None
    outside: bool = False
    # What the look shows in place of some of its pictures.
    moving: dict[Picture, Animation] | None = None


@dataclass(frozen=True)
class Noise:
    seed: int
    scale: float
    threshold: float
    octaves: int = 2


@dataclass(frozen=True)
class TerrainGroup:
    name: str
    terrains: tuple[str, ...]
    noise: Noise | None = None


@dataclass(frozen=True)
class Rule:
    # Unique in its group. The rule's id and the names of its tiles come from it.
    name: str
    pattern: list[Condition]
    stamps: list[Stamp]
    percent: int = 100
    spacing: Cell = (1, 1)
    phase: Cell = (0, 0)
    # Shifts every other row of the spacing by one cell.
    staggered: bool = False
    noise: Noise | None = None
    outside: str = ""
    stop: bool = True


@dataclass(frozen=True)
class RuleGroup:
    name: str
    layer: str
    rules: list[Rule]
    optional: bool = False


@dataclass(frozen=True)
class Theme:
    id: str
    name: str
    looks: list[Look]
    # The sprites of one cell. Larger ones are in the shared sheets.
    entities: dict[str, Art]
    # Marks blocked cells in an export's collision layer.
    collision: Picture
    terrain_groups: list[TerrainGroup]
    # Within a layer, the first is on top.
    rule_groups: list[RuleGroup]
    side_view: bool = False


@dataclass(frozen=True)
class Sheet:
    """Prop sprites of one size, which all themes share."""
    id: str
    sprites: dict[str, Art]
    # The same props in side view.
    side_sprites: dict[str, Art]


def all_but(*terrains: str) -> Terrains:
    return {"allBut": list(terrains)}


def weighted(pictures: Iterable[Picture], weight: int = 1) -> Variants:
    return [(picture, weight) for picture in pictures]


def frames_of(art: Art) -> tuple[Picture, ...]:
    return art.frames if isinstance(art, Animation) else (art,)
