//! The pixels of circles, and of ellipses whose axes are horizontal and vertical.

use std::ops::Range;

use super::spans::Spans;
use crate::geom::{Point, Rect};

/// The ellipse that touches the four sides of a box. A circle's box can reach past any `Rect`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ellipse {
    left: i64,
    top: i64,
    width: i64,
    height: i64,
}

impl Ellipse {
    pub(crate) fn inside(area: Rect) -> Self {
        let size = area.size();
        Self {
            left: area.left.into(),
            top: area.top.into(),
            width: size.width.into(),
            height: size.height.into(),
        }
    }

    /// The circle that reaches `radius` pixels to each side of the pixel `centre`.
    pub(crate) fn circle(centre: Point, radius: u32) -> Self {
        let radius = i64::from(radius);
        let diameter = 2 * radius + 1;
        Self {
            left: i64::from(centre.x) - radius,
            top: i64::from(centre.y) - radius,
            width: diameter,
            height: diameter,
        }
    }

    pub(super) fn fill(&self, spans: &mut Spans<'_>) {
        for y in spans.visible_rows(self.rows()) {
            let margin = self.margin(y);
            spans.add(y, self.left + margin..self.right() - margin);
        }
    }

    /// Adds the pixels of the filled ellipse that have a neighbour outside it.
    pub(super) fn outline(&self, spans: &mut Spans<'_>) {
        for y in spans.visible_rows(self.rows()) {
            let outer = self.margin(y);
            let inner = self.margin(y - 1).max(self.margin(y + 1)).max(outer + 1);
            if 2 * inner >= self.width {
                spans.add(y, self.left + outer..self.right() - outer);
            } else {
                spans.add(y, self.left + outer..self.left + inner);
                spans.add(y, self.right() - inner..self.right() - outer);
            }
        }
    }

    fn rows(&self) -> Range<i64> {
        self.top..self.top + self.height
    }

    fn right(&self) -> i64 {
        self.left + self.width
    }

    /// How many pixels at each end of row `y` of the box are not in the ellipse.
    ///
    /// A pixel is in it if its middle is. So are the box's middle rows and columns, or a thin
    /// ellipse would stop short of its ends.
    fn margin(&self, y: i64) -> i64 {
        if !self.rows().contains(&y) {
            return self.width;
        }
        // Distances from the centre are in half pixels, in which they are whole.
        let down = (2 * (y - self.top) + 1 - self.height).unsigned_abs();
        if down <= 1 {
            return 0;
        }
        let width_squared = (self.width as u128).pow(2);
        let height_squared = (self.height as u128).pow(2);
        let mut across_squared = height_squared - u128::from(down).pow(2);
        // Only a circle's sides can pass 32 bits, so this product fits 128.
        if self.width != self.height {
            across_squared = across_squared * width_squared / height_squared;
        }
        let across = across_squared.isqrt() as i64;
        ((self.width - across) / 2).min((self.width - 1) / 2)
    }
}
