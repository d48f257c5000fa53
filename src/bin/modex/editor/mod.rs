//! The level editor.
//!
//! An input takes one road. `input` hands it to the panel or the tool that it is meant for. A panel
//! turns it into a `Command`, which `actions` carries out, and a tool turns it into changes. The
//! `document` applies and records every change, and `views` draws the result.

mod actions;
mod aids;
mod app;
mod brush;
mod command;
pub(crate) mod document;
mod edition;
mod file_names;
mod glyph;
mod grips;
mod input;
mod keymap;
mod opening_place;
mod options;
mod panels;
mod playtest;
mod pointer;
mod selection;
mod toolbox;
mod tools;
mod views;
mod workspace;

pub use app::Editor;
pub use edition::{Edition, Novelty};
pub use options::EditorOptions;
