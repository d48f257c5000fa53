//! The surface, which is video memory read as one bitmap: its size, and the conversions between
//! addresses and places on it.

use crate::geom::{Point, Vram};

/// The size of video memory. A byte is a pixel.
pub const MEMORY_BYTES: usize = 256 * 1024;

/// The length of a row, its pitch, is a multiple of this many pixels. The card counts it in words
/// of two addresses, and an address holds four pixels.
pub(super) const PITCH_STEP: u32 = 8;

/// How many pixels into memory a surface starts: a multiple of 4, and less than a row.
///
/// The `drift` strategy scrolls by moving a page's start address, so the page's rows can run over
/// the end of memory's rows. On a surface with the right skew, the page is a plain rectangle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skew(pub(crate) usize);

impl Skew {
    pub(crate) const NONE: Self = Self(0);
}

/// The pixel that is `address` pixels into memory, on a surface whose rows are `pitch` long.
pub(super) fn point_at(address: usize, pitch: usize) -> Point<Vram> {
    Point::new((address % pitch) as i32, (address / pitch) as i32)
}

/// The top left of a rectangle `height` tall whose bottom row starts at `lower_left`.
pub(super) fn top_left(lower_left: Point<Vram>, height: u32) -> Point<Vram> {
    Point::new(lower_left.x, lower_left.y.saturating_add(1).saturating_sub_unsigned(height))
}
