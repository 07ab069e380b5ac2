#!/usr/bin/env bash
# Checks how the real window gets on with a Linux desktop: small screens, dialogs, the dark theme and missing OpenGL.
#
# Usage: tests/desktop.sh [PROGRAM]    With no program, it builds and uses the debug one.
# Needs what window.sh does, and wmctrl, xprop, xwininfo, gsettings, dbus-daemon and xdg-desktop-portal-gtk.
set -euo pipefail
# shellcheck source=tests/display.sh
source "$(dirname "$0")/display.sh"

property() { xprop -id "$1" "$2" | sed 's/^[^=#]*[=#] //'; }
has_theme() { [[ $(property "$window" _GTK_THEME_VARIANT) == "\"$1\"" ]]; }
is_minimised() { [[ $(property "$window" _NET_WM_STATE) == *HIDDEN* ]]; }
is_restored() { ! is_minimised; }

# fits WIDTH HEIGHT: with its frame, the window is on the screen and leaves room for a panel.
fits() {
    local x y width height left right top bottom
    read -r x y width height < <(xwininfo -id "$window" | awk '/Absolute|Width|Height/ { printf "%s ", $NF } END { print "" }')
    IFS=', ' read -r left right top bottom < <(property "$window" _NET_FRAME_EXTENTS)
    ((x >= left && y >= top && x + width + right <= $1 && y + height + bottom <= $2 && top + height + bottom <= $2 - 40))
}

await_child_dialog() {
    await "the dialog" find_dialog
    await "the dialog to belong to the window" belongs_to_window "$(find_dialog | tail -n 1)"
}
belongs_to_window() { [[ $(property "$1" WM_TRANSIENT_FOR) == "$(printf '0x%x' "$window")" ]]; }

start_unsaved_race() {
    start_app
    insist "Untitled race – Gridsmith" new_race
    insist "Untitled race • – Gridsmith" draw_ladder
}

echo "The window fits a small screen."
for screen in "1920 1080 2" "1024 640 1"; do
    read -r width height scale <<<"$screen"
    start_display "${width}x$height"
    WINIT_X11_SCALE_FACTOR=$scale start_app
    await "the window to fit $width x $height at scale $scale" fits "$width" "$height"
    quit_app
done

echo "Without OpenGL, a message box says so."
start_display 1024x640 -extension GLX
__EGL_VENDOR_LIBRARY_FILENAMES=none "$program" 2>"$scratch/opengl.log" &
app=$!
await "the message box" find_window '^Gridsmith cannot start$'
wmctrl -c "Gridsmith cannot start"
wait "$app" && status=0 || status=$?
[[ $status == 2 && $(<"$scratch/opengl.log") == *"needs OpenGL"* ]] || fail "status $status, or OpenGL is not named"

echo "Closing a minimised window brings back the question."
start_display 1440x900
start_unsaved_race
press ctrl+s
choose_file save "$HOME/asked"
await_title "asked.json – Gridsmith"
press ctrl+z
await_title "asked.json • – Gridsmith"
xdotool windowminimize "$window"
await "the window to be minimised" is_minimised
wmctrl -i -c "$window"
await "the window to come back" is_restored
await "the keyboard" activate "$window"
sleep 1
press Return
await "the app to quit" has_quit
! grep -q '"from"' "$HOME/asked.json" || fail "the change was not saved on the way out"

echo "With a portal, the theme follows the desktop, and its dialog belongs to the window."
export DBUS_SESSION_BUS_ADDRESS=unix:path=$XDG_RUNTIME_DIR/bus XDG_CURRENT_DESKTOP=GNOME GSETTINGS_BACKEND=keyfile
export GIO_USE_VFS=local
dbus-daemon --session --address "$DBUS_SESSION_BUS_ADDRESS" >"$scratch/bus.log" 2>&1 &
await "the session bus" test -S "$XDG_RUNTIME_DIR/bus"
dialog_class=xdg-desktop-portal-gtk
gsettings set org.gnome.desktop.interface color-scheme prefer-dark
start_unsaved_race
await "the dark theme" has_theme dark
gsettings set org.gnome.desktop.interface color-scheme default
await "the light theme" has_theme light
press ctrl+s
await_child_dialog
choose_file save "$HOME/by portal"
await_title "by portal.json – Gridsmith"
quit_app

echo "The desktop test passed."
