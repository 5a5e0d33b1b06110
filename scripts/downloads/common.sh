# shellcheck shell=bash
# What scripts/package-linux and scripts/package-windows share. Source it.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

# Installs a build into a new folder for the download, and sets `folder` to it.
# Usage: start_download BUILD PLATFORM
start_download() {
    local version file
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")
    folder=$1/mapwright-$version-$2
    origins=$1/origins.tsv
    rm -rf "$folder" "$origins"
    cmake --install "$1" --prefix "$folder" --strip >/dev/null
    while read -r file; do
        record "$file" mapwright
    done < <(find "$folder" -type f -printf '%P\n')
}

# Notes whose code a file of the download holds. scripts/downloads/notices.py describes origins.
# Usage: record FILE ORIGIN...
record() {
    local origin
    for origin in "${@:2}"; do
        printf '%s\t%s\n' "$1" "$origin"
    done >>"$origins"
}

# Copies a file into the download. By default, its origin is the Debian package that installed it.
# Usage: bundle FILE SUBFOLDER [ORIGIN...]
bundle() {
    local target=$2/${1##*/} real from=("${@:3}")
    if ((${#from[@]} == 0)); then
        real=$(realpath "$1")
        # Some packages still know their files by the paths outside /usr.
        from=("$(dpkg-query -S "$real" 2>/dev/null || dpkg-query -S "${real#/usr}")")
        from=("${from[0]%%: *}")
    fi
    install -D -m 644 "$1" "$folder/$target"
    record "${target#./}" "${from[@]}"
}

# Bundles Qt's texts in the editor's languages, and tells Qt where its files are.
# Usage: bundle_qt_settings PROGRAM_SUBFOLDER QT_SUBFOLDER
bundle_qt_settings() {
    local file
    for file in "$root"/translations/mapwright_*.ts; do
        file=/usr/share/qt6/translations/qtbase_$(basename "${file##*/mapwright_}" .ts).qm
        bundle "$file" "$2/translations"
    done
    printf '[Paths]\nPrefix = %s\nPlugins = plugins\nTranslations = translations\n' \
        "$(realpath --relative-to="$folder/$1" "$folder/$2")" >"$folder/$1/qt.conf"
    record "$(realpath --relative-to="$folder" "$folder/$1/qt.conf")" mapwright
}

# Writes the licence notices. Fails if a file of the download has none.
write_notices() {
    "$root/scripts/downloads/notices.py" "$folder" "$origins"
}
