//! The generated tiles of a layer of flags: one for each combination of attributes.
//!
//! A layer of flags is never drawn as part of the level. Where it has a tile, that tile's
//! attributes, such as solid sides, replace those of the cell's other tiles.

use super::attributes::Attributes;
use super::limits::LevelError;
use super::tile::Tile;
use super::tileset::Tileset;
use crate::geom::{Grid, Point, Rect, Size, World};
use crate::raster::{Atlas, Bitmap, BitmapMut, Color, Layout};

/// The name and the class of such a layer, and the name of its sheet.
pub(crate) const NAME: &str = "flags";

/// A tile's place on the sheet has one bit for each named attribute, in their order.
const COMBINATIONS: u32 = 1 << Attributes::NAMED.len();
const COLUMNS: u32 = 16;

/// The thickness of a solid side, in pixels.
const SIDE_THICKNESS: i32 = 2;
/// The distance between rungs, and between dots, in pixels.
const PATTERN_STEP: usize = 4;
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
    let mut picture = Bitmap::new(size);
    for (place, cell) in (0..COMBINATIONS).zip(Size::<Grid>::new(COLUMNS, rows).bounds().points()) {
        mark(picture.crop_mut(cell.area(tile_size.cast())), attributes_at(place));
    }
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

/// Draws yellow dots on a breakable `tile`, green rungs on a ladder, a red cross on a hazard, and white
/// solid sides.
fn mark(mut tile: BitmapMut<'_, Color>, attributes: Attributes) {
    let end = tile.size().corner();
    let mut fill = |attribute, area: Rect, color| {
        if attributes.contains(attribute) {
            tile.crop_mut(area).fill(color);
        }
    };
    for y in (0..end.y).step_by(PATTERN_STEP) {
        for x in (0..end.x).step_by(PATTERN_STEP) {
            fill(Attributes::BREAKABLE, Rect::new(x, y, 1, 1), BREAKABLE_COLOR);
        }
    }
    for y in (0..end.y).skip(PATTERN_STEP / 2).step_by(PATTERN_STEP) {
        fill(Attributes::LADDER, Rect::from_edges(0, y, end.x, y + 1), LADDER_COLOR);
    }
    for y in 0..end.y {
        for x in [y, end.x - 1 - y] {
            fill(Attributes::HAZARD, Rect::new(x, y, 1, 1), HAZARD_COLOR);
        }
    }
    for (side, area) in [
        (Attributes::SOLID_TOP, Rect::from_edges(0, 0, end.x, SIDE_THICKNESS)),
        (Attributes::SOLID_BOTTOM, Rect::from_edges(0, end.y - SIDE_THICKNESS, end.x, end.y)),
        (Attributes::SOLID_LEFT, Rect::from_edges(0, 0, SIDE_THICKNESS, end.y)),
        (Attributes::SOLID_RIGHT, Rect::from_edges(end.x - SIDE_THICKNESS, 0, end.x, end.y)),
    ] {
        fill(side, area, Color::WHITE);
    }
}
