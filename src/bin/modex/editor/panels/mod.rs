//! The parts of the editor's interface. Each draws on a canvas, so it is the same in classic and
//! modern mode.

pub mod bar;
mod bar_text;
pub mod collision_mark;
pub mod dialogs;
pub mod dock;
mod minimap;
mod open_panels;
mod picker;
mod picker_pages;
pub mod pixel_editor;
mod status_line;
mod thumbnail;
mod tooltip;

pub use minimap::Minimap;
pub use open_panels::Panels;
