//! Builds the game's rules, and all that they use, with only `core` and `alloc`:
//!
//! ```sh
//! clippy-driver --edition 2024 --crate-type lib --emit metadata -D warnings --out-dir target/no_std tests/no_std/lib.rs
//! ```
//!
//! A runtime for a machine with no `std`, such as DOS, includes the same files in the same way.

#![no_std]

// The rules name the library as any other customer does.
extern crate self as modex;

#[path = "../../src/geom/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the rest of the library uses more of it")]
pub mod geom;

#[path = "../../src/level"]
pub mod level {
    #[allow(dead_code, reason = "the rest of the library uses more of it")]
    mod attributes;
    #[deny(clippy::float_arithmetic, reason = "a 386 may have no FPU")]
    pub mod collision;

    pub use attributes::Attributes;
}

#[path = "../../src/bin/modex/game/rules/mod.rs"]
#[deny(clippy::float_arithmetic, reason = "a 386 may have no FPU")]
pub mod rules;
