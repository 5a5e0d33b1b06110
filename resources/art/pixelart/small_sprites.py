"""Makes the sheets that replace a theme's sprites on levels with small tiles."""

from PIL import Image

from .atlas import Atlas
from .model import Theme, frames_of
from .sources import read_drawings, read_palette

SIDE = 8


def small_sheet(theme: Theme, atlas: Atlas) -> Image.Image:
    """Has each sprite in the same column and row as `atlas`, and is otherwise blank."""
    drawings = read_drawings("small_sprites")
    palette = read_palette(theme.id)
    is_side_view = "hero_jump" in theme.entities
    sheet = Image.new("RGBA", (atlas.columns * SIDE, atlas.size[1] // atlas.tile_size[1] * SIDE))
    for key, art in theme.entities.items():
        frames = drawings.get(f"side/{key}" if is_side_view else key) or drawings[key]
        for frame in range(len(frames_of(art))):
            rows = frames[frame % len(frames)].rows
            data = b"".join(palette[symbol] for row in rows for symbol in row)
            y, x = divmod(atlas.id_of(art) + frame, atlas.columns)
            sheet.paste(Image.frombytes("RGBA", (SIDE, SIDE), data), (x * SIDE, y * SIDE))
    return sheet
