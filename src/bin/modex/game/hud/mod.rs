//! Drawing the interface, on whichever mode's canvas. Lengths here are in the canvas's pixels.

pub(super) mod dead_zone;
pub(super) mod inventory;
pub(super) mod labels;
pub(super) mod menus;
mod meters;
mod painter;
pub(super) mod status_strip;

pub(super) use painter::Painter;
