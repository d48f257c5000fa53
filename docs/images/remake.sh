#!/bin/sh
# Makes the manual's screenshots and its GIF. `benches/figures.sh` draws the chart.
# The guide's pictures are shots from `demos/own-game/steps.txt`.
set -e
cd "$(dirname "$0")"
run() { cargo run --quiet ${PROFILE---release} "$@" --backend headless >/dev/null; }
run -- edit --script editor-classic.txt
run -- edit ../../assets/levels/1-landing.tmx --mode modern --size 1280x720 --script editor-modern.txt
run -- edit --script ../../demos/lesson.txt
run -- play --mode classic --script ../../demos/inspector-film.txt
run -- play ../../assets/levels/1-landing.tmx --size 1280x720 --script ../../demos/inspector-scroll.txt
run --example first_game -- --size 640x480 --script ../../demos/first-game.txt
