"""Builds resources/themes from the drawings, or checks that it is up to date."""

import argparse
import sys
from pathlib import Path

from PIL import Image

from pixelart.output import render
from pixelart.themes import all_themes

THEMES = Path(__file__).resolve().parent.parent / "themes"


def same_pixels(path: Path, image: Image.Image) -> bool:
    """Compares pixels, since the bytes of a PNG depend on the version of zlib."""
    try:
        with Image.open(path) as saved:
            return saved.size == image.size and saved.convert("RGBA").tobytes() == image.tobytes()
    except OSError:
        return False


def same_text(path: Path, text: str) -> bool:
    return path.is_file() and path.read_text(encoding="utf-8", errors="replace") == text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and exit with 1 if a built file differs")
    check: bool = parser.parse_args().check

    stale: list[Path] = []
    for theme in all_themes():
        image, text = render(theme)
        image_path, text_path = THEMES / f"{theme.id}.png", THEMES / f"{theme.id}.json"
        if not check:
            THEMES.mkdir(exist_ok=True)
        if not same_pixels(image_path, image):
            stale.append(image_path)
            if not check:
                image.save(image_path, optimize=True)
        if not same_text(text_path, text):
            stale.append(text_path)
            if not check:
                text_path.write_text(text, encoding="utf-8", newline="\n")

    for path in stale:
        print(f"{path}: {'out of date' if check else 'written'}", file=sys.stderr)
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
