//! A level: layers of tiles on one grid, and the art and attributes of those tiles.

pub mod book;
mod layer;
mod tileset;

use std::sync::Arc;

pub use layer::{Depth, Layer, Line};
pub use tileset::{Attributes, Side, Tile, Tileset};

use crate::geom::{Cell, Grid, Point, Rect, Size, World};

/// The most cells on a side of a level.
pub const MAX_SIDE: u32 = 4096;
/// The most layers in a level.
pub const MAX_LAYERS: usize = 64;
/// The most cells in all layers together.
pub const MAX_CELLS: usize = 64 << 20;
/// The longest side of a tile, in pixels.
pub const MAX_TILE_SIDE: u32 = 512;

/// A level that cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// It has no cells.
    #[error("the level is {0} cells; it needs at least one")]
    Empty(Size<Grid>),
    /// A side is longer than [`MAX_SIDE`].
    #[error("the level is {0} cells; the limit is {MAX_SIDE} a side")]
    TooLarge(Size<Grid>),
    /// It has more than [`MAX_LAYERS`].
    #[error("the level has {0} layers; the limit is {MAX_LAYERS}")]
    TooManyLayers(usize),
    /// It has more than [`MAX_CELLS`].
    #[error("the level's layers have {0} cells in all; the limit is {MAX_CELLS}")]
    TooManyCells(usize),
    /// A tile is empty, or longer than [`MAX_TILE_SIDE`].
    #[error("tiles are {0} pixels; each side must be from 1 to {MAX_TILE_SIDE}")]
    TileSize(Size<World>),
    /// A tile is not of its set's size.
    #[error("a tile of {0} pixels is not the size of the others")]
    UnevenTiles(Size),
}

/// Layers of tiles, from the bottom up.
#[derive(Clone, Debug)]
pub struct Level {
    size: Size<Grid>,
    tileset: Arc<Tileset>,
    layers: Vec<Layer>,
}

impl Level {
    /// A level with no layers yet.
    pub fn new(size: Size<Grid>, tileset: impl Into<Arc<Tileset>>) -> Result<Self, LevelError> {
        Self::check_limits(size, 0)?;
        Ok(Self { size, tileset: tileset.into(), layers: Vec::new() })
    }

    /// Refuses a level of this size before anything is allocated for it.
    pub(crate) fn check_limits(size: Size<Grid>, layers: usize) -> Result<(), LevelError> {
        let cells = size.area().saturating_mul(layers);
        match () {
            () if size.area() == 0 => Err(LevelError::Empty(size)),
            () if size.width.max(size.height) > MAX_SIDE => Err(LevelError::TooLarge(size)),
            () if layers > MAX_LAYERS => Err(LevelError::TooManyLayers(layers)),
            () if cells > MAX_CELLS => Err(LevelError::TooManyCells(cells)),
            () => Ok(()),
        }
    }

    /// Adds a layer over the others of its depth, with `tile(cell)` in each cell.
    pub fn add_layer(
        &mut self,
        depth: Depth,
        tile: impl FnMut(Cell) -> Tile,
    ) -> Result<(), LevelError> {
        Self::check_limits(self.size, self.layers.len() + 1)?;
        self.layers.push(Layer::from_fn(self.size, depth, tile));
        Ok(())
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size<Grid> {
        self.size
    }

    /// The rectangle of all its pixels.
    pub fn bounds(&self) -> Rect<World> {
        let Point { x, y, .. } = self.size.corner().area(self.tile_size()).origin();
        Rect::from_edges(0, 0, x, y)
    }

    /// The size of a cell.
    pub fn tile_size(&self) -> Size<World> {
        self.tileset.tile_size()
    }

    /// The tiles that its cells refer to. A tileset never changes, so renderers know it by address.
    pub fn tileset(&self) -> &Arc<Tileset> {
        &self.tileset
    }

    /// Draws the same cells with other tiles.
    pub fn set_tileset(&mut self, tileset: impl Into<Arc<Tileset>>) {
        self.tileset = tileset.into();
    }

    /// The layers, in the order that they were added.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layers on one side of the sprites, from the bottom up.
    pub fn layers_at(&self, depth: Depth) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(move |layer| layer.depth() == depth)
    }

    /// Puts `tile` in a cell of the layer with this index. Returns whether that changed anything;
    /// outside the level it does not.
    pub fn set(&mut self, layer: usize, cell: Cell, tile: Tile) -> bool {
        self.layers.get_mut(layer).is_some_and(|layer| layer.set(cell, tile))
    }

    /// Repeats a row or a column in every layer. One that is outside the level is left alone.
    pub fn duplicate(&mut self, line: Line) -> Result<(), LevelError> {
        self.splice(line, 2)
    }

    /// Removes a row or a column from every layer. One that is outside the level is left alone.
    pub fn remove(&mut self, line: Line) -> Result<(), LevelError> {
        self.splice(line, 0)
    }

    fn splice(&mut self, line: Line, copies: u32) -> Result<(), LevelError> {
        if let Some(size) = line.resized(self.size, copies) {
            Self::check_limits(size, self.layers.len())?;
            self.layers.iter_mut().for_each(|layer| layer.splice(line, size));
            self.size = size;
        }
        Ok(())
    }
}
