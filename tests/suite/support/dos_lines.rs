//! The DOS runtime's reader of settings and progress, built for this machine so that it can be fuzzed.

#![allow(dead_code, clippy::duplicate_mod, reason = "the game keeps these modules private")]

#[path = "../../../src/bin/modex/game/controls.rs"]
mod controls;
#[path = "../../../ports/dos/src/engine/platform/lines.rs"]
mod lines;
#[path = "../../../src/bin/modex/game/progress.rs"]
mod progress;
#[path = "../../../ports/dos/src/game/saved_lines.rs"]
mod saved_lines;
#[path = "../../../src/bin/modex/game/settings.rs"]
mod settings;

use lines::{Lines, parse, to_text};

use crate::game::rules;

const VERSION: u32 = 1;

/// Whether `bytes` are either file. What is read must be written so that it reads the same.
pub fn is_read(bytes: &[u8]) -> bool {
    is_read_as::<settings::Settings>(bytes) || is_read_as::<progress::Progress>(bytes)
}

fn is_read_as<T: Default + Lines>(bytes: &[u8]) -> bool {
    let Ok(value) = parse::<T>(bytes, VERSION) else { return false };
    let text = to_text(&value, VERSION);
    let again = parse::<T>(text.as_bytes(), VERSION).ok().expect("what we write is read");
    assert_eq!(to_text(&again, VERSION), text);
    true
}
