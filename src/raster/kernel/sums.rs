//! The fixed-point numbers in which a shrinking picture is averaged, first down and then across.
//!
//! Each channel has 16 bits, so that a vector holds many. A channel starts with 8 bits of fraction,
//! and each of the two weightings takes one of them.

use crate::raster::owned::Owned;

/// The weights of the source pixels that make one pixel add up to this along each axis.
pub(crate) const WHOLE_WEIGHT: u32 = 1 << 15;
/// The bits of fraction that are left after both weightings.
pub(super) const MEAN_SHIFT: i32 = 6;
/// This is a half, and a little more for what the weightings have rounded down.
pub(super) const MEAN_ROUNDING: u16 = (1 << (MEAN_SHIFT - 1)) + 2;
/// A kernel may read this many sums past the last one that counts.
const SPARE_SUMS: usize = 40;

/// A weight, twice over: once for each of the two channels that share 32 bits.
pub(crate) type Weight = [u16; 2];

/// The weighted sum of several rows of pixels. Each pixel's channels are in two pairs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sums {
    /// The first and the third byte of each pixel.
    pub(super) even: Owned<[u16; 2]>,
    /// The second and the fourth.
    pub(super) odd: Owned<[u16; 2]>,
}

impl Sums {
    /// Makes room for rows of up to `width` pixels.
    pub(crate) fn make_room(&mut self, width: usize) {
        self.even.grow_to(width + SPARE_SUMS);
        self.odd.grow_to(width + SPARE_SUMS);
    }

    pub(crate) fn memory_held(&self) -> usize {
        size_of_val(self.even.as_ref()) + size_of_val(self.odd.as_ref())
    }
}

/// Which sums make each pixel of a row. A tap is one of those sums.
#[derive(Clone, Copy)]
pub(crate) struct ColumnTaps<'a> {
    /// Each pixel's first tap. The others follow it.
    pub(crate) first: &'a [u32],
    pub(crate) count: usize,
    /// The weight of each pixel's first tap, then of each one's second, and so on.
    pub(crate) weights: &'a [Weight],
    /// The distance in `weights` from one tap's to the next one's.
    pub(crate) stride: usize,
    /// The pixels that are made for each sum.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only vectors need it"))]
    pub(crate) zoom: f64,
}

impl<'a> ColumnTaps<'a> {
    #[inline(always)]
    pub(super) fn weights_of(self, tap: usize) -> &'a [Weight] {
        &self.weights[tap * self.stride..][..self.first.len()]
    }

    /// How many neighbouring pixels always have their first taps among so many neighbouring sums.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn pixels_within(self, sums: usize) -> usize {
        ((sums - 2) as f64 * self.zoom) as usize + 1
    }
}

/// The upper half of the product.
#[inline(always)]
pub(super) fn weighted(value: u16, weight: u16) -> u16 {
    ((u32::from(value) * u32::from(weight)) >> 16) as u16
}
