//! Making the tileset of a LEV, the 1994 level format, from its sheets: the two pictures that hold
//! its background and foreground tiles.

use super::book_sheet::BookSheet;
use super::kind::{SheetKind, TILE_SIZE};
use crate::formats::error::Cause;
use crate::formats::tile_sheet::lay_out;
use crate::geom::{Grid, Point, Size};
use crate::level::{Attributes, Tile, Tileset, book};
use crate::raster::{Atlas, Bitmap, Color, IndexedImage, Layout, Palette};

/// An atlas numbers its tiles row by row, but a foreground sheet is two strips side by side, each
/// two tiles wide. So they are laid out again as one long strip.
const FOREGROUND_ATLAS: Size<Grid> = Size::new(2, book::FOREGROUND_TILES / 2);

/// The tiles of a level, numbered as in [`book`]. The background's palette serves both sheets.
///
/// With placeholders, the numbers between the two sheets are drawn as crosses.
pub(crate) fn tileset(
    background: &BookSheet,
    foreground: Option<&BookSheet>,
    with_placeholders: bool,
) -> Result<Tileset, Cause> {
    let palette = background.image.palette().opaque();
    let mut tileset = Tileset::new();

    let tiles = atlas(background.image.indices().to_bitmap(), palette.clone());
    tileset.add_atlas("tiles", 0, tiles, Point::ZERO)?;
    set_attributes(&mut tileset, 0, &background.attributes);

    if with_placeholders {
        let crosses = atlas(placeholders(&palette), palette.clone());
        tileset.add_atlas("missing", book::BACKGROUND_TILES, crosses, Point::ZERO)?;
    }
    if let Some(foreground) = foreground {
        let tiles = foreground_atlas(foreground, palette)?;
        tileset.add_atlas("foreground", book::FIRST_FOREGROUND, tiles, Point::ZERO)?;
        set_attributes(&mut tileset, book::FIRST_FOREGROUND, &foreground.attributes);
    }
    Ok(tileset)
}

fn atlas(indices: Bitmap<u8>, palette: Palette) -> Atlas {
    Atlas::new(IndexedImage::new(indices, palette), Layout::packed(TILE_SIZE))
}

fn set_attributes(tileset: &mut Tileset, first_tile: u32, of_each_tile: &[Attributes]) {
    for (&attributes, number) in of_each_tile.iter().zip(first_tile..) {
        tileset.set_attributes(Tile::new(number), attributes);
    }
}

/// The tiles of a foreground `sheet` in the order of their numbers, with colour 0 transparent.
fn foreground_atlas(sheet: &BookSheet, mut palette: Palette) -> Result<Atlas, Cause> {
    let indices = sheet.image.indices();
    let tiles = (0..book::FOREGROUND_TILES)
        .map(|number| indices.crop(SheetKind::Foreground.tile_area(number)));
    palette[0] = palette[0].with_alpha(0);
    Ok(atlas(lay_out(tiles, FOREGROUND_ATLAS, TILE_SIZE)?, palette))
}

/// A light cross on a dark square, for each tile number that is past the background sheet, where
/// the 1994 programs read beyond it.
fn placeholders(palette: &Palette) -> Bitmap<u8> {
    let light = palette.nearest(Color::WHITE);
    let dark = palette.nearest(Color::BLACK);
    let side = TILE_SIZE.width as i32;
    let count = book::FIRST_FOREGROUND - book::BACKGROUND_TILES;
    Bitmap::from_fn(Size::new(count * TILE_SIZE.width, TILE_SIZE.height), |at| {
        let x_in_tile = at.x % side;
        let is_on_cross = x_in_tile == at.y || x_in_tile + at.y == side - 1;
        if is_on_cross { light } else { dark }
    })
}
