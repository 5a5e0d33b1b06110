"""Runs exports in an engine, and compares what it finds with the levels.

Usage: verify.py ENGINE MAPWRIGHT_CLI [FOLDER...]    The scripts/verify-* set it up.

An engine's probe reads the jobs in a folder. For each, it writes NAME.png with what the engine
draws, and NAME.json with these members:

  kinds     "solid", "air", "platform" and so on for each cell, row by row
  terrain   "terrain ground damage" for each cell, from the layer of terrain data
  seed      the map's seed
  ends      the player's middle after each trial, if the engine has a player

Set MAPWRIGHT_CASES to some of the cases' names to run only those, and MAPWRIGHT_KEEP to a folder to
keep the files there.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

import love_checks
from levels import CASES, Level, run, write_sources

HERE = Path(__file__).resolve().parent
# The preset, the map's extension, and another form of collision, if the engine can use one.
ENGINES = {
    "love": ("love", "lua", "layer"),
    "phaser": ("phaser", "tmj", "rectangles"),
    "excalibur": ("excalibur", "tmx", "rectangles"),
    "melonjs": ("melonjs", "tmj", "rectangles"),
    "pytmx": ("tiled", "tmx", "rectangles"),
}
# Translucent art rounds differently in each renderer.
COLOUR_TOLERANCE = 3


def probe(engine: str, folder: Path, jobs: list[dict[str, Any]], libraries: list[Path]) -> None:
    (folder / "jobs.json").write_text(json.dumps(jobs))
    if engine == "love":
        love_checks.probe(folder, jobs, libraries)
    elif engine == "pytmx":
        subprocess.run([sys.executable, HERE / "pytmx_probe.py", folder], check=True,
                       env={**os.environ, "PYTHONPATH": str(libraries[0].parent)})
    else:
        subprocess.run(["node", HERE / "browser.mjs", engine, folder], check=True)


def faults_in(level: Level, found: dict[str, Any], picture: Image.Image) -> list[str]:
    faults = []
    drawn = picture.convert("RGB").crop((0, 0, *level.picture.size))
    wrong = sum(max(pixel) > COLOUR_TOLERANCE
                for pixel in ImageChops.difference(drawn, level.picture).getdata())
    if wrong:
        faults.append(f"{wrong} pixels differ from the PNG export")
    answers = {"kinds": level.kind, "terrain": level.terrain_data}
    if "bump" in found:
        answers["bump"] = level.kind
    for member, answer in answers.items():
        cells = [(cell, value, answer(*cell))
                 for cell, value in zip(level.cells(), found[member], strict=True)
                 if value != answer(*cell)]
        if cells:
            faults.append("{}: {} cells are wrong; {} has {!r}, not {!r}".format(
                member, len(cells), *cells[0]))
    if found.get("seed") != level.seed:
        faults.append(f"the seed is {found.get('seed')!r}, not {level.seed!r}")
    for trial, end in zip(level.trials(), found["ends"], strict=True) if "ends" in found else []:
        if max(abs(a - b) for a, b in zip(end, trial["end"])) > 1:
            faults.append(f"the player ends at {end} in {trial}")
    return faults


def verify(engine: str, cli: Path, folder: Path, libraries: list[Path]) -> bool:
    preset, extension, other_collision = ENGINES[engine]
    write_sources(folder)
    wanted = os.environ.get("MAPWRIGHT_CASES", "").split()
    levels, jobs = {}, []
    for case in (case for case in CASES if not wanted or case.name in wanted):
        level = levels[case.name] = Level(cli, folder, case)
        path = f"level/{case.name}.{extension}"
        options = [word.replace("OTHER", other_collision) for word in case.options]
        run(cli, folder, "export", level.project.name, "--preset", preset, *options, "-o", path)
        jobs.append({"name": case.name, "map": path, "columns": level.columns, "rows": level.rows,
                     "trials": level.trials()})
    probe(engine, folder, jobs, libraries)

    passes = True
    for name, level in levels.items():
        found = json.loads((folder / f"{name}.json").read_text())
        faults = faults_in(level, found, Image.open(folder / f"{name}.png"))
        print(f"{name}: " + ("; ".join(faults) or f"the picture, {level.columns * level.rows} "
                             f"cells and {len(found.get('ends', []))} trials are right"))
        passes = passes and not faults
    if engine == "love" and not wanted:
        passes = love_checks.verify_more(cli, folder) and passes
    return passes


def main() -> int:
    engine, cli, *libraries = sys.argv[1:]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(os.environ.get("MAPWRIGHT_KEEP", temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        os.environ["XDG_DATA_HOME"] = temporary
        passes = verify(engine, Path(cli).resolve(), folder,
                        [Path(library).resolve() for library in libraries])
    print("Passed." if passes else "Failed.")
    return 0 if passes else 1


if __name__ == "__main__":
    sys.exit(main())
