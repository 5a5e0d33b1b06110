"""Measures Mapwright beside its peers and prints Markdown tables. Run it through scripts/bench."""

import argparse
import base64
import json
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
SIDE = 2048


@dataclass
class Cost:
    seconds: float
    megabytes: float


def cost_of(*command: object, runs: int = 3) -> Cost:
    """The median wall time and the peak memory of a whole process."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        # A child's peak starts at its parent's size, so a small program has to start it.
        process = subprocess.run(["/usr/bin/time", "--quiet", "-f", "%M", *map(str, command)],
                                 stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        times.append(time.perf_counter() - start)
        # Exit 1 is a verdict on the level.
        if process.returncode not in (0, 1):
            sys.exit(f"{command} failed: {process.stderr}")
    return Cost(statistics.median(times), int(process.stderr.split()[-1]) / 1024)


def output_of(*command: object) -> str:
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, text=True,
                          check=True).stdout


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def race(work: str, ours: float, peer: str, theirs: float, target: str) -> None:
    """The times are in milliseconds."""
    row(work, f"{ours:.0f} ms; {peer} {theirs:.0f} ms", f"{theirs / ours:.1f}× faster", target)


def bench_core(programs: Path, example: Path, graph: Path | str) -> None:
    ours = json.loads(output_of(programs / "core-bench", example, "cave.bin", graph))
    race("Cave 2048²", ours["cave"], "a plain loop", ours["plain cave"], "30×")
    if not ours["lua cave is equal"]:
        sys.exit("cave.lua gives other cells than cave")
    row("The same cave from `examples/scripts/cave.lua`",
        f"{ours['lua cave']:.0f} ms; `cave` {ours['cave']:.0f} ms",
        f"{ours['lua cave'] / ours['cave']:.0f}× slower", "none")

    labelled = json.loads(output_of(sys.executable, ROOT / "tests/bench/label_peer.py", "cave.bin"))
    if labelled["count"] != ours["region count"]:
        sys.exit("SciPy counts other regions than we do")
    race("Its regions", ours["regions"], "`scipy.ndimage.label`", labelled["milliseconds"], "3×")

    runs = json.loads(output_of("node", ROOT / "tests/bench/wfc_peer.js", example))
    race(f"`wfc` 128², {ours['wfc failures']} failed of 25", ours["wfc"], "`wavefunctioncollapse`",
         statistics.median(run["milliseconds"] for run in runs), "12×, none failed")

    row(f"`graph` with {ours['graph rooms']} rooms, the mean of 100 seeds",
        f"{ours['graph']:.1f} ms; `rooms` with as many {ours['rooms']:.2f} ms",
        f"{ours['graph'] / ours['rooms']:.1f}×", "50×")


def bench_generators(programs: Path) -> None:
    ours = json.loads(output_of(programs / "generator-bench"))
    ruins, median = ours["presets"]["ruins"], statistics.median(ours["presets"].values())
    row("`ruins` at 768²", f"{ruins:.0f} ms; the median preset {median:.0f} ms",
        f"{ruins / median:.1f}×", "4×")
    for preset, times in ours["repairs"].items():
        row(f"`repair` of `{preset}` at {2 * times['side']}² for a character of 2×2 cells",
            f"{times['large']:.0f} ms; at {times['side']}² {times['small']:.0f} ms",
            f"{times['large'] / times['small']:.1f}×", "6×")


def bench_rules(programs: Path) -> None:
    ours = json.loads(output_of(programs / "rule-bench"))
    race(f"{ours['rules']} rules on 2048², {ours['tiles'] / 1e6:.1f} million tiles", ours["pass"],
         "a plain loop", ours["plain pass"], "20×")
    race("The same", ours["pass"], "with the pattern tested first",
         ours["plain pass, pattern first"], "")
    small, large = ours["small stroke"], ours["large stroke"]
    row("A movement of the brush under those rules",
        f"{large:.2f} ms at 2048²; {small:.2f} ms at 256²", f"{large / small:.2f}×", "1.5×")


def bench_worlds(programs: Path) -> None:
    ours = json.loads(output_of(programs / "world-bench"))
    for preset in ["caverns", "fortress"]:
        times = ours[preset]
        if not times["ok"]:
            raise SystemExit(f"the world of {preset} is not playable")
        row(f"The verdict after a stroke in one of 100 levels of `{preset}`",
            f"{times['world']:.2f} ms, and {times['world slow']:.2f} ms for the slowest tenth; "
            f"that level alone {times['level']:.2f} ms; on releasing the button "
            f"{times['committed']:.2f} ms more",
            f"{times['world'] / times['level']:.2f}×", "2×")
    for dungeon, order in [("chain", "in a row"), ("hub", "in any order")]:
        times = ours[dungeon]
        if not times["ok"]:
            raise SystemExit(f"the dungeon with doors {order} is not playable")
        row(f"The verdict on 12 small doors {order}, and 6 levers",
            f"{times['verdict']:.1f} ms; the route {times['route']:.1f} ms",
            f"{times['verdict'] / ours['fortress']['level']:.0f}× a `fortress`", "")


def bench_verdict(programs: Path) -> None:
    for recipe, times in json.loads(output_of(programs / "recheck-bench")).items():
        small, huge = times["small"], times["huge"]
        row(f"The verdict after a stroke in `{recipe}`, 4096² against 256²",
            f"{huge['median']:.2f} and {small['median']:.2f} ms; at 4096² the mean is "
            f"{huge['mean']:.2f} ms, the slowest {huge['slowest']:.1f} ms, and a whole check "
            f"{huge['whole']:.0f} ms; {huge['changed']} strokes changed the number of problems",
            f"{huge['median'] / small['median']:.1f}×", "3×")


def bench_side(programs: Path) -> None:
    ours = json.loads(output_of(programs / "side-bench"))
    for preset, larger, size in [("hills", "long hills", "4000×30"),
                                 ("mines", "deep mines", "400×300")]:
        time = ours[preset]
        for other, name in [(f"{preset} from above", "the same level top-down"),
                            ("caverns", "`caverns` of that size")]:
            row(f"The check of `{preset}` at 400×30, with its route",
                f"{time:.2f} ms; {name} {ours[other]:.2f} ms", f"{time / ours[other]:.1f}×", "10×")
        row(f"The same at {size}", f"{ours[larger]:.1f} ms", f"{ours[larger] / time:.1f}×",
            "about 10×")


def write_maps() -> None:
    """Two layers: a ground of 48 tiles at random, and a second that covers a third of it."""
    chance = random.Random(1)
    sheet = Image.frombytes("RGB", (8, 6), chance.randbytes(48 * 3))
    sheet.resize((128, 96), Image.NEAREST).save("sheet.png")
    layers = [chance.choices(range(1, 49), k=SIDE * SIDE),
              chance.choices([0] * 96 + list(range(1, 49)), k=SIDE * SIDE)]

    def as_csv(tiles: list[int]) -> str:
        rows = (",".join(map(str, tiles[at:at + SIDE])) for at in range(0, len(tiles), SIDE))
        return '<data encoding="csv">\n' + ",\n".join(rows) + "\n</data>"

    def as_zlib(tiles: list[int]) -> str:
        packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(tiles)}I", *tiles))).decode()
        return f'<data encoding="base64" compression="zlib">{packed}</data>'

    size = f'width="{SIDE}" height="{SIDE}"'
    for name, encode in (("csv", as_csv), ("zlib", as_zlib)):
        body = "".join(f'<layer id="{n}" name="{n}" {size}>{encode(tiles)}</layer>'
                       for n, tiles in enumerate(layers, 1))
        Path(f"{name}.tmx").write_text(
            f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
            '<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16">'
            f'<image source="sheet.png" width="128" height="96"/></tileset>{body}</map>')


def bench_files(cli: Path) -> None:
    write_maps()
    for work, source, target, goal in (
            ("Two 2048² CSV layers, TMX to TMX", "csv.tmx", "out.tmx", "3×, half the memory"),
            ("The same to TMJ", "csv.tmx", "out.tmj", "3×, half the memory"),
            ("The same in zlib, TMX to TMX", "zlib.tmx", "out.tmx", "2×")):
        ours = cost_of(cli, "export", source, "-o", target)
        syntax = "json" if target == "out.tmj" else "tmx"
        tiled = cost_of("tiled", "--export-map", syntax, source, target)
        row(work, f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB; "
            f"Tiled {tiled.seconds:.2f} s, {tiled.megabytes:.0f} MB",
            f"{tiled.seconds / ours.seconds:.1f}× faster, "
            f"{ours.megabytes / tiled.megabytes:.2f} of the memory", goal)
    ours = cost_of(cli, "export", "csv.tmx", "--scale", 1 / 16, "-o", "out.png")
    theirs = cost_of("tmxrasterizer", "--tilesize", 1, "csv.tmx", "out.png", runs=1)
    race("That map at 1 px per tile", ours.seconds * 1000, "`tmxrasterizer`",
         theirs.seconds * 1000, "5×")


def bench_json(cli: Path, side: int = 8192) -> None:
    """One layer of 48 tiles, with the spaces that Tiled writes in each syntax."""
    chance = random.Random(1)
    rows = [",".join(map(str, chance.choices(range(1, 49), k=side))) for _ in range(61)]
    tiles = ",\n".join(rows[y % len(rows)] for y in range(side))
    size = f'width="{side}" height="{side}"'
    Path("large.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="48"/>'
        f'<layer id="1" name="a" {size}><data encoding="csv">{tiles}</data></layer></map>')
    grid = {"tilewidth": 16, "tileheight": 16}
    Path("large.tmj").write_text(json.dumps({
        "orientation": "orthogonal", "width": side, "height": side, **grid,
        "tilesets": [{"firstgid": 1, "name": "sheet", "tilecount": 48, **grid}],
        "layers": [{"type": "tilelayer", "id": 1, "name": "a", "width": side, "height": side,
                    "data": "TILES"}]}).replace('"TILES"', f'[{tiles.replace(",", ", ")}]'))
    # Without conventions the check has nothing to do, so reading is all the work.
    tmx, tmj = (cost_of(cli, "check", name, runs=1) for name in ("large.tmx", "large.tmj"))
    row(f"Reading a TMJ of {side}²",
        f"{tmj.seconds:.1f} s, {tmj.megabytes:.0f} MB; "
        f"the same TMX {tmx.seconds:.1f} s, {tmx.megabytes:.0f} MB",
        f"{tmj.megabytes / tmx.megabytes:.2f} of the memory", "2")


def bench_search(cli: Path) -> None:
    one, two = (cost_of(cli, "search", "caverns", "--seeds", "1..2000", "--threads", threads)
                for threads in (1, 2))
    race("`search caverns`, 2,000 seeds, two threads", two.seconds * 1000, "one thread",
         one.seconds * 1000, "1.8×")


def bench_editor(programs: Path) -> None:
    # QtTest ends a function after five minutes, which a slow machine can need.
    os.environ["QTEST_FUNCTION_TIMEOUT"] = str(60 * 60 * 1000)
    for line in output_of(programs / "editor-bench", "editor_bench", "-silent").splitlines():
        if line.startswith("|"):
            print(line)


def bench_growth(cli: Path) -> None:
    """Ten times the cells. What the program needs for a tiny level is taken off both sides."""
    def grow(work: str, *arguments: str, sides: tuple[int, ...] = (16, 1000, 3162)) -> None:
        least, small, large = (
            cost_of(cli, *(argument.format(side=side) for argument in arguments), runs=runs)
            for side, runs in zip(sides, (3, 3, 1)))
        times = (large.seconds - least.seconds) / max(small.seconds - least.seconds, 0.001)
        memory = (large.megabytes - least.megabytes) / max(small.megabytes - least.megabytes, 1)
        row(work, f"{sides[2]}²: {large.seconds:.2f} s, {large.megabytes:.0f} MB",
            f"{times:.0f}×", f"{memory:.0f}×")

    print()
    row("Work", "At the larger size", "Time, for 10× the cells", "Memory")
    row(*["---"] * 4)
    size = ("--size", "{side}x{side}")
    for source in ("cave", "island", "rooms", "bsp", "maze", "noise", "cave,connect",
                   "cave,endpoints", "cave,scatter", "island,roads", "bsp,endpoints,keys"):
        grow(f"`generate {source}`", "generate", source, *size, "-o", source + "{side}.mapwright")
    grow("`generate wfc`", "generate", "wfc", *size, "-o", "wfc.mapwright", sides=(16, 250, 790))
    level = "cave,endpoints{side}.mapwright"
    Path("sketch.txt").write_text("~~\n")
    grow("`paint`", "paint", level, "sketch.txt", "-o", "out.mapwright")
    grow("`export`", "export", level, "-o", "out.tmx")
    grow("`check`", "check", level, "--json")
    grow("`repair`", "repair", level, "-o", "out.mapwright")
    grow("`search`", "search", "cave", *size, "--seeds", "1..4")


def main() -> None:
    everything = ["core", "generators", "rules", "verdict", "worlds", "side", "files", "json",
                  "search", "editor", "growth"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(everything))
    parser.add_argument("--graph", type=Path, help="a room graph in place of the built-in one")
    parser.add_argument("--example", type=Path, default=ROOT / "tests/bench/halls.txt",
                        help="the text map that wfc learns from")
    options = parser.parse_intermixed_args()
    if unknown := set(options.parts) - set(everything):
        parser.error(f"there is no part {', '.join(unknown)}")
    build, example = options.build.resolve(), options.example.resolve()
    graph = options.graph.resolve() if options.graph else ""
    programs = build / "bin"
    cli = programs / "mapwright-cli"
    parts: dict[str, Callable[[], None]] = {
        "core": lambda: bench_core(programs, example, graph),
        "generators": lambda: bench_generators(programs),
        "rules": lambda: bench_rules(programs), "verdict": lambda: bench_verdict(programs),
        "worlds": lambda: bench_worlds(programs), "files": lambda: bench_files(cli),
        "search": lambda: bench_search(cli), "editor": lambda: bench_editor(programs),
        "json": lambda: bench_json(cli),
        "side": lambda: bench_side(programs), "growth": lambda: bench_growth(cli)}
    os.environ.update(QT_QPA_PLATFORM="offscreen", NODE_PATH=str(build / "peers/node_modules"))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        row("Work", "Measured", "Ratio", "Target")
        row(*["---"] * 4)
        for name in options.parts or everything:
            parts[name]()


if __name__ == "__main__":
    main()
