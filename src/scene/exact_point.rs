//! A place in a level that need not be on a whole pixel.

use crate::geom::{Point, World};
use crate::raster::floor;

/// A place or a distance in level pixels, to a fraction of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ExactPoint {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl ExactPoint {
    /// The pixel that holds the point.
    pub(super) fn pixel(self) -> Point<World> {
        Point::new(floor(self.x), floor(self.y))
    }

    /// The point moved by so many pixels. A move whose result is not finite is left out.
    pub(super) fn moved_by(self, across: f64, down: f64) -> Self {
        let moved = |place: f64, by: f64| if (place + by).is_finite() { place + by } else { place };
        Self { x: moved(self.x, across), y: moved(self.y, down) }
    }

    /// The nearest point that is neither before `first` nor after `last`; `first` wins if they cross.
    pub(super) fn clamp(self, first: Self, last: Self) -> Self {
        Self { x: self.x.min(last.x).max(first.x), y: self.y.min(last.y).max(first.y) }
    }
}

impl From<Point<World>> for ExactPoint {
    fn from(point: Point<World>) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}
