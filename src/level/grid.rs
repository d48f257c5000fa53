//! The cells of a tile layer.

use std::hash::{Hash, Hasher};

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

impl Line {
    /// Its place, and the step from it to the next line.
    pub(super) fn place_and_step(self) -> (i32, Cell) {
        match self {
            Self::Row(y) => (y, Cell::new(0, 1)),
            Self::Column(x) => (x, Cell::new(1, 0)),
        }
    }
}

/// A tile for each cell of a level.
#[derive(Clone, Debug)]
pub struct TileGrid {
    size: Size<Grid>,
    /// Row by row.
    tiles: Vec<Tile>,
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
    pub(crate) fn from_fn(size: Size<Grid>, tile: impl FnMut(Cell) -> Tile) -> Self {
        let mut tiles = Vec::with_capacity(size.area());
        tiles.extend(size.bounds().points().map(tile));
        Self::from_rows(size, tiles)
    }

    pub(crate) fn from_rows(size: Size<Grid>, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area());
        let mut usage = Usage::default();
        tiles.chunk_by(|a, b| a == b).for_each(|run| usage.count(run[0], run.len() as isize));
        Self { size, tiles, usage }
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size<Grid> {
        self.size
    }

    /// The tile in `cell`, or [`Tile::EMPTY`] outside the level.
    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::EMPTY, |index| self.tiles[index])
    }

    /// Every cell's tile, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Row `y`, which is empty if it is outside.
    #[inline]
    pub fn row(&self, y: i32) -> &[Tile] {
        self.index(Cell::new(0, y))
            .map_or(&[], |start| &self.tiles[start..][..self.size.width as usize])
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

    pub(super) fn set(&mut self, cell: Cell, tile: Tile) -> bool {
        let Some(index) = self.index(cell).filter(|&index| self.tiles[index] != tile) else {
            return false;
        };
        self.usage.count(std::mem::replace(&mut self.tiles[index], tile), -1);
        self.usage.count(tile, 1);
        true
    }

    /// Takes on `size`, which is one line more or less, by repeating or dropping `line`.
    pub(super) fn splice(&mut self, line: Line, size: Size<Grid>) {
        let growth = size.corner() - self.size.corner();
        let (at, _) = line.place_and_step();
        let moved = |place: i32, growth: i32| {
            if place >= at + growth.max(0) { place - growth } else { place }
        };
        *self = Self::from_fn(size, |cell| {
            self.get(Cell::new(moved(cell.x, growth.x), moved(cell.y, growth.y)))
        });
    }

    /// Hashes which tiles are in use, but not where.
    pub(super) fn hash_usage(&self, hasher: &mut impl Hasher) {
        (self.usage.fingerprint, self.has_flips()).hash(hasher);
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        // Negative coordinates wrap to ones that are too large.
        let (x, y) = (cell.x as u32, cell.y as u32);
        (x < self.size.width && y < self.size.height)
            .then(|| y as usize * self.size.width as usize + x as usize)
    }
}

impl PartialEq for TileGrid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.tiles == other.tiles
    }
}
