#!/usr/bin/env bash
# Makes a race in a real window, saves it through the system's dialog, quits, and opens it again the same way.
# Then opens and plays designs that are huge when unpacked, and measures the memory that each takes.
#
# Usage: tests/window.sh [PROGRAM]    With no program, it builds and uses the debug one.
# Needs Xvfb, openbox, xdotool, zenity and python3. It has a display and a home folder of its own.
set -euo pipefail

MAX_MEMORY_MIB=400

tests=$(realpath "$(dirname "$0")")
# shellcheck source=tests/display.sh
source "$tests/display.sh"

# Pictures are decoded on a thread, so a design has been shown in full only once the app has nothing left to do.
is_idle() {
    local before after
    before=$(awk '{ print $14 + $15 }' "/proc/$app/stat")
    sleep 1
    after=$(awk '{ print $14 + $15 }' "/proc/$app/stat")
    ((after - before < 25))
}
await_idle() { within 180 is_idle || fail "the app never came to rest"; }

# An unfinished game is kept for recovery, which shows from outside that it has been played.
has_played() { grep -qsE '^ *"(match|roll) ' "$HOME"/.local/share/gridsmith/recovery/*/game.json; }

# measure NAME KEY...: opens a design, zooms in on it, plays it with these keys, and saves a copy.
measure() {
    local name=$1 peak
    rm -rf "$HOME/.local/share/gridsmith"
    start_app "$scratch/$name.json"
    await_title "$name.json – Gridsmith"
    await_idle
    xdotool mousemove --window "$window" 600 400 sleep 0.3 click --repeat 12 --delay 150 4
    await_idle
    press ctrl+shift+s
    choose_file save "$HOME/$name-copy.json"
    await_title "$name-copy.json – Gridsmith"
    "$program" convert "$scratch/$name.json" "$HOME/$name-whole.json"
    cmp "$HOME/$name-whole.json" "$HOME/$name-copy.json" || fail "the window changed $name.json"
    press F5
    # A race and a mystery first ask who is playing.
    [[ $name == *race || $name == *mystery ]] && await_idle && press Return
    for _ in 1 2 3 4 5 6; do
        await_idle
        press "${@:2}"
        within 10 has_played && break
    done
    has_played || fail "$name.json was not played"
    await_idle
    peak=$(awk '/^VmHWM/ { print int($2 / 1024) }' "/proc/$app/status")
    echo "$name.json: $peak MiB at most"
    ((peak < MAX_MEMORY_MIB)) || fail "$name.json took $peak MiB; the limit is $MAX_MEMORY_MIB"
    kill "$app"
    wait "$app" 2>/dev/null || true
}

start_display 1440x900

file=$HOME/river.json
start_app
insist "Untitled race – Gridsmith" new_race
insist "Untitled race • – Gridsmith" draw_ladder
press ctrl+s
choose_file save "${file%.json}"
await_title "river.json – Gridsmith"
[[ $(grep -c '"from"' "$file") == 1 ]] || fail "the file does not hold one ladder: $(cat "$file")"
"$program" check "$file" >"$scratch/check.log" || fail "the saved design has errors"
quit_app

start_app
press ctrl+o
choose_file open "$file"
await_title "river.json – Gridsmith"
# Saving a copy shows that the window holds what the file did.
press ctrl+shift+s
choose_file save "$HOME/copy.json"
await_title "copy.json – Gridsmith"
cmp "$file" "$HOME/copy.json" || fail "the reopened design differs"
quit_app

python3 "$tests/heavy_designs.py" "$scratch"
measure many_faces Left Return Right Return
measure long_pairs Left Return Right Return
measure long_race r
measure long_mystery r Return

echo "The window test passed."
