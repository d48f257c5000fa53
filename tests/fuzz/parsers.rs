//! Fuzzes the parser that `MODEX_PARSER` names. `fuzz/run.sh` builds and runs it.

#![no_main]

#[path = "../../src/bin/modex/game/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod game;
#[path = "../suite/support/parsers.rs"]
mod parsers;
#[path = "../../src/bin/modex/project/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod project;

use std::sync::LazyLock;
use std::{env, fs};

use parsers::{PARSERS, Parser};

static PARSER: LazyLock<&Parser> = LazyLock::new(|| {
    let name = env::var("MODEX_PARSER").expect("MODEX_PARSER names a parser");
    PARSERS.iter().find(|parser| parser.name == name).expect("there is such a parser")
});

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

fn write_seeds() {
    let corpus = format!("corpus/{}", PARSER.name);
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in (PARSER.seeds)().into_iter().enumerate() {
        fs::write(format!("{corpus}/seed-{number}"), seed).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| {
    (PARSER.feed)(bytes, FOLDER.path());
});
