#!/usr/bin/env python3
"""Makes the sample projects and their pictures from source/, with mapwright-cli."""

import argparse
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

import garden

HERE = Path(__file__).resolve().parent
SOURCE = HERE / "source"
# Twice the size on the welcome screen.
PICTURE = (232, 168)


class Builder:
    def __init__(self, cli: Path, folder: Path) -> None:
        self.cli = cli
        self.folder = folder

    def run(self, *arguments: object) -> None:
        subprocess.run([self.cli, *map(str, arguments)], cwd=self.folder, check=True)

    def painted(self, name: str, at: str, seed: int) -> None:
        """Generates a preset, paints its sketch over it, and generates around that."""
        project = f"{name}.mapwright"
        self.run("generate", SOURCE / f"{name}.mwpreset", "-o", project)
        self.run("paint", project, SOURCE / f"{name}.txt", "--at", at, "--lock", "-o", project)
        self.run("generate", project, "--seed", seed, "--rebuild", "-o", project)

    def garden(self, seed: int) -> None:
        """Opens a Tiled map, and gives it a recipe that draws in its own tiles."""
        garden.write_map(SOURCE / "garden.txt", self.folder / "garden.tmx")
        file = self.folder / "garden.mapwright"
        self.run("export", "garden.tmx", "--blocking-property", "solid", "-o", file)
        project = json.loads(file.read_text(encoding="utf-8"))
        level = project["levels"][0]
        level["name"] = "Hedge garden"
        for entry in level["layers"][-1]["paint"]:
            if isinstance(entry, dict) and "shape" in entry:
                entry["shape"] = "entity"
        level["recipe"] = json.loads((SOURCE / "garden.json").read_text(encoding="utf-8"))
        colours = list(garden.COLOURS)
        level["fill"] = {"layer": 1, "wang": {
            "tileset": project["tilesets"][0]["id"],
            "colours": {"floor": colours.index("Lawn") + 1, "wall": colours.index("Hedge") + 1}}}
        file.write_text(json.dumps(project), encoding="utf-8")
        self.run("generate", file, "--seed", seed, "-o", file)

    def publish(self, name: str, centre: tuple[int, int], cells_wide: int) -> None:
        """Copies a project that passes its checks, and a picture of the cells around `centre`."""
        project = f"{name}.mapwright"
        self.run("check", project)
        self.run("export", project, "-o", f"{name}.png")
        shutil.copyfile(self.folder / project, HERE / project)
        x, y = (cell * garden.TILE for cell in centre)
        half_width = cells_wide * garden.TILE // 2
        half_height = half_width * PICTURE[1] // PICTURE[0]
        box = (x - half_width, y - half_height, x + half_width, y + half_height)
        with Image.open(self.folder / f"{name}.png") as level:
            level.crop(box).convert("RGB").resize(PICTURE, Image.Resampling.BOX).quantize(128).save(
                HERE / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the path of mapwright-cli")
    with tempfile.TemporaryDirectory() as folder:
        builder = Builder(parser.parse_args().cli.resolve(), Path(folder))
        builder.painted("shrine", at="15,11", seed=2)
        builder.publish("shrine", centre=(21, 16), cells_wide=20)
        builder.painted("tower", at="34,6", seed=2)
        builder.publish("tower", centre=(40, 13), cells_wide=22)
        builder.painted("isle", at="0,13", seed=2)
        builder.publish("isle", centre=(11, 15), cells_wide=22)
        builder.garden(seed=2)
        builder.publish("garden", centre=(13, 9), cells_wide=22)


if __name__ == "__main__":
    main()
