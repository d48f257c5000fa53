//! A picture as a file holds it: either palette indices with their palette, or true colour.

use std::collections::HashSet;

use super::art::Art;
use super::bitmap::Bitmap;
use super::color::Color;
use super::indexed_image::IndexedImage;
use super::palette::Palette;
use crate::geom::{Rect, Size};

/// The longest side of a picture that is read, written or drawn as a frame, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 16_384;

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
            Self::Indexed(image) => image.indices().size(),
            Self::TrueColor(colors) => colors.size(),
        }
    }

    /// The colours of the part of `area` that is inside.
    pub fn colors(&self, area: Rect) -> Bitmap<Color> {
        match self {
            Self::Indexed(image) => image.indices().crop(area).map(|index| image.palette()[index]),
            Self::TrueColor(colors) => colors.crop(area).to_bitmap(),
        }
    }

    /// The picture as indices and a palette, if it has a palette.
    pub fn as_indexed(&self) -> Option<&IndexedImage> {
        if let Self::Indexed(image) = self { Some(image) } else { None }
    }

    /// The colours that its pixels have.
    pub fn distinct_colors(&self) -> HashSet<Color> {
        match self {
            Self::Indexed(image) => {
                image.used_indices().map(|index| image.palette()[index]).collect()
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

    /// Applies `change` to each entry of the palette, or to each pixel if there is no palette.
    pub(crate) fn recolor(&mut self, change: impl Fn(Color) -> Color) {
        match self {
            Self::Indexed(image) => {
                *image.palette_mut() = Palette::from_fn(|index| change(image.palette()[index]));
            }
            Self::TrueColor(colors) => {
                for color in colors.pixels_mut() {
                    *color = change(*color);
                }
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
