//! One straight edge of a shape, and how far a box can move before it meets the edge.
//!
//! Every distance is rounded down, so a box never ends up past an edge.

use super::direction::Direction;
use super::units::Fine;
use crate::geom::{Point, Rect};

/// An edge that rises more than this many steps for one across cannot be walked or stood on.
pub(super) const STEEPEST_SLOPE: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) start: Point<Fine>,
    pub(super) end: Point<Fine>,
}

/// Where a moving box meets an edge.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// How far the box can move. It is negative if the box is past the edge already.
    pub(super) gap: i32,
    /// Whether a corner of the box meets the edge between its ends, and not a side one of its ends.
    pub(super) is_at_corner: bool,
}

/// A point as a moving box sees it.
#[derive(Clone, Copy)]
struct Seen {
    ahead: i64,
    aside: i64,
}

impl Seen {
    fn new(point: Point<Fine>, direction: Direction) -> Self {
        let (x, y) = (i64::from(point.x), i64::from(point.y));
        match direction {
            Direction::Left => Self { ahead: -x, aside: y },
            Direction::Right => Self { ahead: x, aside: y },
            Direction::Up => Self { ahead: -y, aside: x },
            Direction::Down => Self { ahead: y, aside: x },
        }
    }
}

impl Edge {
    /// Where `area` would meet the edge if it moved far enough either way along `direction`.
    pub(super) fn meeting(self, area: Rect<Fine>, direction: Direction) -> Option<Meeting> {
        let first = Seen::new(area.origin(), direction);
        let last = Seen::new(area.end(), direction);
        let mut near = Seen::new(self.start, direction);
        let mut far = Seen::new(self.end, direction);
        if near.aside.max(far.aside) <= first.aside || near.aside.min(far.aside) >= last.aside {
            return None;
        }
        if far.ahead < near.ahead {
            core::mem::swap(&mut near, &mut far);
        }

        // The nearest part of the edge is its near end, or where it enters the box's lane.
        let aside = near.aside.clamp(first.aside, last.aside);
        let is_at_corner = aside != near.aside;
        let mut ahead = near.ahead;
        if is_at_corner {
            ahead += share(far.ahead - near.ahead, aside - near.aside, far.aside - near.aside);
        }
        let gap = ahead - first.ahead.max(last.ahead);
        Some(Meeting { gap: gap.clamp(i32::MIN.into(), i32::MAX.into()) as i32, is_at_corner })
    }

    /// Whether some of the edge is inside `area`, and not only on its outline.
    pub(super) fn crosses(self, area: Rect<Fine>) -> bool {
        let is_passed = |direction| self.meeting(area, direction).is_some_and(|met| met.gap < 0);
        is_passed(Direction::Down) && is_passed(Direction::Up)
    }

    /// The y of the edge at `x`, if it is there. Its right end does not count.
    pub(super) fn height_at(self, x: i32) -> Option<i32> {
        let (top, bottom) = if self.start.y <= self.end.y {
            (self.start, self.end)
        } else {
            (self.end, self.start)
        };
        if !(top.x.min(bottom.x)..top.x.max(bottom.x)).contains(&x) {
            return None;
        }
        let along = i64::from(x) - i64::from(top.x);
        let drop = share(self.rise().abs(), along, i64::from(bottom.x) - i64::from(top.x));
        Some((i64::from(top.y) + drop) as i32)
    }

    pub(super) fn is_steep(self) -> bool {
        self.rise().abs() > i64::from(STEEPEST_SLOPE) * self.run().abs()
    }

    pub(super) fn is_level(self) -> bool {
        self.start.y == self.end.y
    }

    pub(super) fn runs_right(self) -> bool {
        self.run() > 0
    }

    /// The y of the edge's lower end.
    pub(super) fn bottom(self) -> i32 {
        self.start.y.max(self.end.y)
    }

    /// How far across a box must go to stay clear of a steep edge, while it moves `down` along it.
    pub(super) fn sidestep(self, down: i32) -> i32 {
        let length = share(self.run().abs(), i64::from(down).abs(), self.rise().abs()) + 1;
        (length * (self.run().signum() * self.rise().signum() * i64::from(down.signum()))) as i32
    }

    /// Twice the signed area between the edge and the x axis. A polygon's sum tells its winding.
    pub(super) fn area_under(self) -> i128 {
        i128::from(self.run()) * (i128::from(self.start.y) + i128::from(self.end.y))
    }

    fn run(self) -> i64 {
        i64::from(self.end.x) - i64::from(self.start.x)
    }

    fn rise(self) -> i64 {
        i64::from(self.end.y) - i64::from(self.start.y)
    }
}

/// `length * part / whole`, rounded down. `part` and `whole` have one sign, and all fit 32 bits
/// without it.
fn share(length: i64, part: i64, whole: i64) -> i64 {
    (length.unsigned_abs() * part.unsigned_abs() / whole.unsigned_abs()) as i64
}
