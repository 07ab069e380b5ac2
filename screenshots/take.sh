#!/usr/bin/env bash
# Takes every screenshot in this folder again, on a display of its own.
#
# Usage: screenshots/take.sh [PROGRAM]    With no program, it builds and uses the release one.
# Needs Debian's xvfb, openbox, xdotool, imagemagick, poppler-utils, curl and jq, and what tests/browser/run does.
set -euo pipefail
program=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
if [[ -z $program ]]; then
  cargo build --release --quiet
  program=$(realpath "${CARGO_TARGET_DIR:-target}/release/gridsmith")
fi
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
started+=($!)
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY
openbox 2>/dev/null &
started+=($!)
sleep 1

# launch THEME [FILE]: starts the app with an empty home folder.
launch() {
  local data
  data=$(mktemp -d -p "$scratch")
  mkdir "$data/gridsmith"
  jq -n --arg theme "$1" '{format: "gridsmith-settings", version: 1, theme: $theme, sound: false}' >"$data/gridsmith/settings.json"
  GRIDSMITH_HOST=127.0.0.1 HOME=$data XDG_DATA_HOME=$data "$program" "${@:2}" &
  app=$!
  started+=("$app")
  window=$(xdotool search --sync --onlyvisible --pid "$app" | tail -n 1)
  sleep 1.5
}

click() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.3; }
keys() { xdotool key --delay 200 "$@"; }

# shoot NAME [SECONDS]: waits, saves the window's picture, and ends the app.
shoot() {
  xdotool mousemove --window "$window" 480 20
  sleep "${2:-2}"
  import -window "$window" -strip "screenshots/$1.png"
  kill "$app"
}

# game DESIGN SEED STEPS NAME...: a saved game, cut short, in which the first seat is a person.
game() {
  local design=designs/$1.json file=$scratch/$1.json
  "$program" replay "$design" --seed "$2" --finish --json |
    jq --slurpfile design "$design" --argjson seed "$2" --argjson steps "$3" '{
      format: "gridsmith-game", version: 1, design: $design[0], seed: $seed, actions: .actions[:$steps],
      seats: ($ARGS.positional | to_entries | map({
        name: .value, piece: .key, control: (if .key == 0 then "person" else {computer: "skilled"} end)}))
    }' --args "${@:4}" >"$file"
  echo "$file"
}

launch light
shoot start

launch light designs/nile-run.json
shoot race-design

launch light designs/quiz-safari.json
keys i
click 700 380
shoot stickers

launch light tests/samples/v3/race-drawing.json
keys k
shoot drawing

launch light designs/nile-run.json
keys F6 m
shoot playtest 4

launch dark "$(game nile-run 4 62 Red Blue Green Yellow)"
shoot race-play 12

# One action short of the end, so that the win is celebrated.
launch light "$(game snakes-and-ladders 3 -1 Mia Sam Grandpa Priya)"
keys r
shoot win 4

# The window does not print its code, so they join `serve`, and the window takes that game up.
"$program" serve designs/teddys-picnic.json --host 127.0.0.1 --port 0 --save "$scratch/lobby.json" --json >"$scratch/served" &
server=$!
started+=("$server")
for _ in {1..100}; do [[ -s $scratch/served ]] || sleep 0.1; done
url=$(jq -r .url "$scratch/served")
for name in Mia Sam Priya; do
  jq --arg name $name '{code, $name}' "$scratch/served" | curl -sf --noproxy '*' --json @- "${url%/}/api/join"
done | jq -r .token >"$scratch/tokens"
kill "$server"
wait "$server" || true
launch light "$scratch/lobby.json"
keys F7
sleep 1
# The lobby marks a phone that it has not heard from.
while read -r token; do
  curl -sf --noproxy '*' --oauth2-bearer "$token" "${url%/}/api/view" >/dev/null
done <"$scratch/tokens"
shoot lobby

launch light designs/harbour-towns.json
click 156 426
click 80 483
shoot card-editor 3

launch light "$(game puddle-lane 3 8 Mia Sam Teddy)"
keys r
shoot colour-walk 0.9

"$program" replay designs/quiz-safari.json "roll 6" "question 13" --save "$scratch/quiz.json" >/dev/null
launch light "$scratch/quiz.json"
shoot question

launch light designs/shifting-sands.json
click 110 582
shoot pairs-design 4

launch light "$(game walled-garden 1 16 Player)"
keys h
shoot pairs-play 3

launch light designs/blackwood-manor.json
shoot mystery-design 4

# Two whole rounds, so that it is the person's turn.
steps=$("$program" replay designs/blackwood-manor.json --seed 2 --finish --json | jq '.actions | indices("end")[7] + 1')
launch dark "$(game blackwood-manor 2 "$steps" 'Ms. Scarlet' 'Colonel Mustard' 'Mrs. White' 'Mrs. Peacock')"
click 190 70
keys r
shoot mystery-play 3

launch light designs/blackwood-manor.json
keys ctrl+p
shoot print 6

# page DESIGN NUMBER: a picture of one page of its kit.
page() {
  "$program" convert "designs/$1.json" "$scratch/$1.pdf"
  pdftoppm -f "$2" -l "$2" -r 110 -png -singlefile "$scratch/$1.pdf" "$scratch/$1-$2"
  echo "$scratch/$1-$2.png"
}
montage "$(page snakes-and-ladders 1)" "$(page snakes-and-ladders 2)" "$(page harbour-towns 4)" "$(page puddle-lane 3)" \
  "$(page blackwood-manor 1)" "$(page blackwood-manor 5)" "$(page blackwood-manor 4)" "$(page first-pairs 3)" \
  -resize x400 -tile 4x -geometry +8+8 -background '#e8e0d0' -depth 8 -strip screenshots/kit.png

GRIDSMITH=$program node tests/browser/screenshot.js
