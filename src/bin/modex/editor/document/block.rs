//! A rectangle of tiles that is apart from any level: a brush, or what was copied.

use modex::geom::{Cell, Grid, Size};
use modex::level::Tile;
use modex::raster::Flip;

/// A rectangle of tiles, row by row. It always has at least one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    size: Size<Grid>,
    tiles: Vec<Tile>,
    is_eraser: bool,
}

impl Block {
    pub fn single(tile: Tile) -> Self {
        Self::from_fn(Size::new(1, 1), |_| tile)
    }

    pub fn from_fn(size: Size<Grid>, tile: impl FnMut(Cell) -> Tile) -> Self {
        let size = Size::new(size.width.max(1), size.height.max(1));
        let tiles: Vec<Tile> = size.bounds().points().map(tile).collect();
        let is_eraser = tiles.iter().all(|&tile| tile == Tile::EMPTY);
        Self { size, tiles, is_eraser }
    }

    pub fn size(&self) -> Size<Grid> {
        self.size
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile at `cell` of a plane that the block covers by repeating.
    pub fn get(&self, cell: Cell) -> Tile {
        let row = self.row(cell.y);
        row[cell.x.rem_euclid(row.len() as i32) as usize]
    }

    /// The block's row that lies on row `y` of a plane that the block covers by repeating.
    pub(super) fn row(&self, y: i32) -> &[Tile] {
        let width = self.size.width as usize;
        let start = y.rem_euclid(self.size.corner().y) as usize * width;
        &self.tiles[start..start + width]
    }

    /// A wholly empty block erases. In any other, the empty cells leave what is under them.
    pub fn is_eraser(&self) -> bool {
        self.is_eraser
    }

    /// Flips both the order of the cells and the tile in each.
    #[must_use]
    pub fn flipped(&self, flip: Flip) -> Self {
        let size = self.size.cast();
        Self::from_fn(flip.size(size).cast(), |cell| {
            match self.get(flip.source(cell.cast(), size).cast()) {
                Tile::EMPTY => Tile::EMPTY,
                tile => tile.with_flip(tile.flip().then(flip)),
            }
        })
    }
}
