"""The levels that the engines are checked on, and what an engine must find in them.

The answers come from the project file and from the text and PNG exports, and not from the map.
"""

import json
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

from PIL import Image, ImageDraw

CELL = 16
LARGEST_SEED = str(2**64 - 1)
SIDE_KINDS = {"#": "solid", "^": "solid", "-": "platform", "H": "ladder", "~": "water",
              "x": "deadly"}
STEPS = {"left": (-1, 0), "up": (0, -1), "right": (1, 0), "down": (0, 1)}
EVERY_KIND = """\
########################
#......................#
#......................#
#..........H...........#
#...----...H.....--..>.#
#..........H.....--.####
#..........H...........#
#.@....$...H...........#
########xx####~~~##..###
##############~~~##..###
###################..###
"""


@dataclass
class Case:
    name: str
    # The words of the command that makes the project.
    source: list[str]
    # Export options. OTHER stands for the engine's second form of collision.
    options: list[str] = field(default_factory=list)


def generated(name: str, seed: str, *more: str) -> list[str]:
    return ["generate", name, "--size", "48x32", "--seed", seed, *more]


CASES = [
    Case("cave", generated("cave", LARGEST_SEED)),
    Case("crypt", generated("crypt", "3"), ["--extrude", "1", "--encoding", "base64"]),
    Case("kingdom", generated("kingdom", "7"), ["--collision", "OTHER", "--encoding", "zlib"]),
    Case("corners", generated("cave", "3", "--theme", "corners.tsx", "--terrain", "wall=rock",
                              "--terrain", "floor=sand"), ["--extrude", "2"]),
    Case("mines", generated("mines", "2")),
    Case("kinds", ["export", "kinds.txt", "--view", "side"]),
    Case("kinds-other", ["export", "kinds.txt", "--view", "side"], ["--collision", "OTHER"]),
]


def write_sources(folder: Path) -> None:
    """Writes the text map, and a Wang set of corners, whose layer lies half a cell off the grid."""
    (folder / "kinds.txt").write_text(EVERY_KIND)
    sheet = Image.new("RGB", (4 * CELL, 4 * CELL))
    tiles = ""
    for index in range(16):
        colours = [1 + (index >> corner & 1) for corner in range(4)]
        for colour, (x, y) in zip(colours, [(8, 0), (8, 8), (0, 8), (0, 0)]):
            left, top = index % 4 * CELL + x, index // 4 * CELL + y
            ImageDraw.Draw(sheet).rectangle((left, top, left + 7, top + 7),
                                            (100 * colour, 10 * index, 8 * x + y))
        wang_id = ",".join(f"0,{colour}" for colour in colours)
        tiles += f'<wangtile tileid="{index}" wangid="{wang_id}"/>'
    sheet.save(folder / "corners.png")
    (folder / "corners.tsx").write_text(
        '<tileset name="corners" tilewidth="16" tileheight="16"><image source="corners.png"/>'
        '<wangsets><wangset name="ground" type="corner"><wangcolor name="rock" color="#640000"/>'
        f'<wangcolor name="sand" color="#c80000"/>{tiles}</wangset></wangsets></tileset>')


def run(cli: Path, folder: Path, *words: str) -> None:
    subprocess.run([cli, *words], cwd=folder, check=True, stdout=subprocess.DEVNULL)


class Level:
    """Makes a case's project, in which each terrain has the field `damage`, equal to its id."""

    def __init__(self, cli: Path, folder: Path, case: Case) -> None:
        self.project = folder / f"{case.name}.mapwright"
        run(cli, folder, *case.source, "-o", self.project.name)
        data = json.loads(self.project.read_text())
        for terrain in data["terrains"]:
            terrain["fields"] = [{"name": "damage", "type": "int", "value": terrain["id"]}]
        self.project.write_text(json.dumps(data))
        for extension in ("txt", "png"):
            run(cli, folder, "export", self.project.name, "-o", f"answer-{case.name}.{extension}")

        level = data["levels"][0]
        self.columns, self.rows = level["size"]
        self.seed = dict(zip(case.source, case.source[1:])).get("--seed")
        self.is_side_view = level.get("movement", {}).get("view") == "side"
        self.text = (folder / f"answer-{case.name}.txt").read_text().split("\n")
        self.terrains = {terrain["character"]: terrain for terrain in data["terrains"]}
        self.layer = next(layer for layer in level["layers"] if layer["kind"] == "terrain")
        self.picture = self.read_picture(folder / f"answer-{case.name}.png")

    def read_picture(self, path: Path) -> Image.Image:
        """Returns the level's own cells on black. Shifted layers give the PNG a margin."""
        drawn = Image.open(path).convert("RGBA")
        picture = Image.alpha_composite(Image.new("RGBA", drawn.size, "black"), drawn)
        margin = 0 if drawn.width == self.columns * CELL else CELL // 2
        return picture.convert("RGB").crop(
            (margin, margin, margin + self.columns * CELL, margin + self.rows * CELL))

    def cells(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.rows) for x in range(self.columns))

    def stored(self, part: str, x: int, y: int) -> Any:
        """Returns the terrain of the cell's "ground" or "features", or None."""
        rows = dict(enumerate(self.layer.get("base", {}).get(part, [])))
        rows.update({row["y"]: row.get(part, "") for row in self.layer.get("paint", [])
                     if isinstance(row, dict)})
        return self.terrains.get(rows.get(y, "")[x:x + 1])

    def terrain_data(self, x: int, y: int) -> str:
        """Returns "terrain ground damage", or "" for an empty cell."""
        ground = self.stored("ground", x, y)
        top = self.stored("features", x, y) or ground
        return f"{top['key']} {ground['key']} {top['id']}" if top else ""

    def kind(self, x: int, y: int) -> str:
        if not (0 <= x < self.columns and 0 <= y < self.rows):
            return "outside"
        character = self.text[y][x:x + 1] or " "
        if not self.is_side_view:
            return "solid" if character in "#~^x " else "air"
        if character not in self.terrains:
            # An entity hides its cell's terrain in the text.
            top = self.stored("features", x, y) or self.stored("ground", x, y)
            character = top["character"] if top else " "
        return SIDE_KINDS.get(character, "air")

    def trials(self) -> list[dict[str, Any]]:
        """Returns runs of the example's player: where it starts, with which speed and key, and the
        middle of the player at the end. The player is 12 pixels wide and high."""
        def trial(kinds: list[str], step: tuple[int, int], start: int, end: float,
                  **more: Any) -> list[dict[str, Any]]:
            for x, y in self.cells():
                if kinds == [self.kind(x + n * step[0], y + n * step[1])
                             for n in range(len(kinds))]:
                    def middle(n: float) -> list[float]:
                        return [(x + n * step[0] + 0.5) * CELL, (y + n * step[1] + 0.5) * CELL]
                    return [{"start": middle(start), "end": middle(end), "speed": 0, "key": None,
                             "frames": 20, **more}]
            return []

        gap = 2 / CELL
        if not self.is_side_view:
            return [found for key, step in STEPS.items()
                    for found in trial(["air", "air", "solid"], step, 0, 1 + gap, key=key)]
        # The player jumps up through a platform and lands on it, falls, holds a ladder and dives.
        return (trial(["air", "air", "platform", "air"], (0, 1), 3, 1 + gap, speed=-290, frames=50)
                + trial(["air", "air", "solid"], (0, 1), 0, 1 + gap)
                + trial(["ladder", "ladder"], (0, 1), 0, 0)
                + trial(["water", "water", "solid"], (0, 1), 0, 1 + gap, key="down"))
