//! Text from a sheet of glyphs.

use super::Canvas;
use crate::geom::{Point, Screen};
use crate::raster::{Atlas, Color};

/// An atlas, with a table from characters to its cells.
#[derive(Clone, Debug)]
pub struct AtlasFont {
    atlas: Atlas,
    table: Vec<char>,
    advance: u32,
}

impl AtlasFont {
    /// `table` lists the characters of the cells in order, and the cell after them stands in for
    /// any other. A letter that is missing is looked for as a capital. Spaces need no cell.
    pub fn new(atlas: Atlas, table: &str, advance: u32) -> Self {
        Self { atlas, table: table.chars().collect(), advance }
    }

    /// The width of `text`, in pixels.
    pub fn width(&self, text: &str) -> u32 {
        (text.chars().count() as u32).saturating_mul(self.advance)
    }

    /// The height of a line, in pixels.
    pub fn height(&self) -> u32 {
        self.atlas.layout().cell.height
    }

    /// Draws `text` with its top left at `at`. White leaves the glyphs' own colours.
    pub fn print(&self, canvas: &mut dyn Canvas, text: &str, mut at: Point<Screen>, tint: Color) {
        let find = |wanted: char| self.table.iter().position(|&own| own == wanted);
        for letter in text.chars() {
            let cell = find(letter)
                .or_else(|| find(letter.to_ascii_uppercase()))
                .unwrap_or(self.table.len());
            if let Some(art) = self.atlas.get(cell as u32).filter(|_| letter != ' ') {
                canvas.blit(art, at, art.style().tinted(tint));
            }
            at.x = at.x.saturating_add_unsigned(self.advance);
        }
    }
}
