//! Pictures as files hold them, and as renderers want them.

use std::sync::Arc;

use super::{Bitmap, BitmapRef, Color, Palette, Pixel};
use crate::geom::Size;

/// An 8-bit picture with its palette.
#[derive(Clone, Debug, PartialEq)]
pub struct IndexedImage {
    indices: Bitmap<u8>,
    palette: Palette,
}

impl IndexedImage {
    /// The picture whose pixels are `indices` into `palette`.
    pub fn new(indices: Bitmap<u8>, palette: Palette) -> Self {
        Self { indices, palette }
    }

    /// Its pixels.
    pub fn indices(&self) -> BitmapRef<'_, u8> {
        self.indices.view()
    }

    /// Its colours.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }
}

/// A tile or a sprite, ready for both modes: indices for classic, colours for modern.
/// Clones share their pixels.
#[derive(Clone, Debug)]
pub struct Art(Arc<Pixels>);

#[derive(Debug)]
struct Pixels {
    indices: Bitmap<u8>,
    colors: Bitmap<Color>,
    opaque: bool,
}

impl Art {
    /// Art that shows every pixel, index 0 included.
    pub fn opaque(indices: BitmapRef<'_, u8>, palette: &Palette) -> Self {
        let colors = indices.map(|index| palette[index]);
        Self(Arc::new(Pixels { indices: indices.map(|index| index), colors, opaque: true }))
    }

    /// Art that is transparent wherever its index is 0.
    pub fn keyed(indices: BitmapRef<'_, u8>, palette: &Palette) -> Self {
        let colors =
            indices.map(|index| if index.is_key() { Color::TRANSPARENT } else { palette[index] });
        Self(Arc::new(Pixels { indices: indices.map(|index| index), colors, opaque: false }))
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.0.colors.size()
    }

    /// Its palette indices.
    pub fn indices(&self) -> BitmapRef<'_, u8> {
        self.0.indices.view()
    }

    /// Its colours.
    pub fn colors(&self) -> BitmapRef<'_, Color> {
        self.0.colors.view()
    }

    /// Whether it hides all that is under it.
    pub fn is_opaque(&self) -> bool {
        self.0.opaque
    }

    /// How to blit it.
    pub fn style(&self) -> super::Blit {
        if self.is_opaque() { super::Blit::OPAQUE } else { super::Blit::KEYED }
    }
}
