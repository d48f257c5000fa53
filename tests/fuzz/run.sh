#!/bin/sh
# Fuzzes one parser with libFuzzer, for ten minutes unless an option says otherwise. It needs a C++ compiler.
#   tests/fuzz/run.sh PARSER [LIBFUZZER OPTIONS]
# The parsers are listed in tests/suite/support/parsers.rs.
set -e
cd "$(dirname "$0")"
export MODEX_PARSER="$1"
shift
host=$(rustc --print host-tuple)
coverage=-Cllvm-args=-sanitizer-coverage
RUSTFLAGS="--cfg fuzzing -Cpasses=sancov-module $coverage-level=4 $coverage-inline-8bit-counters \
    $coverage-pc-table $coverage-trace-compares" cargo build --release --target "$host"
exec "target/$host/release/parsers" "corpus/$MODEX_PARSER" -max_total_time=600 -timeout=30 -rss_limit_mb=4096 \
    -print_final_stats=1 -artifact_prefix="corpus/$MODEX_PARSER-" "$@"
