//! Text from a sheet of glyphs, evenly spaced or proportional.

use std::sync::Arc;

use crate::geom::{Point, Screen};
use crate::raster::{Atlas, Color};
use crate::screen::canvas::Canvas;

/// An atlas, with a table from characters to its cells. Clones share the glyphs.
///
/// A [`Typeface`](super::Typeface) made from it wraps and aligns text.
#[derive(Clone, Debug)]
pub struct AtlasFont {
    atlas: Atlas,
    pub(super) table: Arc<[char]>,
    /// The spacing of each cell, which is left empty in an evenly spaced font.
    pub(super) measured: Arc<[Spacing]>,
    /// The spacing of a space, and of every cell that was not measured.
    pub(super) usual: Spacing,
}

/// How a glyph sits in a line, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    /// The blank columns at the left of its cell, which are skipped.
    pub(super) blank_left: i32,
    /// How far on the next glyph starts.
    pub(super) advance: u32,
}

impl AtlasFont {
    /// `table` lists the characters of the cells in order, and the cell after them stands in for
    /// any other. A letter that is missing is looked for as a capital. Spaces need no cell.
    pub fn new(atlas: Atlas, table: &str, advance: u32) -> Self {
        Self {
            atlas,
            table: table.chars().collect(),
            measured: Arc::default(),
            usual: Spacing { blank_left: 0, advance },
        }
    }

    /// The sheet of glyphs.
    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    /// The width of `text`, in pixels.
    pub fn width(&self, text: &str) -> u32 {
        let mut width = 0u32;
        for letter in text.chars() {
            width = width.saturating_add(self.spacing(self.cell_of(letter)).advance);
        }
        width
    }

    /// The height of a line, in pixels.
    pub fn height(&self) -> u32 {
        self.atlas.layout().cell.height
    }

    /// Draws `text` with its top left at `at`. White leaves the glyphs' own colours.
    pub fn print(&self, canvas: &mut dyn Canvas, text: &str, mut at: Point<Screen>, tint: Color) {
        for letter in text.chars() {
            let cell = self.cell_of(letter);
            let spacing = self.spacing(cell);
            if let Some(cell) = cell
                && let Some(glyph) = self.atlas.get(cell as u32)
            {
                let corner = at - Point::new(spacing.blank_left, 0);
                canvas.blit(glyph, corner, glyph.style().tinted(tint));
            }
            at.x = at.x.saturating_add_unsigned(spacing.advance);
        }
    }

    /// The number of the cell that shows `letter`. A space has none.
    fn cell_of(&self, letter: char) -> Option<usize> {
        if letter == ' ' {
            return None;
        }
        let find = |wanted: char| self.table.iter().position(|&listed| listed == wanted);
        let listed = find(letter).or_else(|| find(letter.to_ascii_uppercase()));
        Some(listed.unwrap_or(self.table.len()))
    }

    fn spacing(&self, cell: Option<usize>) -> Spacing {
        let measured = cell.and_then(|cell| self.measured.get(cell));
        measured.copied().unwrap_or(self.usual)
    }
}
