# shellcheck shell=bash
# The work that scripts/verify-linux and scripts/verify-windows give to a download. Source it.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

seeds=${SEEDS:-1..3}

# Prints a source for `generate` for each preset, generator and example script.
# Usage: list_sources CLI
list_sources() {
    "$1" generators | sed -n '/^Presets:/,$ s/^  \([a-z0-9_]*\):.*/\1/p'
    "$1" generators --json | python3 -c '
import json, sys
for each in json.load(sys.stdin):
    print(("cave," if each["kind"] == "finishing" else "") + each["id"])'
    local script
    for script in "$root"/examples/scripts/*.lua; do
        if grep -q '"finishing"' "$script"; then printf cave,connect,endpoints,; fi
        echo "${script##*/}"
    done
}

# Runs a program's commands in the current folder, which then holds all that they wrote and printed.
# Usage: exercise PROGRAM SOURCE...    PROGRAM may be a function.
exercise() {
    local program=$1 source format
    run() {
        echo "\$ $*" >>printed.log
        if ! "$program" "$@" </dev/null >>printed.log 2>>warnings.log; then
            echo "Failed in $PWD: $program $*" >&2
            tail -3 warnings.log >&2
            return 1
        fi
    }
    cp "$root"/examples/scripts/*.lua .
    for source in "${@:2}"; do
        run generate "$source" --seeds "$seeds" -o "레벨/$source-{seed}.mapwright"
    done
    run generate crypt --seed 18446744073709551615 -o '동굴 지도.mapwright'
    printf '~~~\r\n~~~\r\n' >연못.txt
    run paint '동굴 지도.mapwright' 연못.txt --at 20,20 --lock -o '동굴 지도.mapwright'
    run generate '동굴 지도.mapwright' --seed 8 -o '동굴 지도.mapwright'
    run check '동굴 지도.mapwright' --json
    for format in tmx tmj lua tscn ldtk txt png; do
        run export '동굴 지도.mapwright' -o "내보내기/지도.$format"
    done
    for format in zlib zstd; do
        run export 내보내기/지도.tmx --encoding $format -o "내보내기/$format.tmx"
        run export "내보내기/$format.tmx" -o "내보내기/$format.png"
    done
    "$program" export '동굴 지도.mapwright' -o - --format png </dev/null | cmp - 내보내기/지도.png
    run search caverns --seeds 1..8 --sort path_length --json
}

# Fails unless two folders that `exercise` filled are equal, byte for byte.
expect_same() {
    # Messages name files by the system's own separator.
    sed -i 's|\\|/|g' "$1/warnings.log" "$2/warnings.log"
    diff -rq "$1" "$2"
    echo "All $(find "$1" -type f | wc -l) files are the same, with $(find "$1/레벨" -type f | wc -l) generated projects."
}

# Starts a virtual screen, which ends with the script.
start_screen() {
    Xvfb -displayfd 3 -nolisten tcp -screen 0 1440x900x24 3>"$1/display" 2>/dev/null &
    started+=($!)
    until [[ -s $1/display ]]; do sleep 0.1; done
    DISPLAY=:$(<"$1/display")
    export DISPLAY
    openbox &>/dev/null &
    started+=($!)
}

# Has the editor that was just started on '동굴 지도.mapwright' reroll the level, save and quit.
# Usage: reroll_in_editor PROCESS PROJECT SCREENSHOT
reroll_in_editor() {
    local before attempt
    before=$(grep '"seed"' "$2")
    if ! timeout 60 sh -c 'until xdotool getactivewindow; do sleep 0.5; done' &>/dev/null; then
        echo "The editor opened no window." >&2
        return 1
    fi
    for attempt in {1..20}; do
        ((attempt % 5 != 1)) || xdotool key F6
        sleep 2
        xdotool key ctrl+s
        sleep 1
        [[ $(grep '"seed"' "$2") == "$before" ]] || break
    done
    import -window root "$3"
    if [[ $(grep '"seed"' "$2") == "$before" ]]; then
        echo "The editor saved no new seed. See $3." >&2
        return 1
    fi
    xdotool key ctrl+q
    wait "$1"
    echo "The editor opened the project, rerolled it, saved it and quit. See $3."
}

started=()
trap 'kill "${started[@]}" 2>/dev/null || true' EXIT
