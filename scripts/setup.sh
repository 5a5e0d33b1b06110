# shellcheck shell=bash
# What the scripts share: installing packages and configuring the build. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# Without these, ccache passes over every file that uses a precompiled header.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

build_packages=(
    g++ cmake pkgconf ninja-build ccache
    qt6-base-dev libqt6svg6 qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-translations-l10n qt6-qpa-plugins qt6-image-formats-plugins libgl1-mesa-dev
    libboost-graph-dev libzstd-dev libdeflate-dev liblua5.4-dev
    fonts-dejavu-core fonts-noto-cjk
)

# Installs what is missing of the build's packages and of those given.
install_packages() {
    local wanted=("${build_packages[@]}" "$@") missing=() as_root=() package
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get, so these Debian packages are taken as present: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing the missing packages: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One source that is out of reach fails the update, and may have none of our packages.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends "${missing[@]}"
}

# Configures the optimised build in build/. Arguments go to CMake.
configure() {
    local fresh=()
    # CMake refuses a folder that was configured for another build tool.
    [[ -f $root/build/build.ninja ]] || fresh=(--fresh)
    cmake -S "$root" --preset release "${fresh[@]}" --log-level=WARNING \
        -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache)" "$@"
}
