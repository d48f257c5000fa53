//! Spacing a font by the visible pixels of its glyphs.

use super::atlas_font::{AtlasFont, Spacing};
use crate::geom::Point;
use crate::raster::{Art, Atlas, Color};

impl AtlasFont {
    /// A font in which each glyph is as wide as its visible pixels, with `gap` pixels after it.
    /// A space, or a cell with nothing in it, is `space_width` pixels wide. `table` is as for
    /// [`new`](Self::new).
    pub fn proportional(atlas: Atlas, table: &str, gap: u32, space_width: u32) -> Self {
        let mut font = Self::new(atlas, table, space_width);
        let mut measured = Vec::new();
        let fallback_cell = font.table.len() as u32;
        for cell in 0..=fallback_cell {
            let spacing = font.atlas().get(cell).and_then(|glyph| measure(glyph, gap));
            measured.push(spacing.unwrap_or(font.usual));
        }
        font.measured = measured.into();
        font
    }
}

/// The spacing that fits the visible pixels of `glyph`, if it has any.
fn measure(glyph: &Art, gap: u32) -> Option<Spacing> {
    let pixels = glyph.colors();
    let end = glyph.size().corner();
    let is_visible = |at| pixels.get(at).is_some_and(|color: Color| !color.is_transparent());
    let has_ink = |&x: &i32| (0..end.y).any(|y| is_visible(Point::new(x, y)));
    let first = (0..end.x).find(has_ink)?;
    let last = (0..end.x).rfind(has_ink)?;
    let width = last.abs_diff(first) + 1;
    Some(Spacing { blank_left: first, advance: width.saturating_add(gap) })
}
