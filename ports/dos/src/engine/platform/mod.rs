//! Ticks are the library's own. Saved values go through DOS.

#[path = "../../../../../src/platform/tick.rs"]
mod tick;

mod stored;

pub use stored::{Lines, Stored};
pub use tick::{Flow, TICKS_PER_SECOND};
