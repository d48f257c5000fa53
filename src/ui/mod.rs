//! Text and panels that look the same in both modes.

mod canvas;
mod theme;

pub use canvas::{Canvas, Magnified};
pub use theme::Theme;
