//! Carrying out what the user has asked for: a command, or the answer to a dialog.

mod clipboard;
mod commands;
mod decisions;
mod disk;
mod layers;
mod leaving;
mod objects;
mod saving;

pub use commands::run;
pub use decisions::decide;
pub use disk::watch_disk;
pub use leaving::{back_out, close_window};
