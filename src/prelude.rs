//! What most programs need: `use modex::prelude::*;`.

pub use crate::classic::{ClassicRenderer, SCREEN};
pub use crate::geom::{Cell, Point, Rect, Screen, Size, World};
pub use crate::input::{Input, Key};
pub use crate::level::{Attributes, Level, Tile};
pub use crate::modern::ModernRenderer;
pub use crate::platform::{App, Flow};
pub use crate::raster::{Art, Bitmap, BitmapMut, Blit, Color, Flip, Font, Palette};
pub use crate::scene::{Scene, Sprite, Viewport, Zoom};
pub use crate::ui::Canvas;
