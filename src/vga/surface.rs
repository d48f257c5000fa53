//! How video memory is read as a surface of pixels: its size, and addresses and places on it.

use crate::geom::{Point, Vram};

/// The size of video memory. A byte is a pixel.
pub const MEMORY_BYTES: usize = 256 * 1024;

/// The card counts a row's length in words of four planes.
pub(super) const PITCH_STEP: u32 = 8;

/// How many pixels into memory a surface starts: a multiple of 4, and less than a row. A page that
/// has drifted sideways is a plain rectangle on such a surface.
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
