"""Writes a theme as JSON, in the form that projects use."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from math import gcd
from zlib import crc32

from .atlas import Atlas
from .model import LAYERS, Art, Look, Rule, RuleGroup, Sheet, TerrainGroup, Theme
from .picture import TILE

# Saved projects refer to these, so they never change.
TILESET_IDS = {"cave": 1, "dungeon": 2, "overworld": 3,
               "props_narrow": 4, "props_wide": 5, "props_large": 6, "meadow": 7, "mine": 8}
# Only one theme may list a sheet.
LISTS_SHEETS = "overworld"
ID_RANGE = 1_000_000

TileName = Callable[[Art], str]


def theme_text(theme: Theme, atlas: Atlas, sheets: list[tuple[Sheet, Atlas]]) -> str:
    def tile(art: Art) -> str:
        return f"{TILESET_IDS[theme.id]}:{atlas.id_of(art)}"

    sprites = {key: tile(art) for key, art in theme.entities.items()}
    for sheet, shared in sheets:
        props = sheet.side_sprites if theme.side_view else sheet.sprites
        sprites |= {key: f"{TILESET_IDS[sheet.id]}:{shared.id_of(art)}"
                    for key, art in props.items()}
    used = {look.layer for look in theme.looks} | {group.layer for group in theme.rule_groups}
    fields = {
        "id": json.dumps(theme.id),
        "name": json.dumps(theme.name),
        "tileset": json.dumps(_tileset(theme.id, atlas)),
        "layers": json.dumps([layer for layer in LAYERS if layer in used]),
        "looks": _list((json.dumps(_look(look, tile)) for look in theme.looks), 1),
        "entities": json.dumps(sprites),
        "collision": json.dumps(tile(theme.collision)),
        "terrainGroups": _list((json.dumps(_terrains(g)) for g in theme.terrain_groups), 1),
        "ruleLayers": _list(_rule_layers(theme, tile), 1),
    }
    if theme.id == LISTS_SHEETS:
        fields["spriteSheets"] = _list((json.dumps(_tileset(s.id, a)) for s, a in sheets), 1)
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in fields.items()) + "\n}\n"


def _list(items: Iterable[str], depth: int) -> str:
    """A JSON array with an item on each line."""
    indent = "  " * depth
    return "[\n" + ",\n".join(f"{indent}  {item}" for item in items) + f"\n{indent}]"


def _with_list(fields: dict[str, object], key: str, items: Iterable[str], depth: int) -> str:
    return f'{json.dumps(fields)[:-1]}, "{key}": {_list(items, depth)}}}'


def _tileset(name: str, atlas: Atlas) -> dict[str, object]:
    fields: dict[str, object] = {"id": TILESET_IDS[name], "name": name, "image": f"{name}.png",
                                 "imageSize": atlas.size, "tileSize": atlas.tile_size}
    if atlas.animations:
        fields["tiles"] = {
            index: {"animation": [{"tile": index + frame, "milliseconds": art.milliseconds}
                                  for frame in range(len(art.frames))]}
            for index, art in atlas.animations.items()
        }
    return fields


def _look(look: Look, tile: TileName) -> dict[str, object]:
    fields: dict[str, object] = {"layer": look.layer, "on": look.on, "kind": look.kind}
    if look.joins is not None:
        fields.update(joins=look.joins, outside=look.outside)
    moving = look.moving or {}
    fields["tiles"] = {
        mask: [[tile(moving.get(picture, picture)), weight]
               for picture, weight in variants if weight]
        for mask, variants in sorted(look.tiles.items())
    }
    return fields


def _terrains(group: TerrainGroup) -> dict[str, object]:
    return {key: value for key, value in asdict(group).items() if value}


def _id(*names: str) -> int:
    """Levels store the ids of optional groups, and a rule's id seeds its choices."""
    return crc32("/".join(names).encode()) % ID_RANGE


def _rule_layers(theme: Theme, tile: TileName) -> list[str]:
    ids = [_id(group.name) for group in theme.rule_groups]
    ids += [_id(group.name, rule.name) for group in theme.rule_groups for rule in group.rules]
    if len(set(ids)) != len(ids):
        raise ValueError(f"{theme.id}: two rules or groups have the same id; rename the new one")
    layers = {name: [_group(group, tile) for group in theme.rule_groups if group.layer == name]
              for name in LAYERS}
    return [_with_list({"layer": name}, "groups", groups, 2)
            for name, groups in layers.items() if groups]


def _group(group: RuleGroup, tile: TileName) -> str:
    fields: dict[str, object] = {"id": _id(group.name), "name": group.name}
    if group.optional:
        fields["optional"] = True
    rules = (json.dumps(_rule(group, rule, tile), separators=(",", ":")) for rule in group.rules)
    return _with_list(fields, "rules", rules, 3)


def _rule(group: RuleGroup, rule: Rule, tile: TileName) -> dict[str, object]:
    stamps = [{"tiles": [[tile(art), x * TILE, y * TILE] if x or y else tile(art)
                         for (x, y), art in stamp.items()]} for stamp in rule.stamps]
    # One random number decides both the chance, modulo 100, and the stamp. If the number of stamps
    # shared a factor with 100, a rare rule would never choose some of them.
    while rule.percent < 100 and gcd(len(stamps), 100) > 1:
        stamps.append(stamps[len(stamps) - len(rule.stamps)])
    optional: dict[str, object] = {
        "outside": rule.outside,
        "chance": rule.percent < 100 and rule.percent / 100,
        "spacing": rule.spacing != (1, 1) and rule.spacing,
        "phase": rule.phase != (0, 0) and rule.phase,
        "checker": rule.staggered and "rows",
        "noise": rule.noise and asdict(rule.noise),
    }
    return {"id": _id(group.name, rule.name), "name": rule.name,
            **{key: value for key, value in optional.items() if value},
            **({} if rule.stop else {"stop": False}),
            "pattern": rule.pattern, "stamps": stamps}
