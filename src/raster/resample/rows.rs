//! The source that a resampler reads, and what it reports about each row.

use crate::raster::color::Color;

/// Gives rows of premultiplied colours: the columns that a resampler shows, from its first.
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
