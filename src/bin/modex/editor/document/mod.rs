//! The level being edited, every way to change it, and its history. Nothing here draws.
//!
//! The functions of the public modules work out the changes that an edit needs, and the
//! [`Document`] applies and records them.

pub mod attributes;
mod block;
mod cell_patch;
pub mod cells;
mod change;
mod frame_layout;
mod history;
mod ink;
pub mod layers;
mod level_document;
pub mod lines;
pub mod objects;
mod open_project;
pub mod pixels;
pub mod project_edits;
pub mod properties;
mod recovery;
mod recovery_files;
mod recovery_writer;
mod refusal;
pub mod rooms;
pub mod sprites;
pub mod terrains;

pub use block::Block;
pub use ink::Ink;
pub use level_document::{Document, Spot};
pub use recovery::{Recovery, has_left_overs};
pub use refusal::{Attempt, Refusal};
