"""Runs LÖVE for verify.py, and has the checks that are made only there."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image

from levels import run

HERE = Path(__file__).resolve().parent
GREEN = (0, 160, 0)


def lua_source(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f'["{k}"] = {lua_source(v)}' for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ", ".join(map(lua_source, value)) + "}"
    return "nil" if value is None else json.dumps(value)


def run_love(folder: Path, jobs: list[dict[str, Any]]) -> None:
    (folder / "jobs.lua").write_text("return " + lua_source(jobs))
    subprocess.run(["xvfb-run", "-a", "love", folder], cwd=folder, check=True)


def probe(folder: Path, jobs: list[dict[str, Any]], libraries: list[Path]) -> None:
    """Makes the folder a game of the example's files, with the probe in place of its main.lua."""
    for name in ("conf.lua", "level.lua"):
        shutil.copy(HERE.parents[1] / "examples" / "love" / name, folder)
    shutil.copy(HERE / "love_probe.lua", folder / "main.lua")
    shutil.copytree(libraries[0], folder / "sti", dirs_exist_ok=True)
    for library in libraries[1:]:
        shutil.copy(library / "bump.lua", folder)
    run_love(folder, jobs)


def write_lawn(folder: Path) -> None:
    """Writes a map of one green tile, which has magenta tiles all around it in its sheet."""
    sheet = Image.new("RGB", (48, 48), (255, 0, 255))
    sheet.paste(GREEN, (16, 16, 32, 32))
    sheet.save(folder / "lawn-sheet.png")
    (folder / "lawn.tmx").write_text(
        '<map orientation="orthogonal" width="24" height="24" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="lawn" tilewidth="16" tileheight="16">'
        '<image source="lawn-sheet.png"/></tileset><layer name="ground" width="24" height="24">'
        f'<data encoding="csv">{",".join(["5"] * 24 * 24)}</data></layer></map>')


def verify_more(cli: Path, folder: Path) -> bool:
    """Checks seams with and without extrusion, and follows every link of a world."""
    write_lawn(folder)
    jobs: list[dict[str, Any]] = []
    for pixels in "01":
        run(cli, folder, "export", "lawn.tmx", "--extrude", pixels, "-o", f"level/lawn{pixels}.lua")
        jobs += [{"name": f"lawn{pixels}-{name}", "map": f"level/lawn{pixels}.lua", "zoom": 1.5,
                  "filter": name} for name in ("nearest", "linear")]
    run(cli, folder, "generate", "quest", "-o", "quest.mapwright")
    run(cli, folder, "export", "quest.mapwright", "--preset", "love", "-o", "world/quest.world")
    run_love(folder, jobs + [{"name": "quest", "world": "world/quest.world.lua"}])

    seams = {}
    for job in jobs:
        picture = Image.open(folder / f"{job['name']}.png").convert("RGB").crop((8, 8, 500, 500))
        seams[job["name"]] = sum(pixel != GREEN for pixel in picture.getdata())
    print("Pixels of seams, by extrusion and filter:", seams)
    world = json.loads((folder / "quest.json").read_text())
    print("quest: {arrivals} of {links} links in {maps} maps lead to their cells".format(**world))
    return bool(seams["lawn0-linear"] > 0 and seams["lawn1-linear"] == seams["lawn1-nearest"] == 0
                and world["arrivals"] == world["links"] > 0)
