//! The source picture that a resampler scales, which it reads a row of pixels at a time.

use crate::raster::color::Color;

/// Gives rows of premultiplied colours. A row holds only the source's columns that the resampler
/// shows, and starts at the first of those.
pub(crate) trait Rows {
    fn row(&mut self, y: i32) -> &[Color];

    #[inline]
    fn copy_row(&mut self, y: i32, target: &mut [Color]) {
        target.copy_from_slice(self.row(y));
    }
}

/// How much of a row hides what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cover {
    #[default]
    None,
    Part,
    All,
}
