#!/bin/sh
# Makes the manual's screenshots and its GIF. `benches/figures.sh` draws the chart.
set -e
cd "$(dirname "$0")"
run() { cargo run --quiet ${PROFILE---release} "$@" --backend headless >/dev/null; }
run -- edit ../../assets/levels/2-treetops.tmx --script ../../demos/editor-tour.txt
run -- edit --script ../../demos/lesson.txt
run -- play --mode classic --script ../../demos/inspector-film.txt
run -- play ../../assets/levels/1-landing.tmx --size 1280x720 --script ../../demos/inspector-scroll.txt
run --example first_game -- --size 640x480 --script ../../demos/first-game.txt
