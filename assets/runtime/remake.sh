#!/usr/bin/env bash
# Builds the runtimes of exported games: web.wasm and dos.exe, or only the one that is named.
# With --check first, it only fails if one is out of date.
# The compiler is pinned and paths are remapped, so the same sources give the same bytes anywhere.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/toolchain.sh
source .ci/toolchain.sh

is_check=false
if [ "${1:-}" = --check ]; then
    is_check=true
    shift
fi

keep() {
    local built=$1 kept=assets/runtime/$2
    if cmp --silent "$built" "$kept"; then
        return
    elif $is_check; then
        echo "$kept is out of date. Run assets/runtime/remake.sh." >&2
        exit 1
    fi
    install --mode 644 "$built" "$kept"
}

if [ "${1:-web}" = web ]; then
    pinned_cargo fetch --locked --target wasm32-unknown-unknown
    flags=(-C target-feature=+simd128)
    for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        flags+=("--remap-path-prefix=$registry=/deps")
    done
    flags+=("--remap-path-prefix=$toolchain/lib/rustlib/src/rust=/rustc")
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") pinned_cargo build --locked --profile web \
        --target wasm32-unknown-unknown --no-default-features --features cli --bin modex
    keep "$CARGO_TARGET_DIR/wasm32-unknown-unknown/web/modex.wasm" web.wasm
fi

if [ "${1:-dos}" = dos ]; then
    dos_cargo build
    built=$CARGO_TARGET_DIR/i386-dos/release/modex-dos
    # The compiler may use these even for a 386, and DOSBox does not notice a missing FPU.
    start=$(od --address-radix=n --format=u2 --skip-bytes=16 --read-bytes=2 "$built")
    end=$(od --address-radix=n --format=u4 --skip-bytes=28 --read-bytes=4 "$built")
    code=$(objdump --disassemble-all --target=binary --architecture=i386 --no-show-raw-insn \
        --start-address=$((start)) --stop-address=$((end)) "$built")
    if grep --perl-regexp '^ +\w+:\t(cmov|cmpxchg|xadd|f[a-z]+|nop[lw])' <<<"$code" >&2; then
        echo "A 386 with no FPU cannot run these instructions." >&2
        exit 1
    fi
    keep "$built" dos.exe
fi
