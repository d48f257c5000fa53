//! Compact records of the cells of a page, which is the grid of tiles in video memory that the
//! screen pans inside: sets with a bit for each cell, and rows of keys.

use super::dimensions::{MOST_PAGE_ROWS, PAGE_COLUMNS};
use crate::raster::set_bits;

/// A number for each cell in a row of a page, which identifies the cell's picture. Cells that have
/// the same key show the same pixels.
pub(super) type Keys = [u64; PAGE_COLUMNS];

/// A set of a page's cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellSet {
    /// For each row, a bit for each column. The lowest bit is the leftmost column.
    pub(super) rows: [u32; MOST_PAGE_ROWS],
}

impl CellSet {
    /// Every cell of a page that has so many rows of cells.
    pub(super) fn all(row_count: u32) -> Self {
        let mut set = Self::default();
        set.rows[..row_count as usize].fill(first_columns(PAGE_COLUMNS));
        set
    }

    #[inline]
    pub(super) fn contains(&self, x: usize, y: usize) -> bool {
        self.rows[y] & (1 << x) != 0
    }
}

/// The bits of the leftmost `count` columns.
#[inline]
pub(super) fn first_columns(count: usize) -> u32 {
    (1 << count) - 1
}

/// A bit for each column that passes `test`.
#[inline]
pub(super) fn columns_where(test: impl Fn(usize) -> bool) -> u32 {
    (0..PAGE_COLUMNS).map(|x| u32::from(test(x)) << x).sum()
}

/// The columns whose bits are set, from left to right.
#[inline]
pub(super) fn columns_in(bits: u32) -> impl Iterator<Item = usize> {
    set_bits(bits.into())
}
