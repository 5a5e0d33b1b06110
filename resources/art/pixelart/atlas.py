"""Lays tiles out in blocks that a person can read in a tile picker."""

from collections.abc import Iterable, Sequence

from PIL import Image

from .masks import BLOB_SHEET, CORNER_SHEET, EDGE_MASKS, with_sides
from .model import Look
from .picture import BLANK, TILE, Picture
from .sources import Palette

COLUMNS = 16
# Every block is as tall as a blob sheet, so blocks pack side by side on shelves.
SHELF = len(BLOB_SHEET)


class Atlas:
    def __init__(self) -> None:
        self._slots: dict[int, Picture] = {}
        self._ids: dict[Picture, int] = {}
        self._shelf_widths: list[int] = []

    @property
    def size(self) -> tuple[int, int]:
        return COLUMNS * TILE, len(self._shelf_widths) * SHELF * TILE

    def id_of(self, picture: Picture) -> int:
        return self._ids[picture]

    def add_look(self, look: Look) -> None:
        """Adds each full set in its usual arrangement, then the remaining variants."""
        for sheet in _sheets(look):
            self._add_block(sheet)
        ranks = max(map(len, look.tiles.values()))
        self.add_loose(
            variants[rank][0]
            for rank in range(ranks) for variants in look.tiles.values() if rank < len(variants)
        )

    def add_loose(self, pictures: Iterable[Picture]) -> None:
        """Adds those of the pictures that the atlas lacks."""
        new = [picture for picture in dict.fromkeys(pictures) if picture not in self._ids]
        for start in range(0, len(new), COLUMNS * SHELF):
            self._add_block(new[start:start + COLUMNS * SHELF])

    def image(self, palette: Palette) -> Image.Image:
        width, height = self.size
        rows = (
            self._slots.get(y // TILE * COLUMNS + column, BLANK).rows[y % TILE]
            for y in range(height) for column in range(COLUMNS)
        )
        data = b"".join(palette[symbol] for row in rows for symbol in row)
        return Image.frombytes("RGBA", (width, height), data)

    def _add_block(self, pictures: Sequence[Picture | None]) -> None:
        width = -(-len(pictures) // SHELF)
        origin = self._reserve(width)
        for index, picture in enumerate(pictures):
            if picture is None:
                continue
            if (picture.width, picture.height) != (TILE, TILE):
                raise ValueError("not the size of a tile:\n" + "\n".join(picture.rows))
            tile_id = origin + index // width * COLUMNS + index % width
            self._slots[tile_id] = picture
            self._ids.setdefault(picture, tile_id)

    def _reserve(self, width: int) -> int:
        """Takes columns on the first shelf with room, and gives their top left id."""
        if all(used + width > COLUMNS for used in self._shelf_widths):
            self._shelf_widths.append(0)
        shelf = next(i for i, used in enumerate(self._shelf_widths) if used + width <= COLUMNS)
        self._shelf_widths[shelf] += width
        return shelf * SHELF * COLUMNS + self._shelf_widths[shelf] - width


def _sheets(look: Look) -> list[list[Picture | None]]:
    """The look's full sets. One that mostly shares its tiles would fill a sheet with copies."""
    first = {mask: variants[0][0] for mask, variants in look.tiles.items()}
    distinct = len(set(first.values()))
    if look.kind == "edge" and distinct == len(EDGE_MASKS):
        ranks = min(map(len, look.tiles.values()))
        return [[look.tiles[mask][rank][0] for mask in EDGE_MASKS] for rank in range(ranks)]
    if look.kind == "blob" and distinct > len(CORNER_SHEET):
        return [[None if mask is None else first[mask] for row in BLOB_SHEET for mask in row]]
    if look.kind == "blob" and distinct >= len(CORNER_SHEET) - 1:
        slots = [look.tiles.get(with_sides(corners)) for corners in CORNER_SHEET]
        ranks = min(len(variants) for variants in slots if variants)
        return [[variants[rank][0] if variants else None for variants in slots]
                for rank in range(ranks)]
    return []
