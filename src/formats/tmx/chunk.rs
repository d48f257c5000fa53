//! A rectangle of a Tiled map's cells.

use crate::geom::{Cell, Grid, Rect};
use crate::level::Tile;

/// A rectangle of cells: one `<chunk>` of an infinite map, or a whole layer of any other map.
#[derive(Clone, Debug)]
pub(super) struct Chunk {
    /// Where the cells are in the map.
    pub(super) area: Rect<Grid>,
    /// The tile of each cell, row by row.
    pub(super) tiles: Vec<Tile>,
}

impl Chunk {
    /// The tile in a cell of the map, which is empty outside the chunk.
    pub(super) fn get(&self, cell: Cell) -> Tile {
        if !self.area.contains(cell) {
            return Tile::EMPTY;
        }
        let inside = cell - self.area.origin();
        self.tiles[inside.y as usize * self.area.size().width as usize + inside.x as usize]
    }

    /// The chunk with only its tiles that are outside `bounds`, if it has any.
    pub(super) fn outside(mut self, bounds: Rect<Grid>) -> Option<Self> {
        for (cell, tile) in self.area.points().zip(&mut self.tiles) {
            if bounds.contains(cell) {
                *tile = Tile::EMPTY;
            }
        }
        self.tiles.iter().any(|&tile| tile != Tile::EMPTY).then_some(self)
    }
}
