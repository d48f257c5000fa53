//! [`Art`]: the picture of a tile or a sprite, with the cheapest way to draw it worked out once.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::bitmap::{Bitmap, BitmapRef};
use super::blit_style::Blit;
use super::color::Color;
use super::flip::Flip;
use super::palette::Palette;
use super::pixel::Pixel;
use crate::geom::Size;

/// A picture that never changes, so that renderers can remember it. Clones share their pixels.
#[derive(Clone, Debug)]
pub struct Art {
    id: u64,
    /// The size is kept here too, so that looking over many tiles and sprites follows no pointers.
    size: Size,
    /// The cheapest blit that draws the art correctly.
    style: Blit,
    colors: Arc<Bitmap<Color>>,
}

/// A number that no other call in this process has returned.
pub(crate) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Art equals only its own clones.
impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Art {
    /// Art of these colours, which may be transparent or translucent.
    pub fn new(colors: Bitmap<Color>) -> Self {
        let mut alphas = colors.pixels().iter().map(|color| color.alpha());
        let style = if alphas.clone().all(|alpha| alpha == u8::MAX) {
            Blit::OPAQUE
        } else if alphas.all(|alpha| alpha == 0 || alpha == u8::MAX) {
            Blit::KEYED
        } else {
            Blit::BLENDED
        };
        Self { id: unique_id(), size: colors.size(), style, colors: Arc::new(colors) }
    }

    /// Art that is transparent wherever its index is 0.
    pub fn keyed(indices: BitmapRef<'_, u8>, palette: &Palette) -> Self {
        Self::new(
            indices.map(|index| if index.is_key() { Color::TRANSPARENT } else { palette[index] }),
        )
    }

    /// Art that is spelled out in text, with a word for each row of pixels. A character that is not
    /// in `inks` is transparent.
    ///
    /// ```
    /// use modex::geom::Size;
    /// use modex::raster::{Art, Color};
    ///
    /// let arrow = Art::from_text("..#. #### ..#.", &[('#', Color::WHITE)]);
    /// assert_eq!(arrow.size(), Size::new(4, 3));
    /// ```
    pub fn from_text(rows: &str, inks: &[(char, Color)]) -> Self {
        let color_of = |letter: char| {
            let ink = inks.iter().find(|(name, _)| *name == letter);
            ink.map_or(Color::TRANSPARENT, |&(_, color)| color)
        };
        let width = rows.split_whitespace().map(|row| row.chars().count()).max().unwrap_or(0);
        let height = rows.split_whitespace().count();
        let mut colors = Bitmap::new(Size::new(width as u32, height as u32));
        for (pixels, row) in colors.rows_mut().zip(rows.split_whitespace()) {
            for (pixel, letter) in pixels.iter_mut().zip(row.chars()) {
                *pixel = color_of(letter);
            }
        }
        Self::new(colors)
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The pixels of the picture.
    pub fn colors(&self) -> BitmapRef<'_, Color> {
        self.colors.view()
    }

    /// Whether the art hides all that is under it.
    pub fn is_opaque(&self) -> bool {
        self.style == Blit::OPAQUE
    }

    /// Whether the art still hides all that is under it when it is drawn in `style`.
    #[inline]
    pub(crate) fn is_solid_in(&self, style: Blit) -> bool {
        self.is_opaque() && style.flipped(Flip::NONE) == Blit::OPAQUE
    }

    /// The cheapest blit that draws the art correctly.
    pub fn style(&self) -> Blit {
        self.style
    }

    #[inline]
    pub(crate) fn pixels(&self) -> &[Color] {
        self.colors.pixels()
    }

    /// A number that only this art and its clones have, by which caches know it.
    pub(crate) fn id(&self) -> u64 {
        self.id
    }
}
