//! Writing a LEV, the 1994 level format of a byte a cell, for a level that already has the layers
//! and the tile numbers of one. The `fit` module deals with any other level.

use super::error::LevError;
use super::header::Header;
use crate::formats::column_order::column_order;
use crate::level::{Depth, Layer, Level, Tile, TileGrid, book};

/// The byte that tools write for a foreground cell with no tile.
pub(super) const NO_FOREGROUND_TILE: u8 = u8::MAX;

/// The bytes of a LEV file, for a level whose layers and numbering are still those of one.
///
/// # Errors
///
/// Fails unless the level has one tile layer behind the sprites, at most one in front, and no other
/// layer. It also fails if a background cell is empty, is flipped, or has a tile past number 255.
pub fn encode(level: &Level) -> Result<Vec<u8>, LevError> {
    let background;
    let mut foreground = None;
    match level.layers() {
        [behind] => background = grid_at_depth(behind, Depth::Behind)?,
        [behind, front] => {
            background = grid_at_depth(behind, Depth::Behind)?;
            foreground = Some(grid_at_depth(front, Depth::Front)?);
        }
        _ => return Err(LevError::Layers),
    }

    let mut cells = Vec::new();
    for cell in column_order(level.size()) {
        cells.push(background_byte(background.get(cell))?);
    }
    if let Some(foreground) = foreground {
        cells.extend(foreground_bytes(foreground));
    }
    let header = Header::of(level).unwrap_or_default();
    Ok(header.write_file(level.size(), &cells))
}

/// The cells of `layer`, which must be a tile layer at this `depth`.
fn grid_at_depth(layer: &Layer, depth: Depth) -> Result<&TileGrid, LevError> {
    match layer.tiles() {
        Some(grid) if layer.style.depth == depth => Ok(grid),
        _ => Err(LevError::Layers),
    }
}

fn background_byte(tile: Tile) -> Result<u8, LevError> {
    // For an empty or a flipped tile this is far too large for a byte.
    let number_with_flips = tile.gid().wrapping_sub(1);
    u8::try_from(number_with_flips).map_err(|_| LevError::Tile(tile))
}

/// The bytes of a foreground whose tiles are numbered as in [`book`], column by column.
pub(super) fn foreground_bytes(grid: &TileGrid) -> impl Iterator<Item = u8> {
    column_order(grid.size()).map(|cell| foreground_byte(grid.get(cell), book::FIRST_FOREGROUND))
}

/// The byte for `tile` in a foreground whose sheet starts at tile number `first_tile`.
pub(super) fn foreground_byte(tile: Tile, first_tile: u32) -> u8 {
    match tile.number() {
        Some(number) if number >= first_tile => {
            u8::try_from(number - first_tile).unwrap_or(NO_FOREGROUND_TILE)
        }
        _ => NO_FOREGROUND_TILE,
    }
}
