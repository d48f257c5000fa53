//! Drawing the game's interface, on the canvas of classic or modern mode. Lengths here are in the
//! canvas's pixels.

pub(super) mod dead_zone;
pub(super) mod inventory;
pub(super) mod labels;
pub(super) mod menus;
pub mod meters;
mod painter;
pub(super) mod status_strip;

pub(super) use painter::Painter;
