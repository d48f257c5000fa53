#!/usr/bin/env bash
# Builds web.wasm, the runtime of exported pages. With --check, it only fails if that is out of date.
# The compiler is pinned and paths are remapped, so the same sources give the same bytes anywhere.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/toolchain.sh
source .ci/toolchain.sh

pinned_cargo fetch --locked --target wasm32-unknown-unknown
flags=(-C target-feature=+simd128)
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=/deps")
done
flags+=("--remap-path-prefix=$toolchain/lib/rustlib/src/rust=/rustc")
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") pinned_cargo build --locked --profile web \
    --target wasm32-unknown-unknown --no-default-features --features cli --bin modex

built=$CARGO_TARGET_DIR/wasm32-unknown-unknown/web/modex.wasm
if cmp --silent "$built" assets/runtime/web.wasm; then
    exit
elif [ "${1:-}" = --check ]; then
    echo "assets/runtime/web.wasm is out of date. Run assets/runtime/remake.sh." >&2
    exit 1
fi
install --mode 644 "$built" assets/runtime/web.wasm
