//! The two rows at the window's width that are mixed to make a row of the window.

use crate::raster::color::Color;

pub(crate) struct MixedRows<'a> {
    pub(crate) upper: &'a [Color],
    /// The kernel makes this row on the way.
    pub(crate) lower: &'a mut [Color],
    /// The share of the lower row, out of 256.
    pub(crate) lower_share: u32,
}
