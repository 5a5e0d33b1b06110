#!/usr/bin/python3
"""Writes the licence notices of a download into its folder "licenses".

Each line of ORIGINS has a file of the download, a tab, and an origin of the code in that file:
"mapwright", an installed Debian package, or the absolute path of an unpacked Debian source package.
For a source package whose one header is used, it is the path of that header.
The script fails if a file has no origin, or an origin no notice.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

COMMON_LICENCES = Path("/usr/share/common-licenses")
QT_MODULES = ("qtcore", "qtgui", "qtimageformats")
INTRODUCTION = """\
Licences
========

Mapwright's code is under the MIT licence (mapwright.txt), and its built-in art is CC0. This
download also holds the libraries listed below, each under its own licence. Where a notice refers
to /usr/share/common-licenses, the text is in the folder common-licenses.

Qt
--

Qt is (C) The Qt Company Ltd and other contributors. Mapwright uses it under the GNU Lesser General
Public License, version 3 (common-licenses/LGPL-3.txt, which adds to GPL-3.txt).

Qt and the other libraries under the LGPL are separate files that Mapwright loads when it starts.
You may replace them with your own builds, changed or not, and debug those changes. The page
docs/installing.md says how the downloads are built, and how to link Mapwright against another Qt.

Source code
-----------

Each library is built from the Debian source package below, with no changes but Debian's. On
Debian, "apt-get source NAME=VERSION" fetches it. Every version is also kept at
https://snapshot.debian.org/package/NAME/VERSION/.

Credits
-------

This software is based in part on the work of the Independent JPEG Group, and on the work of the
FreeType Team (https://freetype.org).

Libraries
---------
"""


class MissingNotice(Exception):
    pass


@dataclass(frozen=True)
class Source:
    name: str
    version: str
    copyright_file: Path
    tree: Path | None = None


def source_of(origin: str) -> Source:
    if (path := Path(origin)).is_absolute():
        tree = path if path.is_dir() else path.parent
        name, version = (tree / "debian/changelog").read_text(encoding="utf-8").split()[:2]
        if path.is_file():
            return Source(name, version.strip("()"), path)
        return Source(name, version.strip("()"), tree / "debian/copyright", tree)
    fields = "${Package} ${source:Package} ${source:Version}"
    answer = subprocess.run(
        ["dpkg-query", "-W", "-f", fields, origin], capture_output=True, text=True, check=False
    )
    if answer.returncode != 0:
        raise MissingNotice(f"{origin} is not an installed package")
    package, name, version = answer.stdout.split()
    return Source(name, version, Path("/usr/share/doc", package, "copyright"))


def qt_attributions(tree: Path) -> Iterator[str]:
    """Yields Qt's own notices for the code of others that its sources include."""
    for path in sorted(tree.glob("src/**/qt_attribution.json")):
        entries = json.loads(path.read_text(encoding="utf-8"), strict=False)
        for entry in entries if isinstance(entries, list) else [entries]:
            if entry.get("QDocModule") not in QT_MODULES:
                continue
            yield from ("=" * 79, entry["Name"], entry["License"], entry.get("Copyright", ""))
            names = [entry.get("CopyrightFile"), entry.get("LicenseFile")]
            for name in names + entry.get("LicenseFiles", []):
                # Debian removes some code from the sources, and its licence with it.
                if name and (path.parent / name).is_file():
                    yield (path.parent / name).read_text(encoding="utf-8", errors="replace")


def notice_of(source: Source) -> str:
    if not source.copyright_file.is_file():
        raise MissingNotice(f"{source.name} has no {source.copyright_file}")
    text = source.copyright_file.read_text(encoding="utf-8", errors="replace")
    if source.copyright_file.suffix == ".h":
        return "".join(text.partition("*/")[:2]) + "\n"
    return "\n".join([text, *(qt_attributions(source.tree) if source.tree else [])])


def read_origins(folder: Path, table: Path) -> dict[str, set[str]]:
    """Returns the files of each origin."""
    files: dict[str, set[str]] = defaultdict(set)
    for line in table.read_text(encoding="utf-8").splitlines():
        file, origin = line.split("\t")
        files[origin].add(file)
    present = {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file() and not path.is_symlink()
    }
    if unknown := present.difference(*files.values()):
        raise MissingNotice("no notice covers " + ", ".join(sorted(unknown)))
    return files


def write_notices(folder: Path, table: Path) -> None:
    notices: dict[str, set[str]] = defaultdict(set)
    files: dict[tuple[str, str], set[str]] = defaultdict(set)
    for origin, held in read_origins(folder, table).items():
        if origin != "mapwright":
            source = source_of(origin)
            notices[source.name].add(notice_of(source))
            files[source.name, source.version] |= held

    output = folder / "licenses"
    (output / "common-licenses").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "LICENSE", output / "mapwright.txt")
    for licence in COMMON_LICENCES.iterdir():
        shutil.copy(licence, output / "common-licenses" / f"{licence.name}.txt")
    for name, texts in notices.items():
        (output / f"{name}.txt").write_text("\n".join(sorted(texts)), encoding="utf-8")
    index = [INTRODUCTION]
    for (name, version), held in sorted(files.items()):
        index += [f"{name} {version} ({name}.txt)", *(f"    {file}" for file in sorted(held))]
    (output / "README.txt").write_text("\n".join(index) + "\n", encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("origins", type=Path)
    arguments = parser.parse_args()
    try:
        write_notices(arguments.folder, arguments.origins)
    except MissingNotice as error:
        print(f"{arguments.folder}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
