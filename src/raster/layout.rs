//! Where the cells of a sheet are: their size, the margin and the spacing. A sheet is a picture
//! that holds a grid of tiles or sprites.

use crate::geom::{Cell, Grid, Point, Rect, Size};

/// How cells lie on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The size of a cell.
    pub cell: Size,
    /// Pixels before the first column, and above the first row.
    pub margin: u32,
    /// Pixels between cells.
    pub spacing: u32,
    /// How many cells a row has, or `None` for as many as fit. A fixed count lets cells keep their
    /// numbers when the picture changes width.
    pub columns: Option<u32>,
}

impl Layout {
    /// Cells of this size, edge to edge.
    pub const fn packed(cell: Size) -> Self {
        Self { cell, margin: 0, spacing: 0, columns: None }
    }

    /// The columns and rows of cells in a picture of this size.
    pub fn grid(self, picture: Size) -> Size<Grid> {
        let columns = self.columns.unwrap_or(self.cells_along(picture.width, self.cell.width));
        Size::new(columns, self.cells_along(picture.height, self.cell.height))
    }

    /// How many cells with this `side` fit along a picture's `length`.
    fn cells_along(self, length: u32, side: u32) -> u32 {
        if side == 0 {
            return 0;
        }
        // The last cell needs no spacing after it.
        let room = length.saturating_sub(self.margin).saturating_add(self.spacing);
        room / side.saturating_add(self.spacing)
    }

    /// The pixels of the picture that `cell` has.
    pub(super) fn area(self, cell: Cell) -> Rect {
        let Size { width, height, .. } = self.cell;
        let pitch =
            Size::new(width.saturating_add(self.spacing), height.saturating_add(self.spacing));
        let first: Point = Size::new(self.margin, self.margin).corner();
        Rect::at(first + cell.area(pitch).origin(), self.cell)
    }
}
