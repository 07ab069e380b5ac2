#!/usr/bin/env bash
# Measures, with software rendering, how soon the first window appears and what the idle start screen holds.
# Needs Debian's xvfb and xdotool. Usage: benches/startup.sh [PROGRAM]
set -euo pipefail
program=${1:-target/release/gridsmith}
scratch=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
display=$!
trap 'kill $display; rm -rf "$scratch"' EXIT
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY

for run in 1 2 3 4 5; do
  began=$(date +%s%N)
  HOME=$scratch XDG_DATA_HOME=$scratch "$program" &
  app=$!
  # eframe shows the window only once its first frame is drawn.
  until xdotool search --onlyvisible --pid "$app" >/dev/null; do
    kill -0 "$app"
    sleep 0.005
  done
  millis=$((($(date +%s%N) - began) / 1000000))
  sleep 2
  ticks() { awk '{ print $14 + $15 }' "/proc/$app/stat"; }
  before=$(ticks)
  sleep 2
  # The system's libraries are mostly the software renderer. The heap is both its and ours.
  resident=$(awk -v program="$(readlink "/proc/$app/exe")" '
    $1 ~ /-/ { part = index($0, program) ? "program" : $6 ~ /\.so/ ? "libraries" : "rest" }
    $1 == "Rss:" { mib[part] += $2 / 1024; all += $2 / 1024 }
    END { printf "%d MiB resident (program %d, system libraries %d, heap and rest %d)", all, mib["program"], mib["libraries"], mib["rest"] }
  ' "/proc/$app/smaps")
  echo "run $run: window after $millis ms; idle at $resident, using $(($(ticks) - before)) clock ticks in 2 s"
  kill "$app"
  wait "$app" || true
done
