//! A cache of true-colour sprites, converted to indices into the video card's current palette.

use std::collections::HashMap;

use crate::geom::{Point, Vram};
use crate::raster::{Art, Bitmap, Blit, Palette};
use crate::vga::Vga;

/// Past this many pixels, the cache is emptied, and art is converted again as it is needed.
const MAX_PIXELS: usize = 16 << 20;
/// Tiny art counts as this many pixels, since its entry takes memory too.
const LEAST_PIXELS_EACH: usize = 256;

/// Each piece of art that has been drawn, as palette indices, by the art's ID and its style.
#[derive(Clone, Debug, Default)]
pub(super) struct IndexedArt {
    matched: HashMap<(u64, Blit), Bitmap<u8>, foldhash::fast::FixedState>,
    pixels: usize,
}

impl IndexedArt {
    /// Draws `art` with its top left at `at`, inside the clip region.
    #[inline]
    pub(super) fn draw(&mut self, vga: &mut Vga, art: &Art, style: Blit, at: Point<Vram>) {
        let plain = if art.is_solid_in(style) { Blit::OPAQUE } else { Blit::KEYED };
        match self.matched.get(&(art.id(), style)) {
            Some(indices) => vga.place_image(indices.view(), at, plain),
            None => vga.place_image(self.prepare(vga, art, style).view(), at, plain),
        }
    }

    pub(super) fn memory_held(&self) -> usize {
        self.matched.values().map(Bitmap::memory_held).sum()
    }

    /// Matches `art` before it is seen, if there is room. Making room would drop what is in view.
    #[inline]
    pub(super) fn prepare_ahead(&mut self, vga: &Vga, art: &Art, style: Blit) {
        if self.pixels + art.size().area().max(LEAST_PIXELS_EACH) <= MAX_PIXELS {
            self.prepare(vga, art, style);
        }
    }

    /// Matches `art` to the palette, unless that has been done.
    #[inline]
    fn prepare(&mut self, vga: &Vga, art: &Art, style: Blit) -> &Bitmap<u8> {
        if self.pixels > MAX_PIXELS {
            *self = Self::default();
        }
        self.matched.entry((art.id(), style)).or_insert_with(|| {
            self.pixels += art.size().area().max(LEAST_PIXELS_EACH);
            match_to_palette(art, style, vga.palette())
        })
    }
}

fn match_to_palette(art: &Art, style: Blit, palette: &Palette) -> Bitmap<u8> {
    let is_solid = art.is_solid_in(style);
    let mut known = HashMap::new();
    Bitmap::from_fn(style.size(art.size()), |at| {
        let color = style.sample(art.colors(), at);
        *known.entry(color).or_insert_with(|| palette.index_in_sprite(color, is_solid))
    })
}
