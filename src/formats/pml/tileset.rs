//! Making a tileset from the tile sheet of either version of the game *Purple Martians*.

use super::layout::{TILE_NUMBERS, TILE_SIZE};
use crate::formats::error::Cause;
use crate::geom::Point;
use crate::level::{Tileset, flags};
use crate::raster::{Atlas, Color, Image, Layout};

const SHEET_COLUMNS: u32 = 32;
/// The width of the older sheet, whose tiles touch.
const PACKED_WIDTH: u32 = 640;
/// The width of the newer sheet, which has a border of one pixel around each tile.
const BORDERED_WIDTH: u32 = 704;
/// The width of the newer sheet without the border to the right of its last column.
const TRIMMED_WIDTH: u32 = BORDERED_WIDTH - 1;

/// The tiles on `sheet`, in which black is transparent, and after them our flag tiles, which give
/// cells their attributes.
pub(crate) fn tileset(mut sheet: Image) -> Result<Tileset, Cause> {
    let layout = layout_for_width(sheet.size().width)?;
    sheet.key_out(Color::BLACK);
    let mut tileset = Tileset::new();
    tileset.add_atlas("tiles", 0, Atlas::new(sheet, layout), Point::ZERO)?;
    flags::add_sheet(&mut tileset, TILE_NUMBERS, TILE_SIZE)?;
    Ok(tileset)
}

fn layout_for_width(width: u32) -> Result<Layout, Cause> {
    let packed = Layout { columns: Some(SHEET_COLUMNS), ..Layout::packed(TILE_SIZE.cast()) };
    match width {
        PACKED_WIDTH => Ok(packed),
        BORDERED_WIDTH | TRIMMED_WIDTH => Ok(Layout { margin: 1, spacing: 2, ..packed }),
        _ => {
            let rule = format!("a Purple Martians sheet is {PACKED_WIDTH} or {BORDERED_WIDTH}");
            Err(format!("it is {width} pixels wide; {rule}").into())
        }
    }
}
