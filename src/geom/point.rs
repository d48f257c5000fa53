//! A position or a distance. Its conversion to a cell of a grid is in `cell.rs`.

use core::fmt;
use core::marker::PhantomData;
use core::ops::{Add, AddAssign, Mul, Sub, SubAssign};
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use super::parse::{ParseGeomError, parse_pair};
use super::space::{Local, Space};

/// A position, or a distance, in space `S`. Its arithmetic saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Point<S = Local> {
    /// Distance from the left.
    pub x: i32,
    /// Distance from the top.
    pub y: i32,
    #[serde(skip)]
    space: PhantomData<S>,
}

impl<S: Space> Point<S> {
    /// The top left.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point at (`x`, `y`).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, space: PhantomData }
    }

    /// The same numbers, read in another space.
    pub const fn cast<T: Space>(self) -> Point<T> {
        Point::new(self.x, self.y)
    }

    /// The nearest point that is neither before `min` nor after `max`; `min` wins if they cross.
    #[must_use]
    pub fn clamp(self, min: Self, max: Self) -> Self {
        Self::new(self.x.min(max.x).max(min.x), self.y.min(max.y).max(min.y))
    }

    /// Every point of the straight line from here to `end`, both ends included.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let across = f64::from(end.x) - f64::from(self.x);
        let down = f64::from(end.y) - f64::from(self.y);
        let steps = self.x.abs_diff(end.x).max(self.y.abs_diff(end.y));
        let divisor = f64::from(steps.max(1));
        (0..=steps).map(move |step| {
            let x = f64::from(self.x) + across * f64::from(step) / divisor;
            let y = f64::from(self.y) + down * f64::from(step) / divisor;
            Self::new(round(x), round(y))
        })
    }
}

/// The nearest whole number, with halves away from zero. `f64::round` is not in `core`.
#[inline]
fn round(value: f64) -> i32 {
    let whole = value as i32;
    let fraction = value - f64::from(whole);
    if fraction >= 0.5 {
        whole.saturating_add(1)
    } else if fraction <= -0.5 {
        whole.saturating_sub(1)
    } else {
        whole
    }
}

impl<S: Space> Add for Point<S> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl<S: Space> Sub for Point<S> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl<S: Space> AddAssign for Point<S> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<S: Space> SubAssign for Point<S> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<S: Space> Mul<i32> for Point<S> {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

impl<S: Space> fmt::Debug for Point<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({}, {})", S::default(), self.x, self.y)
    }
}

/// Reads `X,Y`.
impl<S: Space> FromStr for Point<S> {
    type Err = ParseGeomError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [x, y] = parse_pair(text, &[',']).ok_or(ParseGeomError("X,Y, such as 160,32"))?;
        Ok(Self::new(x, y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_both_ends_and_no_gap() {
        let line: Vec<Point> = Point::new(2, 1).line_to(Point::new(-1, 2)).collect();
        assert_eq!(line, [Point::new(2, 1), Point::new(1, 1), Point::new(0, 2), Point::new(-1, 2)]);
        let dot: Vec<Point> = Point::ZERO.line_to(Point::ZERO).collect();
        assert_eq!(dot, [Point::ZERO]);
    }

    #[test]
    fn rounding_agrees_with_the_standard_library() {
        for whole in [i32::MIN, -1_000_001, -2, -1, 0, 1, 2, 1_000_000, i32::MAX] {
            for quarters in -4..=4 {
                let exact = f64::from(whole) + f64::from(quarters) / 4.0;
                for value in [exact.next_down(), exact, exact.next_up()] {
                    assert_eq!(round(value), value.round() as i32, "{value}");
                }
            }
        }
    }

    #[test]
    fn text_is_two_numbers_and_a_comma() {
        assert_eq!(" -3, 4".parse(), Ok(Point::<Local>::new(-3, 4)));
        for wrong in ["", "3", "3,", "3,4,5", "3x4"] {
            let error = wrong.parse::<Point>().unwrap_err();
            assert_eq!(error.to_string(), "expected X,Y, such as 160,32");
        }
    }
}
