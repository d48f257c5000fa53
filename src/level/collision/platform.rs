//! A floor that moves.

use super::units::Fine;
use crate::geom::{Point, Rect};

/// A moving one-way floor, such as a lift. It carries a [`Body`](super::Body) that lands on its top.
///
/// ```
/// use modex::geom::{Point, Rect};
/// use modex::level::collision::{Body, Obstacles, PIXEL, Platform, from_pixels};
///
/// let level = modex::files::bundled_level();
/// let mut lifts = [Platform::new(from_pixels(Rect::new(90, 30, 32, 8)))];
/// let mut hero = Body::new(Rect::new(100, 18, 8, 12));
/// for _ in 0..11 {
///     lifts[0].move_by(Point::new(PIXEL, -PIXEL));
///     hero.fall(PIXEL / 4, 5 * PIXEL);
///     hero.step(Obstacles::new(&level).with_platforms(&lifts));
/// }
/// // It landed in the first tick, and was carried for ten.
/// assert_eq!(hero.position(), Point::new(110, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    area: Rect<Fine>,
    last_move: Point<Fine>,
}

impl Platform {
    /// A platform at rest.
    pub fn new(area: Rect<Fine>) -> Self {
        Self { area, last_move: Point::ZERO }
    }

    /// Where the platform is.
    pub fn area(&self) -> Rect<Fine> {
        self.area
    }

    /// Makes this tick's move. Call it once a tick, before any body steps, and with zero for a tick
    /// in which a moving platform rests. Nothing stops a platform.
    pub fn move_by(&mut self, distance: Point<Fine>) {
        self.area = self.area + distance;
        self.last_move = distance;
    }

    pub(super) fn last_move(&self) -> Point<Fine> {
        self.last_move
    }

    /// Whether a box that is at `area`, and whose bottom was at `old_bottom`, has come down on the
    /// platform.
    pub(super) fn catches(&self, area: Rect<Fine>, old_bottom: i32) -> bool {
        let is_over = area.left < self.area.right && self.area.left < area.right;
        // Where the platform was counts too, so that a rising one is not missed.
        let old_top = self.area.top.saturating_sub(self.last_move.y);
        let was_above = old_bottom <= self.area.top.max(old_top);
        is_over && was_above && area.bottom >= self.area.top
    }
}
