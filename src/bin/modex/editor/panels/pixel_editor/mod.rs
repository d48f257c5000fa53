//! The pixel editor: the brush's tile enlarged, its palette, and sliders for the colour in hand.

mod drawing;
mod layout;
mod painter;

pub use drawing::draw;
pub use layout::{Part, part_at};
pub use painter::PixelEditor;
