//! How a project's picture of large letters is laid out.

use modex::geom::Size;
use modex::raster::{Atlas, Layout};
use modex::ui::AtlasFont;

pub const FONT_LAYOUT: Layout = Layout::packed(Size::new(12, 14));
/// The cell after these stands for any other character.
pub const FONT_CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?:'-/+%&";
const ADVANCE: u32 = 10;

pub fn heading_font(glyphs: Atlas) -> AtlasFont {
    AtlasFont::new(glyphs, FONT_CHARACTERS, ADVANCE)
}
