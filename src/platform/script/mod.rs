//! The input script: one format for demos, tests, bug reports and recordings.

mod parse;
mod playhead;
mod step;

pub use parse::{Script, ScriptError};
pub(super) use playhead::Playhead;
pub(super) use step::Step;
