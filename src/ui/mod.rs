//! Text, panels, buttons and mouse areas that work the same in both modes.

mod areas;
mod atlas_font;
mod theme;

pub use crate::screen::canvas::{Canvas, Magnified};
pub use areas::MouseAreas;
pub use atlas_font::AtlasFont;
pub use theme::{Theme, draw_border};
