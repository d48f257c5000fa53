//! The level being edited, every way to change it, and its history. Nothing here draws.
//!
//! The functions of the public modules work out the changes that an edit needs, and the
//! [`Document`] applies and records them.

pub mod attributes;
mod block;
mod cell_patch;
pub mod cells;
mod change;
mod history;
mod ink;
pub mod layers;
mod level_document;
pub mod lines;
pub mod objects;
pub mod pixels;
mod recovery;
mod recovery_files;
mod recovery_writer;
mod refusal;

pub use block::Block;
pub use ink::Ink;
pub use level_document::{Document, Spot};
pub use recovery::Recovery;
pub use refusal::{Attempt, Refusal};
