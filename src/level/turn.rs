//! Turning points of a level about a pivot, as the Tiled map editor turns an object.

use crate::geom::{Point, Rect, World};

/// A place in the level, in pixels with their fractions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ExactPoint {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl ExactPoint {
    /// The nearest whole pixel. Halves go up, as they do in Tiled's pictures.
    pub(crate) fn rounded(self) -> Point<World> {
        Point::new((self.x + 0.5).floor() as i32, (self.y + 0.5).floor() as i32)
    }
}

impl From<Point<World>> for ExactPoint {
    fn from(point: Point<World>) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

/// A clockwise turn about a pivot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pivot: ExactPoint,
    pub(super) sine: f64,
    pub(super) cosine: f64,
}

impl Turn {
    pub(super) fn new(pivot: ExactPoint, degrees: f64) -> Self {
        let (mut sine, mut cosine) = degrees.to_radians().sin_cos();
        // A quarter turn must take whole pixels to whole pixels.
        if degrees % 90.0 == 0.0 {
            sine = sine.round();
            cosine = cosine.round();
        }
        Self { pivot, sine, cosine }
    }

    pub(crate) fn apply(self, point: ExactPoint) -> ExactPoint {
        let (x, y) = (point.x - self.pivot.x, point.y - self.pivot.y);
        ExactPoint {
            x: self.pivot.x + x * self.cosine - y * self.sine,
            y: self.pivot.y + x * self.sine + y * self.cosine,
        }
    }
}

/// The whole pixels that hold all of `points`.
pub(super) fn bounds_of(points: impl IntoIterator<Item = ExactPoint>) -> Rect<World> {
    let mut bounds = Rect::from_edges(i32::MAX, i32::MAX, i32::MIN, i32::MIN);
    for point in points {
        bounds.left = bounds.left.min(point.x.floor() as i32);
        bounds.top = bounds.top.min(point.y.floor() as i32);
        bounds.right = bounds.right.max(point.x.ceil() as i32);
        bounds.bottom = bounds.bottom.max(point.y.ceil() as i32);
    }
    bounds
}
