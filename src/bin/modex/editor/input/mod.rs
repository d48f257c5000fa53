//! Handing each event to the panel, the tool or the command that it is meant for.

pub mod keyboard;
pub mod mouse;
mod mouse_drag;
