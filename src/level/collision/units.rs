//! The fractions of a pixel that moving boxes are measured in.

use crate::geom::{Rect, Size, Space, World};

/// The number of [`Fine`] steps in a pixel.
pub const PIXEL: i32 = 256;

/// The space of a level in 256ths of a pixel. A speed is so many of these a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fine;

impl Space for Fine {}

/// The size of one of the level's pixels.
pub(super) const PIXEL_SIZE: Size<Fine> = Size::new(PIXEL as u32, PIXEL as u32);

/// The same rectangle as `area`, in fine steps.
pub fn from_pixels(area: Rect<World>) -> Rect<Fine> {
    let start = area.origin() * PIXEL;
    let end = area.end() * PIXEL;
    Rect::from_edges(start.x, start.y, end.x, end.y)
}

/// All the pixels that `area` touches, even in part.
pub fn to_pixels(area: Rect<Fine>) -> Rect<World> {
    area.cells(PIXEL_SIZE).cast()
}
