"""Draws the garden's tileset, and writes its map as Tiled would."""

import base64
import io
import sys
from pathlib import Path
from xml.etree import ElementTree as Xml
from zlib import crc32

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "art"))
from pixelart.sources import read_drawings, read_palette  # noqa: E402

TILE = 16
COLUMNS = 16
SIZE = (35, 23)
# The Wang colours. Each but the first has a row of the sheet, with a tile for each set of corners.
COLOURS = {"Lawn": "#6fab4d", "Path": "#e9d096", "Pond": "#2d76b2", "Hedge": "#205840"}
SYMBOLS = {":": "Path", "@": "Path", "~": "Pond"}
# The last row has lawn with flowers, and then trees.
FLOWERS = 48
TREES = 50
TREE_KINDS = 3


def row_of(colour: str) -> int:
    return list(COLOURS).index(colour) - 1


def speckle(x: int, y: int, symbols: str) -> str:
    """One of the symbols, the same for each tile so that tiles meet."""
    return symbols[crc32(f"{x % TILE},{y % TILE}".encode()) // 7 % len(symbols)]


def depth(corners: int, x: int, y: int) -> float:
    """How far a pixel is inside the colour that has these corners: above 0 inside."""
    u, v = (min(max((at + 0.5) / TILE, 0), 1) for at in (x, y))
    weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
    return sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1) - 0.36


def lawn(x: int, y: int) -> str:
    return speckle(x // 2 * 2, y, "m" * 22 + "llZ")


def path(corners: int, x: int, y: int) -> str:
    inside = depth(corners, x, y) - 0.04 * int(speckle(x, y, "012"))
    if inside > 0.1:
        return speckle(x, y, "g" * 24 + "ffh")
    return "f" if inside > 0 else "l" if inside > -0.08 else lawn(x, y)


def pond(corners: int, x: int, y: int) -> str:
    inside = depth(corners, x, y)
    if inside > 0.36:
        return speckle(x // 4 * 4, y, "r" * 20 + "s")
    if inside > 0.1:
        return "s" if depth(corners, x, y - 2) > 0.1 else "q"
    return speckle(x // 2, y // 2, "5564") if inside > -0.08 else lawn(x, y)


def hedge(corners: int, x: int, y: int) -> str:
    def is_inside(right: int, down: int) -> bool:
        return depth(corners, x + right, y + down) > 0

    if not is_inside(0, 0):
        return "l" if is_inside(-2, -2) else lawn(x, y)
    if not all(is_inside(*step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))):
        return "i"
    if not is_inside(0, 5):
        return speckle(x, y // 2, "jjjii")
    if not is_inside(0, -2) or not is_inside(-2, 0):
        return speckle(x, y, "llm")
    return speckle(x // 2, y // 2, "kkkkkjl")


def sheet() -> Image.Image:
    palette = read_palette("overworld")
    drawings = read_drawings("overworld")
    image = Image.new("RGBA", (COLUMNS * TILE, len(COLOURS) * TILE))

    def put(index: int, symbols: list[str]) -> None:
        tile = Image.frombytes("RGBA", (TILE, TILE), b"".join(palette[each] for each in symbols))
        image.alpha_composite(tile, (index % COLUMNS * TILE, index // COLUMNS * TILE))

    pixels = [(x, y) for y in range(TILE) for x in range(TILE)]
    for row, painter in enumerate((path, pond, hedge)):
        for corners in range(COLUMNS):
            put(row * COLUMNS + corners, [painter(corners, x, y) for x, y in pixels])
    for index in range(FLOWERS, TREES):
        put(index, [lawn(x, y) for x, y in pixels])
    for index, picture in enumerate(drawings["flowers"] + drawings["trees"], FLOWERS):
        put(index, [picture.at(x, y) if x < picture.width and y < picture.height else "."
                    for x, y in pixels])
    return image


def add(parent: Xml.Element, tag: str, /, **attributes: object) -> Xml.Element:
    return Xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_tileset(tiled_map: Xml.Element) -> None:
    image = sheet()
    png = io.BytesIO()
    image.save(png, "PNG")
    tileset = add(tiled_map, "tileset", firstgid=1, name="garden", tilewidth=TILE, tileheight=TILE,
                  tilecount=COLUMNS * len(COLOURS), columns=COLUMNS)
    stored = add(tileset, "image", format="png", width=image.width, height=image.height)
    add(stored, "data", encoding="base64").text = base64.b64encode(png.getvalue()).decode()
    for index in range(FLOWERS, TREES):
        add(tileset, "tile", id=index, probability=0.08)
    for index in range(row_of("Pond") * COLUMNS, TREES + TREE_KINDS):
        if index % COLUMNS and index not in range(FLOWERS, TREES):
            add(add(add(tileset, "tile", id=index), "properties"), "property",
                name="solid", type="bool", value="true")

    wang_set = add(add(tileset, "wangsets"), "wangset", name="Garden", type="corner", tile=-1)
    for name, colour in COLOURS.items():
        shown = 0 if name == "Lawn" else row_of(name) * COLUMNS + 15
        add(wang_set, "wangcolor", name=name, color=colour, tile=shown, probability=1)
    for index in range(TREES):
        corners = index % COLUMNS if index < FLOWERS else 0
        # Tiled lists the edges and corners clockwise from the top.
        colours = (index // COLUMNS + 2 if corners >> bit & 1 else 1 for bit in (1, 3, 2, 0))
        if corners or index == 0 or index >= FLOWERS:
            add(wang_set, "wangtile", tileid=index, wangid=",".join(f"0,{c}" for c in colours))


def write_map(sketch: Path, target: Path) -> None:
    """The sketch has a symbol for each corner of the cells. It is lawn beyond its right edge."""
    rows = sketch.read_text(encoding="utf-8").splitlines()
    width, height = SIZE

    def symbol(x: int, y: int) -> str:
        return rows[y][x:x + 1]

    def ground(x: int, y: int) -> int:
        corners = [SYMBOLS.get(symbol(x + bit % 2, y + bit // 2)) for bit in range(4)]
        colour = next(filter(None, corners), None)
        if colour:
            return 1 + row_of(colour) * COLUMNS + sum(1 << bit for bit in range(4) if corners[bit])
        chance = crc32(f"{x} {y}".encode()) // 7 % 14
        return 1 + (FLOWERS + chance if chance < TREES - FLOWERS else 0)

    def tree(x: int, y: int) -> int:
        return 1 + TREES + (x + y) % TREE_KINDS if symbol(x, y) == "T" else 0

    tiled_map = Xml.Element("map", version="1.10", orientation="orthogonal", width=str(width),
                            height=str(height), tilewidth=str(TILE), tileheight=str(TILE))
    add_tileset(tiled_map)
    cells = [(x, y) for y in range(height) for x in range(width)]
    for number, (name, tile_at) in enumerate((("Ground", ground), ("Trees", tree)), 1):
        layer = add(tiled_map, "layer", id=number, name=name, width=width, height=height)
        add(layer, "data", encoding="csv").text = ",".join(str(tile_at(*cell)) for cell in cells)
    x, y = next(cell for cell in cells if symbol(*cell) == "@")
    add(add(tiled_map, "objectgroup", id=3, name="Objects"), "object", id=1, type="start",
        x=x * TILE, y=y * TILE, width=TILE, height=TILE)
    Xml.ElementTree(tiled_map).write(target, encoding="UTF-8", xml_declaration=True)
