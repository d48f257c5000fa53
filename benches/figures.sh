#!/bin/sh
# Measures every figure in docs/performance.md, and draws its chart. Run it on an idle machine with a
# display. It needs libsdl2-dev and libpixman-1-dev.
set -e
cd "$(dirname "$0")/.."
cargo bench --no-run --bench peers --bench presenters --bench editing --bench loading
cargo build --release

cargo bench --bench peers -- --chart docs/images/strategies.svg
MODEX_KERNELS=avx2 cargo bench --bench peers -- --scene classic
target/release/modex bench --group cameras,sprites,sizes,zooms,game
for backend in pixels minifb; do
    cargo bench --bench presenters -- --backend "$backend" --size 1920x1080
done
cargo bench --bench editing --bench loading
