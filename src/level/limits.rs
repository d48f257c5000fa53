//! How large a level can be, and the error for one that is larger.

use crate::geom::{Grid, Size, World};
use crate::raster::MAX_IMAGE_SIDE;

/// The most cells on a side of a level.
pub const MAX_SIDE: u32 = 4096;
/// The most layers in a level.
pub const LAYER_LIMIT: usize = 1024;
/// A number of layers that every version of modex allows. The limit itself is [`LAYER_LIMIT`].
pub const MAX_LAYERS: usize = 64;
/// The most cells in all layers together.
pub const MAX_CELLS: usize = 64 << 20;
/// The longest side of a level's cells, in pixels. A tile may be as large as any picture.
pub const MAX_TILE_SIDE: u32 = 512;
/// The most tile numbers in a tileset.
pub const MAX_TILES: u32 = 1 << 20;

/// A level that cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The level has no cells.
    #[error("the level is {0} cells; it needs at least one")]
    Empty(Size<Grid>),
    /// A side is longer than [`MAX_SIDE`].
    #[error("the level is {0} cells; the limit is {MAX_SIDE} a side")]
    TooLarge(Size<Grid>),
    /// The level has more layers than [`LAYER_LIMIT`].
    #[error("the level has {0} layers; the limit is {LAYER_LIMIT}")]
    TooManyLayers(usize),
    /// The layers have more cells in all than [`MAX_CELLS`].
    #[error("the level's layers have {0} cells in all; the limit is {MAX_CELLS}")]
    TooManyCells(usize),
    /// A cell is empty, or longer than [`MAX_TILE_SIDE`].
    #[error("tiles are {0} pixels; each side must be from 1 to {MAX_TILE_SIDE}")]
    TileSize(Size<World>),
    /// The tiles' numbers run past [`MAX_TILES`].
    #[error("the tiles are numbered up to {0}; the limit is {MAX_TILES}")]
    TooManyTiles(u64),
    /// A layer is not of the level's size.
    #[error("a layer of {0} cells is not the size of the level")]
    UnevenLayers(Size<Grid>),
    /// A tile's picture is empty, or longer than [`MAX_IMAGE_SIDE`].
    #[error("tiles are {0} pixels; each side must be from 1 to {MAX_IMAGE_SIDE}")]
    ArtSize(Size),
}

/// Checks a level of so many `layers`, of which `grids` have cells.
pub(super) fn check(size: Size<Grid>, layers: usize, grids: usize) -> Result<(), LevelError> {
    if size.area() == 0 {
        return Err(LevelError::Empty(size));
    }
    if size.width.max(size.height) > MAX_SIDE {
        return Err(LevelError::TooLarge(size));
    }
    if layers > LAYER_LIMIT {
        return Err(LevelError::TooManyLayers(layers));
    }
    let cells = size.area().saturating_mul(grids);
    if cells > MAX_CELLS {
        return Err(LevelError::TooManyCells(cells));
    }
    Ok(())
}

/// Checks the size of a level's cells.
pub(super) fn check_cell(size: Size<World>) -> Result<(), LevelError> {
    if size.area() == 0 || size.width.max(size.height) > MAX_TILE_SIDE {
        return Err(LevelError::TileSize(size));
    }
    Ok(())
}
