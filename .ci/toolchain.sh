# shellcheck shell=bash
# The oldest Rust that we support, with the other targets. Source this from the top of the repository.
# The compiler knows itself by its real path, which must be the one that is remapped.
toolchain=$(realpath --canonicalize-missing target/oldest-rust)
if [ ! -d "$toolchain/lib/rustlib/aarch64-apple-darwin" ]; then
    rm -rf "$toolchain"
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge rust=1.94.0 rust-src=1.94.0 \
        rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu,aarch64-apple-darwin}=1.94.0
fi
export CARGO_TARGET_DIR=$PWD/target/oldest-rust-build

pinned_cargo() {
    PATH=$toolchain/bin:$PATH RUSTC=$toolchain/bin/rustc RUSTDOC=$toolchain/bin/rustdoc "$toolchain/bin/cargo" "$@"
}

# A 386 is no target of Rust's, so `core` is built too. Only the unstable options can do that.
dos_cargo() (
    cd ports/dos || exit
    # Little is inlined, since each kilobyte of code is one less for a level.
    export RUSTFLAGS="-Cllvm-args=-inline-threshold=10 -Cllvm-args=-inlinehint-threshold=60"
    # A panic is an invalid instruction, which the runtime catches. Its messages would take memory.
    export CARGO_PROFILE_RELEASE_PANIC=immediate-abort
    RUSTC_BOOTSTRAP=1 pinned_cargo "$1" --locked --release --target i386-dos.json \
        -Zpanic-immediate-abort -Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem,optimize_for_size "${@:2}"
)

# Nothing here is timed, and unoptimised code builds several times as fast.
# shellcheck disable=SC2034 # The scripts that source this use it.
unoptimised=(--config 'profile.dev.opt-level=0' --config 'profile.dev.debug=false' --config 'profile.dev.package.modex.opt-level=0')
