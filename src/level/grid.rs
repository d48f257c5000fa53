//! The cells of a tile layer.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use super::{MAX_TILES, Tile};
use crate::geom::{Cell, Grid, Size};
use crate::raster::Flip;

/// A whole row or column of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The row with this y.
    Row(i32),
    /// The column with this x.
    Column(i32),
}

/// A tile for each cell of a level. Clones share each row until one of them changes it.
#[derive(Clone, Debug)]
pub struct TileGrid {
    size: Size<Grid>,
    rows: Vec<Arc<[Tile]>>,
    usage: Usage,
}

/// Which tiles are in use, kept up as cells change so that nobody has to search a large level.
#[derive(Clone, Debug, Default)]
struct Usage {
    /// Cells, by [`Tile::slot`].
    counts: Vec<u32>,
    flipped_cells: usize,
    /// The XOR of a hash of each slot in use.
    fingerprint: u64,
}

impl Usage {
    fn count_all(&mut self, tiles: &[Tile], sign: isize) {
        tiles.chunk_by(|a, b| a == b).for_each(|run| self.count(run[0], sign * run.len() as isize));
    }

    fn count(&mut self, tile: Tile, change: isize) {
        if tile.flip() != Flip::NONE {
            self.flipped_cells = self.flipped_cells.wrapping_add_signed(change);
        }
        // Numbers past the limit have no art, so one of them stands for all.
        let slot = tile.slot().min(MAX_TILES as usize + 1);
        if slot >= self.counts.len() {
            self.counts.resize((slot + 1).next_power_of_two().max(512), 0);
        }
        let before = self.counts[slot];
        self.counts[slot] = before.wrapping_add_signed(change as i32);
        if before == 0 || self.counts[slot] == 0 {
            self.fingerprint ^= super::fingerprint(slot);
        }
    }
}

impl TileGrid {
    /// A grid of empty cells.
    pub fn empty(size: Size<Grid>) -> Self {
        let mut grid =
            Self { size: Size::new(size.width, 0), rows: Vec::new(), usage: Usage::default() };
        grid.splice(Line::Row(0), 0, size.height);
        grid
    }

    pub(crate) fn from_fn(size: Size<Grid>, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        let row = |y| (0..size.corner().x).map(|x| tile(Cell::new(x, y))).collect();
        Self::new(size, (0..size.corner().y).map(row).collect())
    }

    pub(crate) fn from_rows(size: Size<Grid>, mut tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area());
        // From the end, so that a large layer is never held twice.
        let row = |y: usize| {
            let row = tiles.drain(y * size.width as usize..).as_slice().into();
            if y.is_multiple_of(256) {
                tiles.shrink_to_fit();
            }
            row
        };
        let mut rows: Vec<_> = (0..size.height as usize).rev().map(row).collect();
        rows.reverse();
        Self::new(size, rows)
    }

    fn new(size: Size<Grid>, rows: Vec<Arc<[Tile]>>) -> Self {
        let mut usage = Usage::default();
        rows.iter().for_each(|row| usage.count_all(row, 1));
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
        self.rows.get(y as usize).map_or(&[], |row| row)
    }

    /// The tiles that some cell holds, without their flips, from [`Tile::EMPTY`] up.
    pub fn used(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..)
            .zip(&self.usage.counts)
            .filter(|&(_, &count)| count > 0)
            .map(|(gid, _)| Tile::from_gid(gid))
    }

    /// Whether any cell's tile is flipped.
    pub fn has_flips(&self) -> bool {
        self.usage.flipped_cells > 0
    }

    /// Puts `tile` in those `columns` of row `y` that exist. Returns whether that changed any.
    pub(super) fn fill(&mut self, y: i32, columns: Range<i32>, tile: Tile) -> bool {
        let [start, end] =
            [columns.start, columns.end].map(|x| x.clamp(0, self.size.corner().x) as usize);
        let span = start..end.max(start);
        let differs = |row: &&mut Arc<[Tile]>| row[span.clone()].iter().any(|&old| old != tile);
        let Some(row) = self.rows.get_mut(y as usize).filter(differs) else {
            return false;
        };
        self.usage.count(tile, span.len() as isize);
        self.usage.count_all(&row[span.clone()], -1);
        Arc::make_mut(row)[span].fill(tile);
        true
    }

    /// Replaces so many lines from `first` on with so many empty ones.
    pub(super) fn splice(&mut self, first: Line, removed: u32, inserted: u32) {
        let blank = |count: u32| std::iter::repeat_n(Tile::EMPTY, count as usize);
        let Size { width, height, .. } = self.size;
        match first {
            Line::Row(y) => {
                let rows = std::iter::repeat_n(blank(width).collect(), inserted as usize);
                for row in self.rows.splice(y as usize..y as usize + removed as usize, rows) {
                    self.usage.count_all(&row, -1);
                }
                self.size.height = height - removed + inserted;
            }
            Line::Column(x) => {
                for row in &mut self.rows {
                    let (before, rest) = row.split_at(x as usize);
                    let (gone, after) = rest.split_at(removed as usize);
                    self.usage.count_all(gone, -1);
                    *row = before
                        .iter()
                        .copied()
                        .chain(blank(inserted))
                        .chain(after.iter().copied())
                        .collect();
                }
                self.size.width = width - removed + inserted;
            }
        }
        let length = if matches!(first, Line::Row(_)) { width } else { height };
        if inserted > 0 {
            self.usage.count(Tile::EMPTY, inserted as isize * length as isize);
        }
    }

    /// Hashes which tiles are in use, but not where.
    pub(super) fn hash_usage(&self, hasher: &mut impl Hasher) {
        (self.usage.fingerprint, self.has_flips()).hash(hasher);
    }
}

impl PartialEq for TileGrid {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(own, other)| Arc::ptr_eq(own, other) || own == other;
        self.size == other.size && self.rows.iter().zip(&other.rows).all(is_same)
    }
}
