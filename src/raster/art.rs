//! A tile or a sprite, ready to draw.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Bitmap, BitmapRef, Blit, Color, Palette, Pixel};
use crate::geom::Size;

/// A picture that never changes, so that renderers can remember it. Clones share their pixels.
#[derive(Clone, Debug)]
pub struct Art {
    id: u64,
    /// Here as well, so that looking over many tiles and sprites follows no pointers.
    size: Size,
    /// The cheapest blit that draws it correctly.
    style: Blit,
    colors: Arc<Bitmap<Color>>,
}

/// A number that no other call in this process has returned.
pub(crate) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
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

    /// Art that is drawn in text, a word for each row. A character that is not in `inks` is
    /// transparent.
    ///
    /// ```
    /// use modex::geom::Size;
    /// use modex::raster::{Art, Color};
    ///
    /// let arrow = Art::from_text("..#. #### ..#.", &[('#', Color::WHITE)]);
    /// assert_eq!(arrow.size(), Size::new(4, 3));
    /// ```
    pub fn from_text(rows: &str, inks: &[(char, Color)]) -> Self {
        let ink =
            |letter| inks.iter().find(|ink| ink.0 == letter).map(|ink| ink.1).unwrap_or_default();
        let rows: Vec<Vec<Color>> =
            rows.split_whitespace().map(|row| row.chars().map(ink).collect()).collect();
        let size =
            Size::new(rows.iter().map(Vec::len).max().unwrap_or(0) as u32, rows.len() as u32);
        Self::new(Bitmap::from_fn(size, |at| {
            rows[at.y as usize].get(at.x as usize).copied().unwrap_or_default()
        }))
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its pixels.
    pub fn colors(&self) -> BitmapRef<'_, Color> {
        self.colors.view()
    }

    /// Whether it hides all that is under it.
    pub fn is_opaque(&self) -> bool {
        self.style == Blit::OPAQUE
    }

    /// How to blit it.
    pub fn style(&self) -> Blit {
        self.style
    }

    #[inline]
    pub(crate) fn pixels(&self) -> &[Color] {
        self.colors.pixels()
    }

    pub(crate) fn id(&self) -> u64 {
        self.id
    }
}
