//! An 8-bit picture together with its palette.

use super::bitmap::{Bitmap, BitmapMut, BitmapRef};
use super::color::Color;
use super::matcher::Matcher;
use super::palette::Palette;

/// An 8-bit picture with its palette.
#[derive(Clone, Debug, PartialEq)]
pub struct IndexedImage {
    indices: Bitmap<u8>,
    palette: Palette,
    /// How many of the palette's entries its file lists.
    entries: usize,
}

impl IndexedImage {
    /// The picture whose pixels are `indices` into `palette`.
    pub fn new(indices: Bitmap<u8>, palette: Palette) -> Self {
        Self { indices, palette, entries: 256 }
    }

    /// The picture whose palette is just these `entries`. An index past them is black.
    pub fn with_entries(indices: Bitmap<u8>, entries: &[Color]) -> Self {
        Self { indices, palette: Palette::starting_with(entries), entries: entries.len().min(256) }
    }

    /// Gives each pixel the nearest of the colours in `palette`.
    pub fn matching(colors: BitmapRef<'_, Color>, palette: Palette) -> Self {
        let mut matcher = Matcher::new(palette.clone());
        Self::new(colors.map(|color| matcher.index_of(color)), palette)
    }

    /// The palette index of each pixel.
    pub fn indices(&self) -> BitmapRef<'_, u8> {
        self.indices.view()
    }

    /// The colours that the indices stand for.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The palette index of each pixel, to be changed.
    pub fn indices_mut(&mut self) -> BitmapMut<'_, u8> {
        self.indices.view_mut()
    }

    /// The colours that the indices stand for, to be changed.
    pub fn palette_mut(&mut self) -> &mut Palette {
        &mut self.palette
    }

    /// The part of its palette that a file lists, unused and repeated entries included. It grows to
    /// hold any later entry that has been used, or given a colour.
    pub fn entries(&self) -> &[Color] {
        let colors = self.palette.colors();
        let last_used = self.indices.pixels().iter().max().map_or(0, |&last| usize::from(last));
        let has_color = |color: &Color| color.with_alpha(u8::MAX) != Color::BLACK;
        let last_colored = colors.iter().rposition(has_color).unwrap_or(0);
        let needed = last_used.max(last_colored) + 1;
        &colors[..self.entries.max(needed)]
    }

    /// The indices that some pixel has, from the lowest.
    pub(crate) fn used_indices(&self) -> impl Iterator<Item = u8> + use<> {
        let mut is_used = [false; 256];
        for &index in self.indices.pixels() {
            is_used[usize::from(index)] = true;
        }
        (0..=u8::MAX).filter(move |&index| is_used[usize::from(index)])
    }
}
