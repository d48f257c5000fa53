//! Giving several pictures one palette, so that the tiles that are cut from them can be compared by
//! their indices.

use crate::raster::{Bitmap, Color, Image, IndexedImage, PALETTE_ENTRIES, Palette};

/// Pictures whose pixels are indices into one palette.
pub(super) struct MergedPictures {
    pub(super) pictures: Vec<Bitmap<u8>>,
    pub(super) palette: Palette,
}

/// Gives `pictures` one palette, if they all have one and their colours fit. The first picture
/// keeps its indices, and so do the others wherever they agree with it.
pub(super) fn merge_palettes(
    pictures: &[Image],
    notices: &mut Vec<String>,
) -> Option<MergedPictures> {
    let mut indexed_pictures = Vec::new();
    for picture in pictures {
        indexed_pictures.push(picture.as_indexed()?);
    }
    let mut shared = SharedPalette::new(indexed_pictures.first()?.palette().clone());
    for picture in &indexed_pictures {
        shared.take_agreeing_entries(picture);
    }

    let mut merged = Vec::new();
    for picture in &indexed_pictures {
        let Some(indices) = shared.reindex(picture) else {
            notices.push("the pictures' palettes have more than 256 colours together".into());
            return None;
        };
        merged.push(indices);
    }
    if shared.has_moved_colors {
        notices.push("the pictures' palettes differ, and were merged".into());
    }
    Some(MergedPictures { pictures: merged, palette: shared.palette })
}

/// A palette whose entries are given to the colours of one picture after another.
struct SharedPalette {
    palette: Palette,
    /// For each entry, whether some picture needs its colour.
    is_taken: [bool; PALETTE_ENTRIES],
    /// Whether any picture had a colour that the palette did not have at the same index.
    has_moved_colors: bool,
}

impl SharedPalette {
    fn new(palette: Palette) -> Self {
        Self { palette, is_taken: [false; PALETTE_ENTRIES], has_moved_colors: false }
    }

    /// Takes each entry that `picture` uses, and that already has the colour which it needs.
    fn take_agreeing_entries(&mut self, picture: &IndexedImage) {
        for index in picture.used_indices() {
            if picture.palette()[index] == self.palette[index] {
                self.is_taken[usize::from(index)] = true;
            }
        }
    }

    /// The pixels of `picture` as indices into this palette, unless its colours do not fit.
    fn reindex(&mut self, picture: &IndexedImage) -> Option<Bitmap<u8>> {
        let mut new_indices = [0; PALETTE_ENTRIES];
        for index in picture.used_indices() {
            let color = picture.palette()[index];
            let new_index = if self.holds(index, color) { index } else { self.place(color)? };
            new_indices[usize::from(index)] = new_index;
        }
        Some(picture.indices().map(|index| new_indices[usize::from(index)]))
    }

    /// Whether the entry at `index` is taken, and has this `color`.
    fn holds(&self, index: u8, color: Color) -> bool {
        self.is_taken[usize::from(index)] && self.palette[index] == color
    }

    /// The index of an entry that holds `color`. If there is none, the last free entry is taken.
    fn place(&mut self, color: Color) -> Option<u8> {
        self.has_moved_colors = true;
        if let Some(index) = (0..=u8::MAX).find(|&index| self.holds(index, color)) {
            return Some(index);
        }
        let free = (0..=u8::MAX).rfind(|&index| !self.is_taken[usize::from(index)])?;
        self.palette[free] = color;
        self.is_taken[usize::from(free)] = true;
        Some(free)
    }
}
