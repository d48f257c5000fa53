//! A short file a command.

pub mod convert;
pub mod edit;
pub mod info;
pub mod options;
pub mod play;
pub mod render;
pub mod rip;
