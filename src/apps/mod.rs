//! The programs that `modex` runs. They use only the engine's public API, and are no part of it.

pub mod bench;
pub mod editor;
pub mod game;
mod mode;
mod zoom_control;

pub use mode::{Mode, Strategy};
