"""Builds resources/themes from the drawings, or checks that it is up to date."""

import argparse
import sys
from pathlib import Path

from PIL import Image

from pixelart.cave import cave
from pixelart.dungeon import dungeon
from pixelart.layout import sheet_atlas, theme_atlas
from pixelart.ledger import ledger_path, ledger_text
from pixelart.meadow import meadow
from pixelart.mine import mine
from pixelart.output import theme_text
from pixelart.overworld import overworld
from pixelart.props import prop_sheets
from pixelart.small_sprites import small_sheet
from pixelart.sources import read_palette

THEMES = Path(__file__).resolve().parent.parent / "themes"


def built_files() -> dict[Path, Image.Image | str]:
    files: dict[Path, Image.Image | str] = {}
    sheets = [(sheet, sheet_atlas(sheet)) for sheet in prop_sheets()]
    atlases = {sheet.id: atlas for sheet, atlas in sheets}
    for theme in (cave(), dungeon(), overworld(), meadow(), mine()):
        atlases[theme.id] = theme_atlas(theme)
        files[THEMES / f"{theme.id}.json"] = theme_text(theme, atlases[theme.id], sheets)
        files[THEMES / f"{theme.id}_small.png"] = small_sheet(theme, atlases[theme.id])
    for name, atlas in atlases.items():
        files[THEMES / f"{name}.png"] = atlas.image(read_palette(name))
        files[ledger_path(name)] = ledger_text(atlas.ledger)
    return files


def is_current(path: Path, content: Image.Image | str) -> bool:
    """Compares images by their pixels, since the bytes of a PNG depend on the version of zlib."""
    try:
        if isinstance(content, str):
            return path.read_text(encoding="utf-8", errors="replace") == content
        with Image.open(path) as saved:
            return (saved.size == content.size
                    and saved.convert("RGBA").tobytes() == content.tobytes())
    except OSError:
        return False


def write(path: Path, content: Image.Image | str) -> None:
    path.parent.mkdir(exist_ok=True)
    if isinstance(content, str):
        path.write_text(content, encoding="utf-8", newline="\n")
    else:
        content.save(path, optimize=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and exit with 1 if a built file differs")
    check: bool = parser.parse_args().check

    stale = {path: made for path, made in built_files().items() if not is_current(path, made)}
    for path, content in stale.items():
        if not check:
            write(path, content)
        print(f"{path}: {'out of date' if check else 'written'}", file=sys.stderr)
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
