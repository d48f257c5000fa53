//! Sprites in the colours of the palette that is loaded.

use std::collections::HashMap;

use crate::geom::{Point, Vram};
use crate::raster::{Art, Bitmap, Blit, Color, Flip};
use crate::vga::Vga;

/// Past this many pixels, what is remembered is dropped and matched again as it is needed.
const MAX_PIXELS: usize = 16 << 20;

/// Each piece of art that has been drawn, by its ID and flip, as indices.
#[derive(Clone, Debug, Default)]
pub(super) struct IndexedArt {
    matched: HashMap<(u64, Flip), Bitmap<u8>, foldhash::fast::FixedState>,
    pixels: usize,
}

impl IndexedArt {
    /// Draws `art` with its top left at `at`, inside the clip region.
    #[inline]
    pub(super) fn draw(&mut self, vga: &mut Vga, art: &Art, flip: Flip, at: Point<Vram>) {
        let style = if art.is_opaque() { Blit::OPAQUE } else { Blit::KEYED };
        vga.place_image(self.prepare(vga, art, flip).view(), at, style);
    }

    /// Matches `art` to the palette, unless that has been done.
    #[inline]
    pub(super) fn prepare(&mut self, vga: &Vga, art: &Art, flip: Flip) -> &Bitmap<u8> {
        if self.pixels > MAX_PIXELS {
            *self = Self::default();
        }
        self.matched.entry((art.id(), flip)).or_insert_with(|| {
            self.pixels += art.size().area().max(256);
            let (palette, mut known) = (vga.palette(), HashMap::new());
            let index = |color: Color| match color {
                _ if art.is_opaque() => palette.nearest(color.through_dac()),
                _ if color.is_mostly_opaque() => palette.nearest_but_key(color.through_dac()),
                _ => 0,
            };
            Bitmap::from_fn(flip.size(art.size()), |at| {
                let color = art.colors().get(flip.source(at, art.size())).unwrap_or_default();
                *known.entry(color).or_insert_with(|| index(color))
            })
        })
    }
}
