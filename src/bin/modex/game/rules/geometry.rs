//! Measures that players and the level's things share. Lengths are in [`Fine`] steps, which are
//! 256ths of a pixel, and speeds are in those a tick.

use modex::geom::{Point, Rect, Size, World};
use modex::level::collision::{Fine, PIXEL};

/// The box of so many pixels that stands at `feet`.
pub(super) fn standing(feet: Point<Fine>, size: Size<World>) -> Rect<Fine> {
    let extent = size.corner() * PIXEL;
    Rect::from_edges(-extent.x / 2, -extent.y, extent.x / 2, 0) + feet
}

/// Whether two points are no farther apart than `reach`, both across and down.
pub(super) fn is_within(from: Point<Fine>, to: Point<Fine>, reach: Point<Fine>) -> bool {
    (to.x - from.x).abs() <= reach.x && (to.y - from.y).abs() <= reach.y
}
