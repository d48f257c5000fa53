//! The pixel editor: a tile or a sprite enlarged, its frames, its palette, and sliders for the colour in hand.

mod drawing;
mod frame_strip;
mod layout;
mod painter;
mod subject;

pub use drawing::draw;
pub use layout::Part;
pub use painter::PixelEditor;
