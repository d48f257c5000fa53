//! The sizes and the tile numbering of "the 1994 programs": the DOS editor and game in Diana
//! Gruber's book *Action Arcade Adventure Set*.
//!
//! Their levels have a byte a cell, in a background layer and perhaps a foreground layer. Each
//! layer takes its tiles from one picture, its sheet.
//!
//! A byte of the background layer is its own tile number, and a byte of the foreground layer is
//! [`FIRST_FOREGROUND`] less than its number. So a level keeps every byte, even one with no art.
//!
//! ```
//! use modex::level::book;
//!
//! let level = modex::files::bundled_level();
//! assert_eq!(level.tile_size(), book::TILE);
//! assert!(level.size().width <= book::LARGEST_LEVEL.width);
//! ```

use super::layer::{Depth, Layer};
use super::level::Level;
use super::tile::Tile;
use super::tileset::Tileset;
use crate::geom::{Grid, Point, Size, World};
use crate::raster::{Art, BitmapRef, Palette};

/// The size of a tile.
pub const TILE: Size<World> = Size::new(16, 16);
/// How background tiles lie on their sheet, and on the tile page, which is the sheet's copy in
/// video memory.
pub const SHEET: Size<Grid> = Size::new(20, 12);
/// The tiles on a background sheet.
pub const BACKGROUND_TILES: u32 = SHEET.width * SHEET.height;
/// The tiles on a foreground sheet.
pub const FOREGROUND_TILES: u32 = 28;
/// The number of the first foreground tile.
pub const FIRST_FOREGROUND: u32 = 256;
/// The cells of a page, the part of a level that video memory holds for the screen to show. It is
/// also the size of a new level.
pub const PAGE: Size<Grid> = Size::new(22, 15);
/// The largest level that the 1994 programs load.
pub const LARGEST_LEVEL: Size<Grid> = Size::new(240, 200);

/// The palette of `level`, if the 1994 programs could show it: one full, opaque layer of plain
/// 16x16 tiles, perhaps one in front whose index 0 is transparent, all with indices into that
/// palette.
pub(crate) fn palette(level: &Level) -> Option<&Palette> {
    let tileset = level.tileset();
    let palette = tileset.indices(Tile::new(0))?.1;
    let fits = level.tile_size() == TILE
        && level.drawn_at(Depth::Behind).count() == 1
        && level.drawn_at(Depth::Front).count() <= 1
        && level.drawn().all(|layer| layer_fits(layer, tileset, palette));
    if fits { Some(palette) } else { None }
}

fn layer_fits(layer: &Layer, tileset: &Tileset, palette: &Palette) -> bool {
    let Some(grid) = layer.tiles() else { return false };
    layer.style.is_plain()
        && !grid.has_flips()
        && grid.used().all(|tile| tile_fits(tile, layer.style.depth, tileset, palette))
}

fn tile_fits(tile: Tile, depth: Depth, tileset: &Tileset, palette: &Palette) -> bool {
    // A tile that draws nothing leaves a hole, and only the foreground may have those.
    let allows_holes = depth == Depth::Front;
    let Some(art) = tileset.art(tile) else { return allows_holes };
    let Some((sheet, _)) = tileset.sheet_of(tile) else { return allows_holes };
    let Some((indices, own_palette)) = tileset.indices(tile) else { return false };
    let is_plain = tile < Tile::new(FIRST_FOREGROUND + FOREGROUND_TILES)
        && art.size() == TILE.cast()
        && sheet.offset == Point::ZERO
        && tileset.animation(tile).is_empty();
    let has_palette =
        std::ptr::eq(own_palette, palette) || own_palette.opaque() == palette.opaque();
    if !is_plain || !has_palette {
        return false;
    }
    match depth {
        Depth::Behind => art.is_opaque(),
        Depth::Front => is_keyed_on_zero(art, indices),
    }
}

/// Whether `art` is clear where its index is 0, and opaque everywhere else.
fn is_keyed_on_zero(art: &Art, indices: BitmapRef<'_, u8>) -> bool {
    let keyed_alphas = indices.rows().flatten().map(|&index| if index == 0 { 0 } else { u8::MAX });
    let colors = art.colors();
    let alphas = colors.rows().flatten().map(|color| color.alpha());
    keyed_alphas.eq(alphas)
}
