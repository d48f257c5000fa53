//! Tiles that are slopes, by our own convention: a collision shape of one class.

use super::object::{Object, ObjectForm};
use crate::geom::{Point, Rect, Size, World};

/// The class of a tile's collision shape that is solid in any level.
pub(super) const SLOPE_CLASS: &str = "modex-slope";

/// A tile whose top runs straight from its left side to its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slope {
    /// It rises to the right, by a whole tile.
    Rising,
    /// It falls to the right, by a whole tile.
    Falling,
    /// The first of two tiles that together rise by one.
    RisingLow,
    /// The second of two tiles that together rise by one.
    RisingHigh,
    /// The first of two tiles that together fall by one.
    FallingHigh,
    /// The second of two tiles that together fall by one.
    FallingLow,
}

impl Slope {
    /// Every slope. New ones are added at the end.
    pub const ALL: &[Self] = &[
        Self::Rising,
        Self::Falling,
        Self::RisingLow,
        Self::RisingHigh,
        Self::FallingHigh,
        Self::FallingLow,
    ];

    /// The same slope, seen in a mirror.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        match self {
            Self::Rising => Self::Falling,
            Self::Falling => Self::Rising,
            Self::RisingLow => Self::FallingLow,
            Self::RisingHigh => Self::FallingHigh,
            Self::FallingHigh => Self::RisingHigh,
            Self::FallingLow => Self::RisingLow,
        }
    }

    /// The slope's collision shape, on a tile of this `size`.
    pub fn shape(self, size: Size<World>) -> Object {
        let end = size.corner();
        let half = end.y / 2;
        let (left_top, right_top) = match self {
            Self::Rising => (end.y, 0),
            Self::Falling => (0, end.y),
            Self::RisingLow => (end.y, half),
            Self::RisingHigh => (half, 0),
            Self::FallingHigh => (0, half),
            Self::FallingLow => (half, end.y),
        };
        let mut shape = Object::new(SLOPE_CLASS, Rect::default());
        shape.id = 1;
        shape.form = ObjectForm::Polygon;
        shape.path =
            vec![Point::new(0, end.y), Point::new(0, left_top), Point::new(end.x, right_top), end];
        shape.path.dedup();
        shape
    }
}
