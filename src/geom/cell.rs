//! The cells of a grid, and the conversions between them and pixels.

use super::point::Point;
use super::rect::Rect;
use super::size::Size;
use super::space::{Grid, Space};

/// A column and a row of a level.
pub type Cell = Point<Grid>;

impl<S: Space> Point<S> {
    /// The cell that holds this point, in a grid whose cells are of size `cell`.
    pub fn cell(self, cell: Size<S>) -> Cell {
        let step = cell.corner();
        Cell::new(self.x.div_euclid(step.x.max(1)), self.y.div_euclid(step.y.max(1)))
    }
}

impl Cell {
    /// The pixels of this cell, in a grid whose cells are of size `cell`.
    pub fn area<S: Space>(self, cell: Size<S>) -> Rect<S> {
        let step = cell.corner();
        let origin = Point::new(self.x.saturating_mul(step.x), self.y.saturating_mul(step.y));
        Rect::at(origin, cell)
    }
}

impl<S: Space> Rect<S> {
    /// The cells that it touches, in a grid whose cells are of size `cell`.
    pub fn cells(self, cell: Size<S>) -> Rect<Grid> {
        if self.is_empty() {
            return Rect::default();
        }
        let first = self.origin().cell(cell);
        let last = Point::new(self.right - 1, self.bottom - 1).cell(cell);
        Rect::from_edges(first.x, first.y, last.x + 1, last.y + 1)
    }
}

impl Rect<Grid> {
    /// The pixels of these cells, in a grid whose cells are of size `cell`.
    pub fn pixels<S: Space>(self, cell: Size<S>) -> Rect<S> {
        let start = self.origin().area(cell).origin();
        let end = self.end().area(cell).origin();
        Rect::from_edges(start.x, start.y, end.x, end.y)
    }
}

#[cfg(test)]
mod tests {
    use super::super::space::World;
    use super::*;

    #[test]
    fn cells_round_outward_on_both_sides_of_zero() {
        let cells = Rect::<World>::from_edges(-1, 16, 17, 32).cells(Size::new(16, 16));
        assert_eq!(cells, Rect::from_edges(-1, 1, 2, 2));
    }
}
