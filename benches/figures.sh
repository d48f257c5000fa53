#!/bin/sh
# Measures most figures in docs/performance.md, and rewrites its tables, its chart and the README's
# headline. Run it on an idle machine with a display. It needs libsdl2-dev, libpixman-1-dev and Python 3.
set -e
cd "$(dirname "$0")/.."
results=target/figures
mkdir -p "$results"
cargo bench --no-run --bench peers --bench presenters --bench editing --bench loading --bench growth
cargo build --release
modex=target/release/modex

cargo bench --bench peers -- --json --chart docs/images/strategies.svg >"$results/peers.json"
"$modex" bench --json --threads 1 --scene sharp-0.54,sharp-0.2 --group cameras,sprites,animation,sizes \
    --strategy redraw,page-swap,adaptive,drift,direct,scroll >"$results/variants.json"
"$modex" bench --json --threads 1 --group game --strategy direct,scroll,page-swap >"$results/game.json"
"$modex" bench --json --threads 1 --kernels avx2 --strategy page-swap,direct,scroll >"$results/avx2.json"
python3 benches/window_time.py "$modex" >"$results/window.md"
for backend in pixels minifb; do
    cargo bench --bench presenters -- --backend "$backend" --size 1920x1080
done >"$results/presenters.txt"
cargo bench --bench editing >"$results/editing.txt"
cargo bench --bench loading >"$results/loading.txt"
cargo bench --bench growth >"$results/growth.md"

python3 benches/write_figures.py "$results"
