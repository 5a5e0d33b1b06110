# shellcheck shell=bash
# What the scripts that run an export in an engine share. Source it.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

# Prints the comment at the top of the calling script, and exits.
usage() {
    sed -n '2,/^[^#]/s/^# \?//p' "$0" >&2
    exit 2
}

# Usage: verify ENGINE MAPWRIGHT_CLI [FOLDER...]    An empty MAPWRIGHT_CLI is built first.
verify() {
    local cli=$2
    install_packages python3-pil
    if [[ -z $cli ]]; then
        configure
        cmake --build "$root/build" --target mapwright-cli mapwright-plugins
        cli=$root/build/bin/mapwright-cli
    fi
    /usr/bin/python3 "$root/scripts/engines/verify.py" "$1" "$cli" "${@:3}"
}

# Usage: verify_in_browser ENGINE [MAPWRIGHT_CLI]
verify_in_browser() {
    local packages=() folder
    command -v chromium >/dev/null || packages+=(chromium)
    command -v npm >/dev/null || packages+=(nodejs npm)
    install_packages "${packages[@]}"
    for folder in "examples/$1" scripts/engines; do
        (cd "$root/$folder" && npm install --no-audit --no-fund --ignore-scripts --loglevel=error)
    done
    verify "$1" "${2:-}"
}
