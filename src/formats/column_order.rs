//! The order in which LEV, PML and the ripper list cells: down each column, from the left.

use crate::geom::{Cell, Grid, Size};

/// Every cell of a grid of this `size`, down each column in turn.
pub(super) fn column_order(size: Size<Grid>) -> impl Iterator<Item = Cell> {
    let end = size.corner();
    (0..end.x).flat_map(move |x| (0..end.y).map(move |y| Cell::new(x, y)))
}

/// How many cells come before `cell` in [`column_order`]. The cell must be inside the grid.
pub(super) fn column_order_index(cell: Cell, size: Size<Grid>) -> usize {
    cell.x as usize * size.height as usize + cell.y as usize
}
