//! Handing a game to someone else: its files as one pack, and the page or the program that holds that.

#[cfg(not(target_family = "wasm"))]
pub mod dos;

#[cfg(target_family = "wasm")]
pub mod in_page;
mod pack;
#[cfg(not(target_family = "wasm"))]
mod packed_paths;
#[cfg(not(target_family = "wasm"))]
pub mod packing;
#[cfg(not(target_family = "wasm"))]
pub mod program;

pub use pack::{Pack, Recipe};
