//! The sizes and the tile numbering of the 1994 programs.
//!
//! A byte of the background layer is its own tile number, and a byte of the foreground layer is
//! [`FIRST_FOREGROUND`] less than its number. So a level keeps every byte, even one with no art.

use super::{Depth, Layer, Level, Tile};
use crate::geom::{Grid, Point, Size, World};
use crate::raster::{BitmapRef, Palette};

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

/// The palette of `level`, if the 1994 programs could show it: one full, opaque layer of plain 16x16 tiles,
/// perhaps a keyed one in front, all with indices into that palette.
pub(crate) fn palette(level: &Level) -> Option<&Palette> {
    let tileset = level.tileset();
    let palette = tileset.indices(Tile::new(0))?.1;
    let fits = |tile: Tile, depth: Depth| {
        let (Some(art), Some((sheet, _))) = (tileset.art(tile), tileset.sheet_of(tile)) else {
            return depth == Depth::Front;
        };
        let is_keyed_on_zero = |indices: BitmapRef<'_, u8>| {
            let alphas = |&index: &u8| if index == 0 { 0 } else { u8::MAX };
            indices.rows().flatten().map(alphas).eq(art
                .colors()
                .rows()
                .flatten()
                .map(|color| color.alpha()))
        };
        tile < Tile::new(FIRST_FOREGROUND + FOREGROUND_TILES)
            && art.size() == TILE.cast()
            && sheet.offset == Point::ZERO
            && tileset.animation(tile).is_empty()
            && tileset.indices(tile).is_some_and(|(indices, own)| {
                (std::ptr::eq(own, palette) || own.opaque() == palette.opaque())
                    && if depth == Depth::Behind {
                        art.is_opaque()
                    } else {
                        is_keyed_on_zero(indices)
                    }
            })
    };
    let is_plain = |layer: &Layer| {
        layer.style.is_plain()
            && layer.tiles().is_some_and(|grid| {
                !grid.has_flips() && grid.used().all(|tile| fits(tile, layer.style.depth))
            })
    };
    let counts = [Depth::Behind, Depth::Front].map(|depth| level.drawn_at(depth).count());
    (level.tile_size() == TILE && matches!(counts, [1, 0 | 1]) && level.drawn().all(is_plain))
        .then_some(palette)
}
