//! Listing a grid's cells down each column, from the left. The LEV and PML level formats use this
//! order, and so does the ripper, which cuts pictures into tiles.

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
