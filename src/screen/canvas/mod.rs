//! What an interface draws on: video memory in classic mode, the window's frame in modern mode.

mod canvas_ext;
mod magnified;
mod overlay;
mod surface;

pub use canvas_ext::CanvasExt;
pub use magnified::Magnified;
pub use surface::Canvas;
