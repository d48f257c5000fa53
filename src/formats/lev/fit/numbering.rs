//! Finding out whether a level's own layers and tile numbers can serve as those of a LEV. That 1994
//! format has a background layer and perhaps a foreground, each with one sheet of 16x16 tiles.

use std::time::Duration;

use crate::formats::lev::header::Header;
use crate::formats::lev::sheet::TILE_SIZE;
use crate::geom::Point;
use crate::level::{Content, Depth, Level, Tile, TileGrid, Tileset, book};
use crate::raster::{Art, Blit};

/// How a level's own layers are already those of a LEV.
pub(super) struct Numbering<'a> {
    pub(super) background: &'a TileGrid,
    pub(super) foreground: Option<Foreground<'a>>,
    /// The unused tile number that stands for an empty background cell, if there are such cells.
    pub(super) blank_number: Option<u32>,
}

/// The layer in front of the sprites.
#[derive(Clone, Copy)]
pub(super) struct Foreground<'a> {
    pub(super) grid: &'a TileGrid,
    /// The number of the first tile on the one sheet that the layer draws from.
    pub(super) first_tile: u32,
}

impl<'a> Numbering<'a> {
    /// How `level` can keep its tile numbers, or `None` if it must be flattened into one picture
    /// and cut into new tiles.
    pub(super) fn of(level: &'a Level) -> Option<Self> {
        let has_flags_layer =
            level.layers().iter().any(|layer| matches!(layer.content, Content::Flags(_)));
        if level.tile_size() != book::TILE || has_flags_layer {
            return None;
        }

        let [background] = plain_grids(level, Depth::Behind)?[..] else {
            return None;
        };
        // A LEV may have had any byte in its background, even one past the end of the sheet.
        let came_from_lev = Header::of(level).is_some();
        let limit = if came_from_lev { book::FIRST_FOREGROUND } else { book::BACKGROUND_TILES };
        if background.used().filter_map(Tile::number).any(|number| number >= limit) {
            return None;
        }

        let foreground = match plain_grids(level, Depth::Front)?[..] {
            [] => None,
            [grid] => Some(Foreground::of(grid, level.tileset())?),
            _ => return None,
        };

        // The used tiles are in order, and the empty one is the lowest.
        let has_empty_cells = background.used().next() == Some(Tile::EMPTY);
        let blank_number =
            if has_empty_cells { Some(highest_unused_number(background)?) } else { None };
        Some(Self { background, foreground, blank_number })
    }
}

impl<'a> Foreground<'a> {
    /// `grid` as a foreground, if all its art is among the first 28 tiles of one sheet, and none of
    /// it is translucent.
    fn of(grid: &'a TileGrid, tileset: &Tileset) -> Option<Self> {
        let mut first_tile = None;
        for tile in grid.used() {
            if let Some(art) = tileset.art(tile)
                && let Some((sheet, number_on_sheet)) = tileset.sheet_of(tile)
            {
                let is_other_sheet = first_tile.is_some_and(|first| first != sheet.numbers.start);
                let is_translucent = art.style() == Blit::BLENDED;
                if is_other_sheet || is_translucent || number_on_sheet >= book::FOREGROUND_TILES {
                    return None;
                }
                first_tile = Some(sheet.numbers.start);
            }
        }
        Some(Self { grid, first_tile: first_tile.unwrap_or(book::FIRST_FOREGROUND) })
    }
}

/// The art that `tile` shows before any time has passed.
pub(super) fn first_frame_art(tileset: &Tileset, tile: Tile) -> Option<&Art> {
    tileset.art(tileset.frame_at(tile, Duration::ZERO))
}

/// The cells of the layers that are drawn at `depth`. It is `None` if any of them is a picture, or
/// has a tint, an offset, a flip, or a tile that does not just fill its cell.
fn plain_grids(level: &Level, depth: Depth) -> Option<Vec<&TileGrid>> {
    let mut grids = Vec::new();
    for layer in level.drawn_at(depth) {
        let grid = layer.tiles()?;
        let is_plain = layer.style.is_plain()
            && !grid.has_flips()
            && grid.used().all(|tile| is_plain_tile(level.tileset(), tile));
        if !is_plain {
            return None;
        }
        grids.push(grid);
    }
    Some(grids)
}

/// Whether any art that `tile` has is 16x16 and is drawn with no offset.
fn is_plain_tile(tileset: &Tileset, tile: Tile) -> bool {
    first_frame_art(tileset, tile).is_none_or(|art| art.size() == TILE_SIZE)
        && tileset.sheet_of(tile).is_none_or(|(sheet, _)| sheet.offset == Point::ZERO)
}

/// The highest number on a background sheet that no cell of `grid` has.
fn highest_unused_number(grid: &TileGrid) -> Option<u32> {
    let is_unused = |&number: &u32| grid.used().all(|tile| tile.number() != Some(number));
    (0..book::BACKGROUND_TILES).rfind(is_unused)
}
