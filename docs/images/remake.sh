#!/bin/sh
# Makes the manual's screenshots and its GIF. `benches/figures.sh` draws the chart.
# dos-title.png is DOSBox's own capture, and page-phone.png is Chromium's, at 390x700 with touch.
set -e
cd "$(dirname "$0")"
top=../..
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
run() { cargo run --quiet --profile "${PROFILE:-release}" "$@" >/dev/null; }
film() { run "$@" --backend headless; }

film -- edit --script editor-classic.txt
film -- edit $top/assets/levels/1-landing.tmx --mode modern --size 1280x720 --script editor-modern.txt
film -- edit --script $top/demos/lesson.txt
film -- play --mode classic --script $top/demos/inspector-film.txt
film -- play $top/assets/levels/1-landing.tmx --size 1280x720 --script $top/demos/inspector-scroll.txt
film --example first_game -- --size 640x480 --script $top/demos/first-game.txt

# A shot of a level's replay: its name, the level, the tick, and any options.
replay() {
    awk -v name="$1" -v left="$3" '
        $1 == "wait" && $2 >= left { print "wait " left "\nshot " name; exit }
        $1 == "wait" { left -= $2 }
        { print }' "$top/demos/replays/$2.txt" >"$work/script"
    level=$top/assets/levels/$2.tmx
    shift 3
    film -- play "$level" --script "$work/script" "$@"
}
replay game-modern.png 1-landing 1290
replay game-classic.png 3-hollow 636 --mode classic
replay game-zoomed-out.png 4-abyss 5196 --zoom 0.54

run -- new "$work/cold-feet" --tiles $top/demos/own-game/sheet.png
cp $top/demos/own-game/hero.png $top/demos/own-game/slime.png "$work/cold-feet/art"
sed 's/^# shot /shot /' $top/demos/own-game/steps.txt >"$work/script"
film -- edit "$work/cold-feet" --mode modern --size 1280x720 --script "$work/script"
