//! The four ways in which a box moves along one axis.

use super::units::Fine;
use crate::geom::{Point, Rect};

/// The way that a box moves along one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub(super) fn of(distance: Point<Fine>) -> Option<Self> {
        if distance.x < 0 {
            Some(Self::Left)
        } else if distance.x > 0 {
            Some(Self::Right)
        } else if distance.y < 0 {
            Some(Self::Up)
        } else if distance.y > 0 {
            Some(Self::Down)
        } else {
            None
        }
    }

    /// How far `obstacle` is ahead of `area`. It is negative once the box is past its near side.
    pub(super) fn gap(self, area: Rect<Fine>, obstacle: Rect<Fine>) -> i32 {
        match self {
            Self::Left => area.left.saturating_sub(obstacle.right),
            Self::Right => obstacle.left.saturating_sub(area.right),
            Self::Up => area.top.saturating_sub(obstacle.bottom),
            Self::Down => obstacle.top.saturating_sub(area.bottom),
        }
    }
}
