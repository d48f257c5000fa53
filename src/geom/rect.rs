//! A rectangle. Its conversion to the cells of a grid is in `cell.rs`.

use core::marker::PhantomData;
use core::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::point::Point;
use super::size::Size;
use super::space::{Local, Space};

/// A half-open rectangle in space `S`. It is empty where its edges meet or cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Rect<S = Local> {
    /// The first column inside.
    pub left: i32,
    /// The first row inside.
    pub top: i32,
    /// The first column past the right edge.
    pub right: i32,
    /// The first row below the bottom edge.
    pub bottom: i32,
    #[serde(skip)]
    space: PhantomData<S>,
}

impl<S: Space> Rect<S> {
    /// The rectangle whose top left is (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self::from_edges(x, y, x.saturating_add_unsigned(width), y.saturating_add_unsigned(height))
    }

    /// The rectangle of `size` whose top left is `origin`.
    pub const fn at(origin: Point<S>, size: Size<S>) -> Self {
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    /// The smallest rectangle that holds both points.
    pub fn spanning(first: Point<S>, second: Point<S>) -> Self {
        Self::at(first, Size::new(1, 1)).union(Self::at(second, Size::new(1, 1)))
    }

    /// The rectangle between four edges.
    pub const fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom, space: PhantomData }
    }

    /// The same numbers, read in another space.
    pub const fn cast<T: Space>(self) -> Rect<T> {
        Rect::from_edges(self.left, self.top, self.right, self.bottom)
    }

    /// The top left.
    pub const fn origin(self) -> Point<S> {
        Point::new(self.left, self.top)
    }

    /// The width and height.
    pub fn size(self) -> Size<S> {
        Size::new(
            self.right.max(self.left).abs_diff(self.left),
            self.bottom.max(self.top).abs_diff(self.top),
        )
    }

    /// The bottom right corner, which is just outside the rectangle.
    pub const fn end(self) -> Point<S> {
        Point::new(self.right, self.bottom)
    }

    /// The point halfway between its edges.
    pub const fn middle(self) -> Point<S> {
        Point::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// The middle of the bottom edge, which is just outside: where a sprite's feet meet the floor.
    pub const fn bottom_middle(self) -> Point<S> {
        Point::new(self.left.midpoint(self.right), self.bottom)
    }

    /// The point inside that is nearest to `point`, or the top left if it is empty.
    pub fn nearest(self, point: Point<S>) -> Point<S> {
        point.clamp(self.origin(), self.end() - Point::new(1, 1))
    }

    /// Whether it shares a point with `other`.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        // Most rectangles are far apart, and the first two tests settle that.
        self.left < other.right && other.left < self.right && !self.intersect(other).is_empty()
    }

    /// Whether it holds no point.
    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: Point<S>) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// What both rectangles hold.
    #[must_use]
    pub fn intersect(self, other: Self) -> Self {
        Self::from_edges(
            self.left.max(other.left),
            self.top.max(other.top),
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        )
    }

    /// The smallest rectangle that holds both. An empty one adds nothing.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        Self::from_edges(
            self.left.min(other.left),
            self.top.min(other.top),
            self.right.max(other.right),
            self.bottom.max(other.bottom),
        )
    }

    /// The rectangle with each edge moved inward by `margin`.
    #[must_use]
    pub const fn inset(self, margin: i32) -> Self {
        Self::from_edges(
            self.left.saturating_add(margin),
            self.top.saturating_add(margin),
            self.right.saturating_sub(margin),
            self.bottom.saturating_sub(margin),
        )
    }

    /// Four strips that cover the outermost `thickness` pixels, each pixel once. Some may be empty.
    pub fn outline(self, thickness: i32) -> [Self; 4] {
        let Self { left, top, right, bottom, .. } = self;
        let inner = self.inset(thickness);
        [
            Self::from_edges(left, top, right, inner.top),
            Self::from_edges(left, inner.bottom.max(inner.top), right, bottom),
            Self::from_edges(left, inner.top, inner.left, inner.bottom),
            Self::from_edges(inner.right.max(inner.left), inner.top, right, inner.bottom),
        ]
        .map(|strip| strip.intersect(self))
    }

    /// Four strips that cover all of it that is outside `hole`, each pixel once. Some may be empty.
    pub fn around(self, hole: Self) -> [Self; 4] {
        let hole = hole.intersect(self);
        if hole.is_empty() {
            return [self, Self::default(), Self::default(), Self::default()];
        }
        [
            Self::from_edges(self.left, self.top, self.right, hole.top),
            Self::from_edges(self.left, hole.bottom, self.right, self.bottom),
            Self::from_edges(self.left, hole.top, hole.left, hole.bottom),
            Self::from_edges(hole.right, hole.top, self.right, hole.bottom),
        ]
    }

    /// Every point inside, row by row.
    pub fn points(self) -> impl Iterator<Item = Point<S>> {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }

    fn from_corners(start: Point<S>, end: Point<S>) -> Self {
        Self::from_edges(start.x, start.y, end.x, end.y)
    }
}

impl<S: Space> Size<S> {
    /// A rectangle of this size at the origin.
    pub const fn bounds(self) -> Rect<S> {
        Rect::at(Point::ZERO, self)
    }
}

impl<S: Space> Add<Point<S>> for Rect<S> {
    type Output = Self;
    fn add(self, by: Point<S>) -> Self {
        Self::from_corners(self.origin() + by, self.end() + by)
    }
}

impl<S: Space> Sub<Point<S>> for Rect<S> {
    type Output = Self;
    fn sub(self, by: Point<S>) -> Self {
        Self::from_corners(self.origin() - by, self.end() - by)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_covers_each_edge_pixel_once() {
        for size in Rect::<Local>::new(0, 0, 7, 7).points() {
            for thickness in 1..4 {
                let rect: Rect = Rect::new(3, -2, size.x as u32, size.y as u32);
                for point in rect.inset(-2).points() {
                    let strips =
                        rect.outline(thickness).into_iter().filter(|strip| strip.contains(point));
                    let on_edge = rect.contains(point) && !rect.inset(thickness).contains(point);
                    assert_eq!(strips.count(), usize::from(on_edge), "{rect:?} at {point:?}");
                }
            }
        }
    }

    #[test]
    fn the_bottom_middle_is_below_the_middle() {
        assert_eq!(Rect::<Local>::new(10, 20, 5, 8).bottom_middle(), Point::new(12, 28));
        let far: Rect = Rect::from_edges(i32::MAX - 4, 0, i32::MAX, 1);
        assert_eq!(far.bottom_middle(), Point::new(i32::MAX - 2, 1));
    }
}
