//! The generated tiles of a layer of flags: one for each combination of attributes.
//!
//! A layer of flags is never drawn as part of the level. Where it has a tile, that tile's
//! attributes, such as solid sides, replace those of the cell's other tiles.

use super::attributes::Attributes;
use super::limits::LevelError;
use super::tile::Tile;
use super::tileset::Tileset;
use crate::geom::{Point, Size, World};
use crate::raster::{Atlas, Bitmap, Color, Layout};

/// The name and the class of such a layer, and the name of its sheet.
pub(crate) const NAME: &str = "flags";

/// A tile's place on the sheet has one bit for each named attribute, in their order.
const COMBINATIONS: u32 = 1 << Attributes::NAMED.len();
const COLUMNS: u32 = 16;

/// The thickness of a solid side, in pixels.
const SIDE_THICKNESS: i32 = 2;
/// The distance between rungs, and between dots, in pixels.
const PATTERN_STEP: i32 = 4;
const HAZARD_COLOR: Color = Color::rgb(255, 64, 64);
const LADDER_COLOR: Color = Color::rgb(64, 255, 96);
const BREAKABLE_COLOR: Color = Color::rgb(255, 224, 64);

/// The tile that carries `attributes`, on a sheet that starts at number `first`.
pub(crate) fn tile(first: u32, attributes: Attributes) -> Tile {
    let mut place = 0;
    for (bit, &(_, flag)) in Attributes::NAMED.iter().enumerate() {
        if attributes.contains(flag) {
            place |= 1 << bit;
        }
    }
    Tile::new(first + place)
}

/// Draws the sheet in tiles of `tile_size`, and adds it to `tileset` from number `first` on.
pub(crate) fn add_sheet(
    tileset: &mut Tileset,
    first: u32,
    tile_size: Size<World>,
) -> Result<(), LevelError> {
    let rows = COMBINATIONS / COLUMNS;
    let size = Size::new(tile_size.width * COLUMNS, tile_size.height * rows);
    let picture = Bitmap::from_fn(size, |pixel| {
        let cell = pixel.cast().cell(tile_size);
        let attributes = attributes_at(cell.y as u32 * COLUMNS + cell.x as u32);
        let in_tile = pixel.cast() - cell.area(tile_size).origin();
        marking(attributes, in_tile, tile_size)
    });
    let atlas = Atlas::new(picture, Layout::packed(tile_size.cast()));
    tileset.add_atlas(NAME, first, atlas, Point::ZERO)?;
    for place in 0..COMBINATIONS {
        tileset.set_attributes(Tile::new(first + place), attributes_at(place));
    }
    Ok(())
}

/// The attributes of the tile at this place on the sheet.
fn attributes_at(place: u32) -> Attributes {
    let mut attributes = Attributes::NONE;
    for (bit, &(_, flag)) in Attributes::NAMED.iter().enumerate() {
        attributes = attributes.with(flag, place & (1 << bit) != 0);
    }
    attributes
}

/// The colour of one pixel of a tile: white solid sides, a red cross for a hazard, green rungs for
/// a ladder, and yellow dots for a breakable tile.
fn marking(attributes: Attributes, pixel: Point<World>, tile_size: Size<World>) -> Color {
    let from_right = tile_size.corner().x - 1 - pixel.x;
    let from_bottom = tile_size.corner().y - 1 - pixel.y;
    let is_on_side = |side, distance| attributes.contains(side) && distance < SIDE_THICKNESS;
    let is_on_solid_side = is_on_side(Attributes::SOLID_TOP, pixel.y)
        || is_on_side(Attributes::SOLID_BOTTOM, from_bottom)
        || is_on_side(Attributes::SOLID_LEFT, pixel.x)
        || is_on_side(Attributes::SOLID_RIGHT, from_right);
    let is_on_cross = pixel.x == pixel.y || from_right == pixel.y;
    let is_on_rung = pixel.y % PATTERN_STEP == PATTERN_STEP / 2;
    let is_on_dot = pixel.x % PATTERN_STEP == 0 && pixel.y % PATTERN_STEP == 0;
    if is_on_solid_side {
        Color::WHITE
    } else if is_on_cross && attributes.contains(Attributes::HAZARD) {
        HAZARD_COLOR
    } else if is_on_rung && attributes.contains(Attributes::LADDER) {
        LADDER_COLOR
    } else if is_on_dot && attributes.contains(Attributes::BREAKABLE) {
        BREAKABLE_COLOR
    } else {
        Color::TRANSPARENT
    }
}
