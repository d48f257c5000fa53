//! Text, panels, buttons and mouse areas that work the same in both modes.

mod areas;
mod atlas_font;
mod canvas;
mod theme;

pub use areas::MouseAreas;
pub use atlas_font::AtlasFont;
pub use canvas::{Canvas, Magnified};
pub use theme::{Theme, draw_border};
