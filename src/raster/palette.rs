//! The table of 256 colours that an 8-bit picture is shown through.

use std::ops::{Index, IndexMut, RangeInclusive};

use super::color::Color;

pub(crate) const PALETTE_ENTRIES: usize = 256;

/// The colours that 8-bit indices stand for.
///
/// ```
/// use modex::raster::{Color, Palette};
///
/// let blues = Palette::from_fn(|index| Color::rgb(0, 0, index));
/// assert_eq!(blues.cycled(16..=31, 1)[17], blues[16]);
/// assert_eq!(blues.faded(Color::BLACK, 0.5)[200], Color::rgb(0, 0, 100));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Color; 256]);

impl Palette {
    /// The palette whose entry `index` is `color(index)`.
    pub fn from_fn(mut color: impl FnMut(u8) -> Color) -> Self {
        Self(std::array::from_fn(|index| color(index as u8)))
    }

    /// The palette that has `entries` first, and black after them.
    pub fn starting_with(entries: &[Color]) -> Self {
        Self::from_fn(|index| entries.get(usize::from(index)).copied().unwrap_or(Color::BLACK))
    }

    /// The same colours with none transparent.
    #[must_use]
    pub fn opaque(&self) -> Self {
        Self(self.0.map(|color| color.with_alpha(u8::MAX)))
    }

    /// Every entry `share` of the way [toward](Color::toward) `color`.
    #[must_use]
    #[doc(alias = "fade")]
    pub fn faded(&self, color: Color, share: f64) -> Self {
        Self(self.0.map(|own| own.toward(color, share)))
    }

    /// The palette with the colours of `entries` moved up so many `steps`, and round to the start.
    #[must_use]
    #[doc(alias = "cycle", alias = "rotate")]
    pub fn cycled(&self, entries: RangeInclusive<u8>, steps: i32) -> Self {
        let mut cycled = self.clone();
        let run = &mut cycled.0[usize::from(*entries.start())..][..entries.len()];
        if !run.is_empty() {
            run.rotate_right(steps.rem_euclid(run.len() as i32) as usize);
        }
        cycled
    }

    /// All entries, in order.
    pub const fn colors(&self) -> &[Color; 256] {
        &self.0
    }

    /// The first index whose colour is closest to `wanted`.
    pub fn nearest(&self, wanted: Color) -> u8 {
        self.nearest_from(0, wanted)
    }

    /// The [nearest](Self::nearest) index other than 0. That index is the key: it stands for
    /// transparent, and keyed blits skip it.
    pub fn nearest_but_key(&self, wanted: Color) -> u8 {
        self.nearest_from(1, wanted)
    }

    /// The index that shows a pixel of a sprite on a VGA. Unless the sprite `is_solid`, index 0 is the key.
    pub(crate) fn index_in_sprite(&self, color: Color, is_solid: bool) -> u8 {
        if is_solid {
            self.nearest(color.through_dac())
        } else if color.is_mostly_opaque() {
            self.nearest_but_key(color.through_dac())
        } else {
            0
        }
    }

    /// With the index in the low byte, the search is a plain minimum, which vectorises.
    fn nearest_from(&self, first: usize, wanted: Color) -> u8 {
        let mut best = u32::MAX;
        for index in first..256 {
            let rank = (self.0[index].distance(wanted) << 8) | index as u32;
            best = best.min(rank);
        }
        best as u8
    }
}

/// Every entry is black.
impl Default for Palette {
    fn default() -> Self {
        Self([Color::BLACK; 256])
    }
}

impl Index<u8> for Palette {
    type Output = Color;
    fn index(&self, index: u8) -> &Color {
        &self.0[usize::from(index)]
    }
}

impl IndexMut<u8> for Palette {
    fn index_mut(&mut self, index: u8) -> &mut Color {
        &mut self.0[usize::from(index)]
    }
}
