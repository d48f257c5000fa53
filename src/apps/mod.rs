//! The programs that `modex` runs. They use the engine's public API and a few of its hidden items,
//! and are no part of it.

pub mod bench;
pub mod editor;
pub mod game;
pub mod inspector;
mod look;
mod mode;
mod repeat;
mod zoom_control;

pub use look::ClassicLook;
pub use mode::{Mode, Strategy};
