//! One layer's cells.

use super::Tile;
use crate::geom::{Cell, Grid, Size};

/// Which side of the sprites a layer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Sprites cover it.
    Behind,
    /// It covers sprites.
    Front,
}

/// A whole row or column of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The row with this y.
    Row(i32),
    /// The column with this x.
    Column(i32),
}

impl Line {
    /// The size of a grid once this line is there `copies` times, unless the line is outside it.
    pub(crate) fn resized(self, size: Size<Grid>, copies: u32) -> Option<Size<Grid>> {
        let Size { width, height, .. } = size;
        match self {
            Self::Row(y) => size
                .bounds()
                .contains(Cell::new(0, y))
                .then(|| Size::new(width, height - 1 + copies)),
            Self::Column(x) => size
                .bounds()
                .contains(Cell::new(x, 0))
                .then(|| Size::new(width - 1 + copies, height)),
        }
    }
}

/// A tile for each cell of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    depth: Depth,
    size: Size<Grid>,
    /// Row by row.
    tiles: Vec<Tile>,
}

impl Layer {
    pub(crate) fn from_fn(size: Size<Grid>, depth: Depth, tile: impl FnMut(Cell) -> Tile) -> Self {
        let mut tiles = Vec::with_capacity(size.area());
        tiles.extend(size.bounds().points().map(tile));
        Self { depth, size, tiles }
    }

    /// Which side of the sprites it is on.
    pub fn depth(&self) -> Depth {
        self.depth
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

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) -> bool {
        self.index(cell)
            .is_some_and(|index| std::mem::replace(&mut self.tiles[index], tile) != tile)
    }

    /// Takes on `size`, which is one line more or less, by repeating or dropping `line`.
    pub(super) fn splice(&mut self, line: Line, size: Size<Grid>) {
        let growth = size.corner() - self.size.corner();
        let (Line::Row(at) | Line::Column(at)) = line;
        let moved = |place: i32, growth: i32| {
            if place >= at + growth.max(0) { place - growth } else { place }
        };
        let source = |cell: Cell| Cell::new(moved(cell.x, growth.x), moved(cell.y, growth.y));
        *self = Self::from_fn(size, self.depth, |cell| self.get(source(cell)));
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        // Negative coordinates wrap to ones that are too large.
        let (x, y) = (cell.x as u32, cell.y as u32);
        (x < self.size.width && y < self.size.height)
            .then(|| y as usize * self.size.width as usize + x as usize)
    }
}
