//! Carrying out what the user has asked for: a command, or the answer to a dialog.

mod clipboard;
mod commands;
mod decisions;
mod disk;
mod game;
mod layers;
mod leaving;
mod objects;
mod saving;
mod sheets;

pub use commands::run;
pub use decisions::decide;
pub use disk::watch_disk;
pub use leaving::{back_out, close_window};
