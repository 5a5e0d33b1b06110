"""Puts each released tile where the ledger has it, and new tiles below those."""

from itertools import count

from PIL import Image

from .ledger import Ledger
from .model import Animation, Art, Cell, frames_of
from .picture import Picture, blank
from .sources import Palette

# The names of tiles that should stay together in a tile picker, by their place in the block.
Block = dict[Cell, str]


class Atlas:
    def __init__(self, named: dict[str, Art], released: Ledger, columns: int) -> None:
        self.ledger: Ledger = {}
        self.columns = columns
        self._named = named
        first = frames_of(next(iter(named.values())))[0]
        self.tile_size = first.width, first.height
        self._slots: dict[int, Picture] = {}
        self._ids: dict[Art, int] = {}
        for index, name in released.items():
            if name not in named:
                raise ValueError(f"tile {index} was released as '{name}', which nothing draws now")
            self._put(index, name)
        # Gaps among the released tiles stay blank, since a project may have stamped them.
        self._first_free = self._rows * columns

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.tile_size[0], self._rows * self.tile_size[1]

    @property
    def animations(self) -> dict[int, Animation]:
        arts = ((index, self._named[name]) for index, name in sorted(self.ledger.items()))
        return {index: art for index, art in arts if isinstance(art, Animation)}

    def id_of(self, art: Art) -> int:
        return self._ids[art]

    def add(self, block: Block) -> None:
        """Adds those of the block's tiles that the atlas lacks, in the first gap that fits."""
        first_places = {self._named[name]: at for at, name in reversed(block.items())}
        new = {at: block[at] for art, at in first_places.items() if art not in self._ids}
        if not new:
            return
        left, top = min(x for x, _ in new), min(y for _, y in new)
        stride = max(len(frames_of(self._named[name])) for name in new.values())
        width = (max(x for x, _ in new) - left + 1) * stride
        steps = {(y - top) * self.columns + (x - left) * stride: name
                 for (x, y), name in new.items()}
        origin = next(
            index for index in count(self._first_free)
            if index % self.columns + width <= self.columns and not any(
                index + step + frame in self._slots for step in steps for frame in range(stride)))
        for step, name in steps.items():
            self._put(origin + step, name)

    def image(self, palette: Palette) -> Image.Image:
        width, height = self.tile_size
        empty = blank(width, height)
        rows = (
            self._slots.get(y // height * self.columns + column, empty).rows[y % height]
            for y in range(self.size[1]) for column in range(self.columns)
        )
        data = b"".join(palette[symbol] for row in rows for symbol in row)
        return Image.frombytes("RGBA", self.size, data)

    @property
    def _rows(self) -> int:
        return max(self._slots, default=-1) // self.columns + 1

    def _put(self, index: int, name: str) -> None:
        """An animation's frames follow it in the same row, as Godot requires."""
        for slot, picture in enumerate(frames_of(self._named[name]), index):
            if (picture.width, picture.height) != self.tile_size:
                raise ValueError(f"'{name}' is not the size of a tile")
            if slot in self._slots or slot // self.columns != index // self.columns:
                raise ValueError(f"'{name}' has no room at tile {slot}")
            self._slots[slot] = picture
        self.ledger[index] = name
        self._ids.setdefault(self._named[name], index)
