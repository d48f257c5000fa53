//! Pictures as files hold them.

use std::collections::HashSet;

use super::{Art, Bitmap, BitmapMut, BitmapRef, Color, Matcher, Palette};
use crate::geom::{Rect, Size};

/// A picture, with its palette if it has one.
#[derive(Clone, Debug, PartialEq)]
pub enum Image {
    /// A byte a pixel.
    Indexed(Box<IndexedImage>),
    /// A colour a pixel.
    TrueColor(Bitmap<Color>),
}

impl Image {
    /// The width and height.
    pub fn size(&self) -> Size {
        match self {
            Self::Indexed(image) => image.indices.size(),
            Self::TrueColor(colors) => colors.size(),
        }
    }

    /// The colours of the part of `area` that is inside.
    pub fn colors(&self, area: Rect) -> Bitmap<Color> {
        match self {
            Self::Indexed(image) => image.indices.crop(area).map(|index| image.palette[index]),
            Self::TrueColor(colors) => colors.crop(area).to_bitmap(),
        }
    }

    /// Itself, if it has a palette.
    pub fn as_indexed(&self) -> Option<&IndexedImage> {
        if let Self::Indexed(image) = self { Some(image) } else { None }
    }

    /// The colours that its pixels have.
    pub fn distinct_colors(&self) -> HashSet<Color> {
        match self {
            Self::Indexed(image) => {
                image.used_indices().map(|index| image.palette[index]).collect()
            }
            Self::TrueColor(colors) => {
                colors.pixels().chunk_by(|a, b| a == b).map(|run| run[0]).collect()
            }
        }
    }

    /// Makes every pixel of colour `key` transparent.
    pub fn key_out(&mut self, key: Color) {
        self.recolor(
            |color| if color.with_alpha(u8::MAX) == key { color.with_alpha(0) } else { color },
        );
    }

    /// Changes each entry of its palette, or with none, each pixel.
    pub(crate) fn recolor(&mut self, change: impl Fn(Color) -> Color) {
        match self {
            Self::Indexed(image) => {
                image.palette = Palette::from_fn(|index| change(image.palette[index]))
            }
            Self::TrueColor(colors) => {
                colors.rows_mut().flatten().for_each(|color| *color = change(*color))
            }
        }
    }
}

impl From<IndexedImage> for Image {
    fn from(image: IndexedImage) -> Self {
        Self::Indexed(Box::new(image))
    }
}

impl From<Art> for Image {
    fn from(art: Art) -> Self {
        Self::TrueColor(art.colors().to_bitmap())
    }
}

impl From<Bitmap<Color>> for Image {
    fn from(colors: Bitmap<Color>) -> Self {
        Self::TrueColor(colors)
    }
}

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

    /// Its pixels.
    pub fn indices(&self) -> BitmapRef<'_, u8> {
        self.indices.view()
    }

    /// Its colours.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Its pixels, to change.
    pub fn indices_mut(&mut self) -> BitmapMut<'_, u8> {
        self.indices.view_mut()
    }

    /// Its colours, to change.
    pub fn palette_mut(&mut self) -> &mut Palette {
        &mut self.palette
    }

    /// The part of its palette that a file lists, unused and repeated entries included. It grows to
    /// hold any later entry that has been used, or given a colour.
    pub fn entries(&self) -> &[Color] {
        let colors = self.palette.colors();
        let used = self.indices.pixels().iter().max().map_or(0, |&last| usize::from(last));
        let colored = colors.iter().rposition(|color| color.with_alpha(u8::MAX) != Color::BLACK);
        &colors[..self.entries.max(used.max(colored.unwrap_or(0)) + 1)]
    }

    /// The indices that some pixel has, from the lowest.
    pub(crate) fn used_indices(&self) -> impl Iterator<Item = u8> + use<> {
        let mut is_used = [false; 256];
        self.indices.pixels().iter().for_each(|&index| is_used[usize::from(index)] = true);
        (0..=u8::MAX).filter(move |&index| is_used[usize::from(index)])
    }
}
