//! Showing the document: a camera for each mode, and the marks that are drawn over the level.
//!
//! A view turns window pixels into cells, and draws. It never edits.

mod camera;
mod cell_marks;
mod classic_camera;
mod classic_frame;
mod contents;
mod level_scene;
mod marker;
mod modern_camera;
mod modern_frame;
mod object_marks;
mod view;

pub use contents::Contents;
pub use view::View;
