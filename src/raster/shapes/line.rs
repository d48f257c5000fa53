//! A straight line between the middles of two pixels.

use std::ops::Range;

use super::spans::Spans;
use crate::geom::Point;

/// A line is always followed downward, so that the order of its ends changes no pixel.
pub(super) struct Line {
    upper: Point,
    lower: Point,
}

impl Line {
    pub(super) fn between(first: Point, second: Point) -> Self {
        if first.y <= second.y {
            Self { upper: first, lower: second }
        } else {
            Self { upper: second, lower: first }
        }
    }

    /// Adds one pixel for each step along the longer axis: the one nearest to the true line, or
    /// of two that are as near, the one toward the lower end.
    pub(super) fn draw(&self, spans: &mut Spans<'_>) {
        let start = i64::from(self.upper.x);
        let rows = i64::from(self.upper.y)..i64::from(self.lower.y) + 1;
        for y in spans.visible_rows(rows) {
            let steps = self.sideways_steps_in_row(y);
            if self.lower.x >= self.upper.x {
                spans.add(y, start + steps.start..start + steps.end);
            } else {
                spans.add(y, start + 1 - steps.end..start + 1 - steps.start);
            }
        }
    }

    /// How many columns from the upper end the pixels of row `y` are.
    fn sideways_steps_in_row(&self, y: i64) -> Range<i64> {
        let across = u128::from(self.upper.x.abs_diff(self.lower.x));
        let down = u128::from(self.upper.y.abs_diff(self.lower.y));
        let row = u128::from(y.abs_diff(self.upper.y.into()));
        if down == 0 {
            return 0..across as i64 + 1;
        }
        if down >= across {
            let nearest = ((2 * row * across + down) / (2 * down)) as i64;
            return nearest..nearest + 1;
        }
        // A shallow line enters a row half a pixel above that row's middle.
        let first_step_in = |row: u128| ((2 * row).saturating_sub(1) * across).div_ceil(2 * down);
        let end = first_step_in(row + 1).min(across + 1);
        first_step_in(row) as i64..end as i64
    }

    /// The first column at or to the right of where the true line crosses the middle of row `y`.
    ///
    /// The lower end's row does not count, so a polygon that passes through a corner crosses once.
    pub(super) fn crossing(&self, y: i64) -> Option<i64> {
        if y < self.upper.y.into() || y >= self.lower.y.into() {
            return None;
        }
        let across = i128::from(self.lower.x) - i128::from(self.upper.x);
        let down = i128::from(self.lower.y) - i128::from(self.upper.y);
        let row = i128::from(y) - i128::from(self.upper.y);
        let rounded_up = (row * across + down - 1).div_euclid(down);
        Some(i64::from(self.upper.x) + rounded_up as i64)
    }
}
