#!/usr/bin/python3
"""Checks that each source of a configured build compiles by itself. Makes no object files."""

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def run(command: str, folder: Path) -> bool:
    result = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)
    sys.stderr.write(result.stderr)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder of the preset `standalone`")
    build: Path = parser.parse_args().build.resolve()

    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    headers = [entry["command"] for entry in entries if "cmake_pch" in entry["file"]]
    sources = [
        entry["command"] + " -fsyntax-only"
        for entry in entries
        if not Path(entry["file"]).is_relative_to(build)
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for commands in (headers, sources):
            if not all(list(pool.map(lambda command: run(command, build), commands))):
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
