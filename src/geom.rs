//! Points, sizes and rectangles, each tagged with the space that it is measured in.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};
use std::str::FromStr;

/// A coordinate space. In every one, x grows to the right and y downward.
pub trait Space: Copy + Eq + Default + fmt::Debug {}

macro_rules! spaces {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;
        impl Space for $name {}
    )*};
}

spaces! {
    /// A bitmap's own pixels.
    Local,
    /// A level's pixels.
    World,
    /// A level's cells.
    Grid,
    /// Pixels of the surface in video memory.
    Vram,
    /// Pixels of a low-resolution picture, before it is scaled to the window.
    Screen,
    /// A window's physical pixels.
    Window,
}

/// A column and a row of a level.
pub type Cell = Point<Grid>;

/// A position, or a distance, in space `S`. Its arithmetic saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Point<S = Local> {
    /// Distance from the left.
    pub x: i32,
    /// Distance from the top.
    pub y: i32,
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

    /// The cell that holds this point, in a grid whose cells are of size `cell`.
    pub fn cell(self, cell: Size<S>) -> Cell {
        let Point { x: width, y: height, .. } = cell.corner();
        Cell::new(self.x.div_euclid(width.max(1)), self.y.div_euclid(height.max(1)))
    }

    /// Every point of the straight line from here to `end`, both ends included.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let across = f64::from(end.x) - f64::from(self.x);
        let down = f64::from(end.y) - f64::from(self.y);
        let steps = across.abs().max(down.abs());
        (0..=steps as u32).map(move |step| {
            let along = |start: i32, distance: f64| {
                (f64::from(start) + distance * f64::from(step) / steps.max(1.0)).round() as i32
            };
            Self::new(along(self.x, across), along(self.y, down))
        })
    }
}

impl Cell {
    /// The pixels of this cell, in a grid whose cells are of size `cell`.
    pub fn area<S: Space>(self, cell: Size<S>) -> Rect<S> {
        let Point { x: width, y: height, .. } = cell.corner();
        Rect::at(Point::new(self.x.saturating_mul(width), self.y.saturating_mul(height)), cell)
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
        let (x, y) = pair(text, &[',']).ok_or(ParseGeomError("X,Y, such as 160,32"))?;
        Ok(Self::new(x, y))
    }
}

/// A width and a height in space `S`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Size<S = Local> {
    /// The extent across.
    pub width: u32,
    /// The extent down.
    pub height: u32,
    space: PhantomData<S>,
}

impl<S: Space> Size<S> {
    /// `width` by `height`.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height, space: PhantomData }
    }

    /// The same numbers, read in another space.
    pub const fn cast<T: Space>(self) -> Size<T> {
        Size::new(self.width, self.height)
    }

    /// How many pixels or cells it holds.
    pub const fn area(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }

    /// The distance from the top left to the bottom right.
    pub const fn corner(self) -> Point<S> {
        Point::new(
            0i32.saturating_add_unsigned(self.width),
            0i32.saturating_add_unsigned(self.height),
        )
    }

    /// A rectangle of this size at the origin.
    pub const fn bounds(self) -> Rect<S> {
        Rect::at(Point::ZERO, self)
    }

    /// Whether neither side is longer than that of `limit`.
    pub const fn fits_in(self, limit: Self) -> bool {
        self.width <= limit.width && self.height <= limit.height
    }
}

/// Writes `WxH`.
impl<S> fmt::Display for Size<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl<S: Space> fmt::Debug for Size<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", S::default())
    }
}

/// Reads `WxH`.
impl<S: Space> FromStr for Size<S> {
    type Err = ParseGeomError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) =
            pair(text, &['x', 'X']).ok_or(ParseGeomError("WxH, such as 1280x720"))?;
        Ok(Self::new(width, height))
    }
}

/// Text that is not a [`Point`] or a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct ParseGeomError(&'static str);

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// A half-open rectangle in space `S`. It is empty where its edges meet or cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect<S = Local> {
    /// The first column inside.
    pub left: i32,
    /// The first row inside.
    pub top: i32,
    /// The first column past it.
    pub right: i32,
    /// The first row below it.
    pub bottom: i32,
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

    /// The bottom right, which is just outside.
    pub const fn end(self) -> Point<S> {
        Point::new(self.right, self.bottom)
    }

    /// The point halfway between its edges.
    pub const fn middle(self) -> Point<S> {
        Point::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// The point inside that is nearest to `point`, or the top left if it is empty.
    pub fn nearest(self, point: Point<S>) -> Point<S> {
        point.clamp(self.origin(), self.end() - Point::new(1, 1))
    }

    /// Whether it shares a point with `other`.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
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
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::from_edges(
                self.left.min(other.left),
                self.top.min(other.top),
                self.right.max(other.right),
                self.bottom.max(other.bottom),
            ),
        }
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

    /// The cells that it touches, in a grid whose cells are of size `cell`.
    pub fn cells(self, cell: Size<S>) -> Rect<Grid> {
        if self.is_empty() {
            return Rect::default();
        }
        let first = self.origin().cell(cell);
        let last = Point::new(self.right - 1, self.bottom - 1).cell(cell);
        Rect::from_edges(first.x, first.y, last.x + 1, last.y + 1)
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
    fn cells_round_outward_on_both_sides_of_zero() {
        let cells = Rect::<World>::from_edges(-1, 16, 17, 32).cells(Size::new(16, 16));
        assert_eq!(cells, Rect::from_edges(-1, 1, 2, 2));
    }

    #[test]
    fn a_line_has_both_ends_and_no_gap() {
        let line: Vec<Point> = Point::new(2, 1).line_to(Point::new(-1, 2)).collect();
        assert_eq!(line, [(2, 1), (1, 1), (0, 2), (-1, 2)].map(|(x, y)| Point::new(x, y)));
        assert_eq!(Cell::ZERO.line_to(Cell::ZERO).collect::<Vec<_>>(), [Cell::ZERO]);
    }
}
