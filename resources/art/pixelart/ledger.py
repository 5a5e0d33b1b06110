"""The record of what each released tile index means. Saved projects depend on it."""

from pathlib import Path

from .sources import ROOT

Ledger = dict[int, str]

HEADING = "# Index and meaning of each tile. build.py appends; never change or remove a line.\n"


def ledger_path(tileset: str) -> Path:
    return ROOT / "ledgers" / f"{tileset}.txt"


def read_ledger(tileset: str) -> Ledger:
    ledger: Ledger = {}
    for line in ledger_path(tileset).read_text(encoding="utf-8").splitlines():
        if line and line[0] != "#":
            index, name = line.split(" ", 1)
            if ledger.setdefault(int(index), name) != name:
                raise ValueError(f"{ledger_path(tileset)}: tile {index} has two meanings")
    return ledger


def ledger_text(ledger: Ledger) -> str:
    return HEADING + "".join(f"{index} {name}\n" for index, name in sorted(ledger.items()))
