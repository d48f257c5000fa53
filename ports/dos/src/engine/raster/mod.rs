//! Colours and fonts are the library's own. Pictures are only places in the program's file.

#[path = "../../../../../src/raster/resample/axis.rs"]
mod axis;
#[path = "../../../../../src/raster/blit_style.rs"]
mod blit_style;
#[path = "../../../../../src/raster/color.rs"]
mod color;
#[path = "../../../../../src/raster/flip.rs"]
mod flip;
#[path = "../../../../../src/raster/layout.rs"]
mod layout;
#[path = "../../../../../src/raster/palette.rs"]
mod palette;
#[path = "../../../../../src/raster/text/mod.rs"]
mod text;

mod art;

pub use art::{Art, Atlas};
pub(crate) use axis::{Axis, floor};
pub use blit_style::Blit;
pub use color::Color;
pub use flip::Flip;
pub use layout::Layout;
pub use palette::Palette;
pub use text::Font;
