#!/usr/bin/env bash
# Makes a race in a real window, saves it through the system's dialog, quits, and opens it again the same way.
# Then opens and plays designs that are huge when unpacked, and measures the memory that each takes.
#
# Usage: tests/window.sh [PROGRAM]    With no program, it builds and uses the debug one.
# Needs Xvfb, openbox, xdotool, zenity and python3. It has a display and a home folder of its own.
set -euo pipefail

MAX_MEMORY_MIB=400

for tool in Xvfb openbox xdotool zenity python3; do
    command -v "$tool" >/dev/null || { echo "$tool is not installed." >&2; exit 2; }
done
tests=$(realpath "$(dirname "$0")")
if (($#)); then
    program=$(realpath "$1")
else
    cd "$tests/.."
    cargo build --locked
    program=$(realpath "${CARGO_TARGET_DIR:-target}/debug/gridsmith")
fi

scratch=$(mktemp -d)
# Each job gets a process group, so that a dialog left open ends with the app that started it.
set -m
clean_up() {
    local job
    {
        for job in $(jobs -p); do kill -- "-$job" || true; done
        wait
    } 2>/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 1' INT TERM

fail() {
    echo "FAILED: $1" >&2
    xdotool search --onlyvisible --name . getwindowname %@ 2>/dev/null | sed 's/^/window: /' >&2 || true
    tail -n 20 "$scratch"/*.log >&2
    exit 1
}

# within SECONDS COMMAND...
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || return 1
        sleep 0.1
    done
}

# await WHAT COMMAND...
await() { within 60 "${@:2}" || fail "gave up waiting for $1"; }

find_window() { xdotool search --onlyvisible --name "$1"; }
find_dialog() { xdotool search --onlyvisible --class zenity; }
no_dialog() { ! find_dialog; }
titled() { [[ $(xdotool getwindowname "$window") == "$1" ]]; }
await_title() { await "the title “$1”" titled "$1"; }
activate() { xdotool windowactivate "$1" && [[ $(xdotool getwindowfocus) == "$1" ]]; }
has_quit() { ! kill -0 "$app"; }

# start_app [FILE]
start_app() {
    "$program" "$@" >>"$scratch/app.log" 2>&1 &
    app=$!
    await "the window" find_window 'Gridsmith$'
    window=$(find_window 'Gridsmith$')
    await "the keyboard" activate "$window"
}

quit_app() {
    xdotool key ctrl+q
    await "the app to quit" has_quit
    wait "$app" || fail "the app ended with status $?"
}

# Nothing outside the app shows when it has drawn a frame, so input that needs one comes after a pause.
press() { for key; do xdotool key "$key" sleep 0.2; done; }

# insist TITLE COMMAND...: repeats input that is safe to repeat, in case a busy machine made a pause too short.
insist() {
    for _ in 1 2 3 4 5 6; do
        "${@:2}"
        within 10 titled "$1" && return
        press Escape
    done
    fail "the title never became “$1”"
}

new_race() {
    press ctrl+k
    xdotool sleep 0.5 type "new race"
    xdotool sleep 0.5 key Return
}

# Upwards, through the middle of the window, where the board is.
draw_ladder() {
    press l
    xdotool mousemove --window "$window" 600 500 sleep 0.3 mousedown 1 sleep 0.3 \
        mousemove --window "$window" 660 250 sleep 0.3 mouseup 1
}

# choose_file open|save PATH. A dialog can be on screen before it takes keys.
choose_file() {
    await "the $1 dialog" find_dialog
    local dialog
    dialog=$(find_dialog | tail -n 1)
    for _ in 1 2 3 4 5 6; do
        await "the dialog's keyboard" activate "$dialog"
        sleep 1
        [[ $1 != open ]] || press ctrl+l
        press ctrl+a
        xdotool type --delay 25 "$2"
        xdotool sleep 0.7 key Return
        if within 10 no_dialog; then
            await "the keyboard" activate "$window"
            return
        fi
    done
    fail "the $1 dialog did not close"
}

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

# With no session bus there is no portal, so the app falls back on zenity.
unset WAYLAND_DISPLAY WAYLAND_SOCKET XAUTHORITY "${!XDG_@}"
export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run DBUS_SESSION_BUS_ADDRESS=disabled: LC_ALL=C.UTF-8
export LIBGL_ALWAYS_SOFTWARE=1 WINIT_X11_SCALE_FACTOR=1 GSK_RENDERER=cairo GTK_A11Y=none NO_AT_BRIDGE=1
mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
unset DISPLAY
cd "$HOME"

Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp -noreset 3>"$scratch/display" >"$scratch/xvfb.log" 2>&1 &
await "a display" test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY
openbox --startup "touch $scratch/managed" >"$scratch/openbox.log" 2>&1 &
await "the window manager" test -e "$scratch/managed"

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
