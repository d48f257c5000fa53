//! The sizes and the tile numbering of the 1994 programs.
//!
//! A byte of the background layer is its own tile number, and a byte of the foreground layer is
//! [`FIRST_FOREGROUND`] less than its number. So a level keeps every byte, even one with no art.

use super::Tile;
use crate::geom::{Cell, Grid, Size, World};

/// The size of a tile.
pub const TILE: Size<World> = Size::new(16, 16);
/// How background tiles lie on their sheet, and on the tile page.
pub const SHEET: Size<Grid> = Size::new(20, 12);
/// The tiles on a background sheet.
pub const BACKGROUND_TILES: u32 = SHEET.width * SHEET.height;
/// The tiles on a foreground sheet.
pub const FOREGROUND_TILES: u32 = 28;
/// The number of the first foreground tile.
pub const FIRST_FOREGROUND: u32 = 256;
/// The cells of a page, which is also the size of a new level.
pub const PAGE: Size<Grid> = Size::new(22, 15);
/// The largest level that the 1994 programs load.
pub const LARGEST_LEVEL: Size<Grid> = Size::new(240, 200);

/// The background tile in this cell of the sheet.
pub fn tile_on_sheet(cell: Cell) -> Option<Tile> {
    SHEET.bounds().contains(cell).then(|| Tile::new(cell.y as u32 * SHEET.width + cell.x as u32))
}

/// The cell of the sheet that holds this background tile.
pub fn place_on_sheet(tile: Tile) -> Option<Cell> {
    let number = tile.number();
    (number < BACKGROUND_TILES)
        .then(|| Cell::new((number % SHEET.width) as i32, (number / SHEET.width) as i32))
}
