//! The three atlas fonts: plain, scroll and wall carving.

use modex::geom::Screen;
use modex::prelude::*;
use modex::ui::AtlasFont;

use crate::art::{atlas, drawing};

/// The cells of each sheet, in order. The one after these is the fallback glyph.
const TABLE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.,'!-";
const CELL: Size = Size::new(8, 8);

pub struct Fonts {
    /// White, to be tinted.
    pub plain: AtlasFont,
    /// White, to be tinted. Its fallback glyph is a blot.
    pub scroll: AtlasFont,
    /// In its own colours.
    pub carving: AtlasFont,
}

impl Fonts {
    pub fn new() -> Self {
        let font = |sheet, advance| AtlasFont::new(atlas(sheet, CELL), TABLE, advance);
        let capitals = drawing(include_str!("drawings/capitals.txt"));
        Self {
            carving: font(chiselled(&capitals), 8),
            plain: font(capitals, 6),
            scroll: font(drawing(include_str!("drawings/quill.txt")), 6),
        }
    }
}

/// Prints `text` with the middle of its top edge at `at`.
pub fn print_centred(
    font: &AtlasFont,
    canvas: &mut dyn Canvas,
    text: &str,
    at: Point<Screen>,
    tint: Color,
) {
    font.print(canvas, text, at - Point::new(font.width(text) as i32 / 2, 0), tint);
}

/// Cuts each stroke as a groove, whose lower lip catches the light.
fn chiselled(glyphs: &Bitmap<Color>) -> Bitmap<Color> {
    const GROOVE: Color = Color::rgb(34, 26, 26);
    const SLOPE: Color = Color::rgb(92, 78, 66);
    const LIP: Color = Color::rgb(226, 214, 186);
    let is_cut = |at, x, y| glyphs.get(at - Point::new(x, y)) == Some(Color::WHITE);
    Bitmap::from_fn(glyphs.size(), |at| match at {
        _ if is_cut(at, 1, 0) => GROOVE,
        _ if is_cut(at, 2, 0) => SLOPE,
        _ if is_cut(at, 1, 1) || is_cut(at, 2, 1) => LIP,
        _ => Color::TRANSPARENT,
    })
}
