"""Names the tiles of a theme or a sheet by their meaning, and makes the atlas."""

from collections.abc import Iterator

from .atlas import Atlas, Block
from .ledger import read_ledger
from .model import Art, Cell, Sheet, Theme

THEME_COLUMNS = 16
SHEET_COLUMNS = 4

Named = dict[Cell, tuple[str, Art]]


def theme_atlas(theme: Theme) -> Atlas:
    return _atlas(theme.id, list(_theme_blocks(theme)), THEME_COLUMNS)


def sheet_atlas(sheet: Sheet) -> Atlas:
    side = {f"{key}/side": art for key, art in sheet.side_sprites.items()}
    return _atlas(sheet.id, list(_sprite_blocks(sheet.sprites | side)), SHEET_COLUMNS)


def _atlas(tileset: str, blocks: list[Named], columns: int) -> Atlas:
    named = {name: art for block in blocks for name, art in block.values()}
    if len(named) != sum(map(len, blocks)):
        raise ValueError(f"{tileset}: two looks or rules have the same name")
    try:
        atlas = Atlas(named, read_ledger(tileset), columns)
        for block in blocks:
            names: Block = {at: name for at, (name, _) in block.items()}
            atlas.add(names)
    except ValueError as error:
        raise ValueError(f"{tileset}: {error}") from None
    return atlas


def _sprite_blocks(sprites: dict[str, Art]) -> Iterator[Named]:
    for key, art in sprites.items():
        yield {(0, 0): (f"sprite/{key}", art)}


def _theme_blocks(theme: Theme) -> Iterator[Named]:
    yield from _sprite_blocks(theme.entities | {"collision": theme.collision})
    for look in theme.looks:
        for mask, variants in sorted(look.tiles.items()):
            for rank, (picture, _) in enumerate(variants):
                name = f"{look.name}/{mask}/{rank}"
                yield {(0, 0): (name, picture)}
                if look.moving and picture in look.moving:
                    yield {(0, 0): (f"{name}/moving", look.moving[picture])}
    for group in theme.rule_groups:
        for rule in group.rules:
            for rank, stamp in enumerate(rule.stamps):
                name = f"{group.name}/{rule.name}/{rank}"
                yield {(x, y): (f"{name}/{x},{y}" if x or y else name, art)
                       for (x, y), art in stamp.items()}
