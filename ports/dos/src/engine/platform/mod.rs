//! Ticks are the library's own. Saved values go through DOS.

#[path = "../../../../../src/platform/tick.rs"]
mod tick;

mod lines;
mod stored;

pub use lines::Lines;
pub use stored::Stored;
pub use tick::{Flow, TICKS_PER_SECOND};
