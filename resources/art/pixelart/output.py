"""Turns a theme into its atlas image and its JSON file, in the form that projects use."""

import json
from collections.abc import Callable

from PIL import Image

from .atlas import Atlas
from .model import LAYERS, Look, Theme
from .picture import TILE, Picture
from .sources import read_palette

# Saved projects refer to these, so they never change.
TILESET_IDS = {"cave": 1, "dungeon": 2, "overworld": 3}


def render(theme: Theme) -> tuple[Image.Image, str]:
    atlas = Atlas()
    # Entities come first, so that their ids stay put when a terrain gains a variant.
    atlas.add_loose([*theme.entities.values(), theme.collision])
    for look in theme.looks:
        atlas.add_look(look)
    return atlas.image(read_palette()), _theme_text(theme, atlas)


def _theme_text(theme: Theme, atlas: Atlas) -> str:
    width, height = atlas.size
    tileset = {
        "id": TILESET_IDS[theme.id], "name": theme.id, "image": f"{theme.id}.png",
        "imageSize": [width, height], "tileSize": [TILE, TILE],
    }

    def tile(picture: Picture) -> str:
        return f"{TILESET_IDS[theme.id]}:{atlas.id_of(picture)}"

    looks = ",\n".join(f"    {json.dumps(_look_object(look, tile))}" for look in theme.looks)
    used = {look.layer for look in theme.looks}
    fields = {
        "id": json.dumps(theme.id),
        "name": json.dumps(theme.name),
        "tileset": json.dumps(tileset),
        "layers": json.dumps([layer for layer in LAYERS if layer in used]),
        "looks": f"[\n{looks}\n  ]",
        "entities": json.dumps({name: tile(p) for name, p in theme.entities.items()}),
        "collision": json.dumps(tile(theme.collision)),
    }
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in fields.items()) + "\n}\n"


def _look_object(look: Look, tile: Callable[[Picture], str]) -> dict[str, object]:
    fields: dict[str, object] = {"layer": look.layer, "on": look.on, "kind": look.kind}
    if look.joins is not None:
        fields.update(joins=look.joins, outside=look.outside)
    fields["tiles"] = {
        mask: [[tile(picture), weight] for picture, weight in variants]
        for mask, variants in sorted(look.tiles.items())
    }
    return fields
