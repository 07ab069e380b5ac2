# shellcheck shell=bash
# What the tests in a real window share: a home folder and a display of their own, and ways to work the app.
# The first argument is the program. With none, the debug one is built.

for tool in Xvfb openbox xdotool zenity; do
    command -v "$tool" >/dev/null || { echo "$tool is not installed." >&2; exit 2; }
done
if (($#)); then
    program=$(realpath "$1")
else
    cd "$(dirname "$0")/.."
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
dialog_class=zenity
find_dialog() { xdotool search --onlyvisible --class "$dialog_class"; }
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

# With no session bus there is no portal, so rfd falls back on zenity.
unset WAYLAND_DISPLAY WAYLAND_SOCKET XAUTHORITY "${!XDG_@}"
export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run DBUS_SESSION_BUS_ADDRESS=disabled: LC_ALL=C.UTF-8
export LIBGL_ALWAYS_SOFTWARE=1 WINIT_X11_SCALE_FACTOR=1 GSK_RENDERER=cairo GTK_A11Y=none NO_AT_BRIDGE=1
mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
unset DISPLAY
cd "$HOME"

# start_display WIDTHxHEIGHT [XVFB_OPTION]...
start_display() {
    rm -f "$scratch/display" "$scratch/managed"
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset "${@:2}" 3>"$scratch/display" >"$scratch/xvfb.log" 2>&1 &
    await "a display" test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    openbox --startup "touch $scratch/managed" >"$scratch/openbox.log" 2>&1 &
    await "the window manager" test -e "$scratch/managed"
}
