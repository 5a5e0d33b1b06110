"""What a theme is made of, before its pictures have tile ids."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .picture import Picture

Variants = list[tuple[Picture, int]]
Tiles = dict[int, Variants]
Terrains = list[str] | dict[str, list[str]]

# Bottom first. A cell has one ground and one feature, so each kind needs only one layer.
LAYERS = ("floor", "surface", "features", "shadows", "walls")


@dataclass(frozen=True)
class Look:
    layer: str
    on: Terrains
    kind: Literal["single", "edge", "blob"]
    tiles: Tiles
    joins: Terrains | None = None
    outside: bool = False


@dataclass(frozen=True)
class Theme:
    id: str
    name: str
    looks: list[Look]
    entities: dict[str, Picture]
    # Marks blocked cells in an export's collision layer.
    collision: Picture


def all_but(*terrains: str) -> Terrains:
    return {"allBut": list(terrains)}


def weighted(pictures: Iterable[Picture], weight: int = 1) -> Variants:
    return [(picture, weight) for picture in pictures]
