"""Does the jobs that verify.py describes with pytmx and pygame. Usage: pytmx_probe.py FOLDER"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
# Neither has type annotations that mypy could find.
pygame = import_module("pygame")
pytmx = import_module("pytmx")

LAYERS = {"collision": "solid", "collision_platforms": "platform", "zone_ladders": "ladder",
          "zone_water": "water", "zone_deadly": "deadly"}


def draw(tmx: Any) -> Any:
    surface = pygame.Surface((tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight))
    for layer in tmx.visible_layers:
        if isinstance(layer, pytmx.TiledTileLayer):
            placed = [(image, x * tmx.tilewidth, (y + 1) * tmx.tileheight - image.get_height())
                      for x, y, image in layer.tiles()]
        else:
            placed = [(pygame.transform.scale(item.image, (int(item.width), int(item.height))),
                       item.x, item.y) for item in layer if item.image]
        for image, x, y in placed:
            image.set_alpha(round(255 * float(layer.opacity)))
            surface.blit(image, (x + layer.offsetx, y + layer.offsety))
    return surface


def kind_at(tmx: Any, x: int, y: int) -> str:
    middle = ((x + 0.5) * tmx.tilewidth, (y + 0.5) * tmx.tileheight)
    for name, kind in LAYERS.items():
        layer = tmx.layernames.get(name, [])
        if (layer.data[y][x] if isinstance(layer, pytmx.TiledTileLayer) else
                any(pygame.Rect(box.x, box.y, box.width, box.height).collidepoint(middle)
                    for box in layer)):
            return kind
    return "air"


def terrain_at(tmx: Any, x: int, y: int) -> str:
    data = tmx.get_tile_properties_by_gid(tmx.get_layer_by_name("terrain_data").data[y][x])
    return "{terrain} {ground} {damage}".format(**data) if data else ""


def main() -> None:
    folder = Path(sys.argv[1])
    pygame.display.set_mode((1, 1), depth=32)
    for job in json.loads((folder / "jobs.json").read_text()):
        tmx = pytmx.load_pygame(str(folder / job["map"]))
        pygame.image.save(draw(tmx), folder / f"{job['name']}.png")
        cells = [(x, y) for y in range(job["rows"]) for x in range(job["columns"])]
        (folder / f"{job['name']}.json").write_text(json.dumps({
            "kinds": [kind_at(tmx, *cell) for cell in cells],
            "terrain": [terrain_at(tmx, *cell) for cell in cells],
            "seed": tmx.properties.get("mapwright_seed")}))


if __name__ == "__main__":
    main()
