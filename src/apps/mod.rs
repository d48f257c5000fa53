//! The programs that `modex` runs. They use only the engine's public API, and are no part of it.

pub mod editor;
mod mode;

pub use mode::{Mode, Strategy};
