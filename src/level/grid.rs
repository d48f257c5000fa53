//! The cells of a tile layer, and inserting and removing whole rows and columns of them.

use std::hash::Hasher;
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use super::tile::Tile;
use super::usage::Usage;
use crate::geom::{Cell, Grid, Size};

/// While a list of cells is cut into rows, its memory is given back after every so many rows.
const ROWS_BETWEEN_SHRINKS: usize = 256;

/// A whole row or column of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The row with this y.
    Row(i32),
    /// The column with this x.
    Column(i32),
}

impl Line {
    /// The nearest line that is inside a grid of `size`, or just past its end.
    pub(super) fn clamped_to(self, size: Size<Grid>) -> Self {
        match self {
            Self::Row(y) => Self::Row(y.clamp(0, size.corner().y)),
            Self::Column(x) => Self::Column(x.clamp(0, size.corner().x)),
        }
    }

    /// How many lines a grid of `size` has from this one on. The line must be clamped to the grid.
    pub(super) fn lines_to_end(self, size: Size<Grid>) -> u32 {
        match self {
            Self::Row(y) => size.height - y as u32,
            Self::Column(x) => size.width - x as u32,
        }
    }

    /// What `size` becomes when `removed` lines of this kind give way to `inserted` new ones.
    pub(super) fn spliced_size(self, size: Size<Grid>, removed: u32, inserted: u32) -> Size<Grid> {
        let spliced = |length: u32| (length - removed).saturating_add(inserted);
        match self {
            Self::Row(_) => Size::new(size.width, spliced(size.height)),
            Self::Column(_) => Size::new(spliced(size.width), size.height),
        }
    }
}

/// A tile for each cell of a level. Clones share each row until one of them changes it.
#[derive(Clone, Debug)]
pub struct TileGrid {
    size: Size<Grid>,
    rows: Vec<Arc<[Tile]>>,
    /// How many cells hold each tile. Every change to `rows` must keep it right.
    usage: Usage,
}

impl TileGrid {
    /// A grid of empty cells.
    pub fn empty(size: Size<Grid>) -> Self {
        let mut grid = Self::new(Size::new(size.width, 0), Vec::new());
        grid.splice(Line::Row(0), 0, size.height);
        grid
    }

    /// A grid with `tile(cell)` in each cell, asked for row by row.
    pub(crate) fn from_fn(size: Size<Grid>, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        let end = size.corner();
        let mut rows = Vec::with_capacity(size.height as usize);
        for y in 0..end.y {
            rows.push((0..end.x).map(|x| tile(Cell::new(x, y))).collect());
        }
        Self::new(size, rows)
    }

    /// A grid of `tiles`, which lists every cell row by row.
    pub(crate) fn from_rows(size: Size<Grid>, mut tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area());
        let mut rows = Vec::with_capacity(size.height as usize);
        // Rows are cut from the end, so that a large layer is never held twice.
        for y in (0..size.height as usize).rev() {
            let start = y * size.width as usize;
            rows.push(Arc::from(&tiles[start..]));
            tiles.truncate(start);
            if y.is_multiple_of(ROWS_BETWEEN_SHRINKS) {
                tiles.shrink_to_fit();
            }
        }
        rows.reverse();
        Self::new(size, rows)
    }

    fn new(size: Size<Grid>, rows: Vec<Arc<[Tile]>>) -> Self {
        let mut usage = Usage::default();
        for row in &rows {
            usage.add_each(row);
        }
        Self { size, rows, usage }
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size<Grid> {
        self.size
    }

    /// The tile in `cell`, or [`Tile::EMPTY`] outside the level.
    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        self.row(cell.y).get(cell.x as usize).copied().unwrap_or(Tile::EMPTY)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> + Clone {
        self.rows.iter().map(|row| &**row)
    }

    /// Row `y`, which is empty if it is outside.
    #[inline]
    pub fn row(&self, y: i32) -> &[Tile] {
        // A negative index is cast to one past the end of any list.
        self.rows.get(y as usize).map_or(&[], |row| row)
    }

    /// The tiles that some cell holds, without their flips and in rising order. [`Tile::EMPTY`]
    /// comes first if any cell is empty.
    pub fn used(&self) -> impl Iterator<Item = Tile> + Clone {
        self.usage.tiles()
    }

    /// How many cells hold `tile`, with any flips.
    pub fn count(&self, tile: Tile) -> usize {
        self.usage.count(tile)
    }

    /// Whether any cell's tile is flipped.
    pub fn has_flips(&self) -> bool {
        self.usage.has_flips()
    }

    /// Puts `tile` in those `columns` of row `y` that exist. Returns whether that changed any.
    pub(super) fn fill(&mut self, y: i32, columns: Range<i32>, tile: Tile) -> bool {
        let width = self.size.corner().x;
        let start = columns.start.clamp(0, width);
        let end = columns.end.clamp(start, width);
        let span = start as usize..end as usize;
        let Some(row) = self.rows.get_mut(y as usize) else { return false };
        if row[span.clone()].iter().all(|&old| old == tile) {
            return false;
        }
        self.usage.add(tile, span.len());
        self.usage.remove_each(&row[span.clone()]);
        Arc::make_mut(row)[span].fill(tile);
        true
    }

    /// Replaces `removed` lines from `first` on, which must exist, with `inserted` empty ones.
    pub(super) fn splice(&mut self, first: Line, removed: u32, inserted: u32) {
        match first {
            Line::Row(y) => self.splice_rows(y as usize, removed as usize, inserted as usize),
            Line::Column(x) => self.splice_columns(x as usize, removed as usize, inserted as usize),
        }
        self.size = first.spliced_size(self.size, removed, inserted);
    }

    fn splice_rows(&mut self, first: usize, removed: usize, inserted: usize) {
        let width = self.size.width as usize;
        let empty_row: Arc<[Tile]> = iter::repeat_n(Tile::EMPTY, width).collect();
        let new_rows = iter::repeat_n(empty_row, inserted);
        for old_row in self.rows.splice(first..first + removed, new_rows) {
            self.usage.remove_each(&old_row);
        }
        self.usage.add(Tile::EMPTY, inserted * width);
    }

    fn splice_columns(&mut self, first: usize, removed: usize, inserted: usize) {
        for row in &mut self.rows {
            self.usage.remove_each(&row[first..first + removed]);
            let before = row[..first].iter().copied();
            let after = row[first + removed..].iter().copied();
            *row = before.chain(iter::repeat_n(Tile::EMPTY, inserted)).chain(after).collect();
        }
        self.usage.add(Tile::EMPTY, inserted * self.rows.len());
    }

    /// Hashes which tiles are in use, but not where.
    pub(super) fn hash_usage(&self, hasher: &mut impl Hasher) {
        self.usage.hash_tiles(hasher);
    }
}

impl PartialEq for TileGrid {
    fn eq(&self, other: &Self) -> bool {
        // Clones share their rows, so most rows are settled without a look at their cells.
        let mut rows = self.rows.iter().zip(&other.rows);
        self.size == other.size && rows.all(|(own, other)| Arc::ptr_eq(own, other) || own == other)
    }
}
