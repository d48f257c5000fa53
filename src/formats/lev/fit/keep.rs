//! Turning a level into a LEV, the 1994 level format, when it can keep its own tile numbers. This
//! makes the bytes of its layers, and its two sheets: the pictures of its background and foreground
//! tiles.

use super::numbering::{Foreground, Numbering, first_frame_art};
use super::palette::{WantedColors, first_sheet_if_indexed};
use super::parts::{Parts, Report, Sheets};
use crate::formats::column_order::column_order;
use crate::formats::lev::carry;
use crate::formats::lev::encode::foreground_byte;
use crate::formats::lev::sheet::{BookSheet, FULL_SCREEN_SHEET, SheetKind, SheetTile, TILE_SIZE};
use crate::formats::plural::counted;
use crate::level::{Level, Tile, Tileset, book};
use crate::raster::{Art, Bitmap, Color, IndexedImage, Matcher, Palette};

/// Fits `level`, whose layers are already those of a LEV in the way that `numbering` says.
pub(super) fn keep_numbers(level: &Level, numbering: &Numbering<'_>, report: &mut Report) -> Parts {
    let mut cells = background_bytes(numbering, report);
    let carried = carry::second_layer(level, &mut report.notices);
    if let Some(foreground) = numbering.foreground {
        add_foreground_bytes(&mut cells, foreground, carried.as_deref());
    } else if let Some(carried) = carried {
        cells.extend(carried);
    }

    let tileset = level.tileset();
    let sheets = match book::palette(level) {
        Some(palette) => copy_sheets(tileset, numbering, palette),
        None => recolor_sheets(tileset, numbering, report),
    };
    Parts { cells, sheets }
}

fn background_bytes(numbering: &Numbering<'_>, report: &mut Report) -> Vec<u8> {
    let grid = numbering.background;
    let blank_number = numbering.blank_number.unwrap_or(0);
    let mut bytes = Vec::new();
    let mut cells_past_sheet = 0;
    for cell in column_order(grid.size()) {
        let number = grid.get(cell).number().unwrap_or(blank_number);
        if number >= book::BACKGROUND_TILES {
            cells_past_sheet += 1;
        }
        bytes.push(number as u8);
    }
    if cells_past_sheet > 0 {
        report.excesses.push(format!(
            "tiles past the sheet's {} are in {}",
            book::BACKGROUND_TILES,
            counted(cells_past_sheet, "cell")
        ));
    }
    bytes
}

/// Adds the second layer to `bytes`. `carried` is that layer as it was in the LEV that the level
/// came from. A cell that is still empty gets its old byte back, unless that byte would show a
/// tile.
fn add_foreground_bytes(bytes: &mut Vec<u8>, foreground: Foreground<'_>, carried: Option<&[u8]>) {
    for (index, cell) in column_order(foreground.grid.size()).enumerate() {
        let tile = foreground.grid.get(cell);
        if tile == Tile::EMPTY
            && let Some(carried) = carried
            && u32::from(carried[index]) >= book::FOREGROUND_TILES
        {
            bytes.push(carried[index]);
        } else {
            bytes.push(foreground_byte(tile, foreground.first_tile));
        }
    }
}

/// The number of the first tile for the foreground sheet, if the level has art for such a sheet.
fn foreground_sheet_start(tileset: &Tileset, numbering: &Numbering<'_>) -> Option<u32> {
    let first_tile = numbering.foreground?.first_tile;
    let has_art = tileset.art(Tile::new(first_tile)).is_some();
    if has_art { Some(first_tile) } else { None }
}

/// The sheets of a level whose tiles already have indices into one `palette`.
fn copy_sheets(tileset: &Tileset, numbering: &Numbering<'_>, palette: &Palette) -> Sheets {
    let mut background = copy_sheet(tileset, SheetKind::Background, 0, palette);
    // A sheet that is 200 pixels tall keeps its last 8 rows of pixels, which hold no tiles.
    if let Some(original) = first_sheet_if_indexed(tileset) {
        let original = original.indices();
        let copied = background.image.indices();
        if original.size() == FULL_SCREEN_SHEET && original.crop(copied.bounds()) == copied {
            background.image = IndexedImage::new(original.to_bitmap(), palette.opaque());
        }
    }
    let foreground = foreground_sheet_start(tileset, numbering)
        .map(|first_tile| copy_sheet(tileset, SheetKind::Foreground, first_tile, palette));
    Sheets { background, foreground }
}

fn copy_sheet(tileset: &Tileset, kind: SheetKind, first_tile: u32, palette: &Palette) -> BookSheet {
    BookSheet::from_fn(kind, palette, |number| {
        let tile = Tile::new(first_tile + number);
        match tileset.indices(tile) {
            Some((indices, _)) if indices.size() == TILE_SIZE => Some(SheetTile {
                indices: indices.to_bitmap(),
                attributes: tileset.attributes(tile),
            }),
            _ => None,
        }
    })
}

/// The sheets of a level whose tiles share no palette. They get one that serves the tiles in use
/// before the rest.
fn recolor_sheets(tileset: &Tileset, numbering: &Numbering<'_>, report: &mut Report) -> Sheets {
    let palette = wanted_colors(tileset, numbering).choose_palette(tileset, report);
    let background = recolor_background(tileset, numbering.blank_number, &palette);
    let foreground = foreground_sheet_start(tileset, numbering)
        .map(|first_tile| recolor_foreground(tileset, first_tile, &palette));
    Sheets { background, foreground }
}

fn wanted_colors(tileset: &Tileset, numbering: &Numbering<'_>) -> WantedColors {
    let reserves_transparent_entry = foreground_sheet_start(tileset, numbering).is_some();
    let mut wanted = WantedColors { reserves_transparent_entry, ..WantedColors::default() };
    for tile in numbering.background.used() {
        match sheet_art(tileset, tile) {
            Some(art) => wanted.used.add_picture(on_black(art).view(), |color| color),
            None => wanted.used.add(Color::BLACK, 1),
        }
    }
    if let Some(foreground) = numbering.foreground {
        for tile in foreground.grid.used() {
            if let Some(art) = sheet_art(tileset, tile) {
                wanted.used.add_picture(on_black(art).view(), |color| color);
            }
        }
    }
    for number in 0..book::BACKGROUND_TILES {
        if let Some(art) = sheet_art(tileset, Tile::new(number)) {
            wanted.spare.add_picture(art.colors(), |color| color.over(Color::BLACK));
        }
    }
    wanted
}

/// The background sheet in `palette`. The blank tile, which stands for empty cells, is black, and
/// so is any tile with no art.
fn recolor_background(
    tileset: &Tileset,
    blank_number: Option<u32>,
    palette: &Palette,
) -> BookSheet {
    let mut matcher = Matcher::new(palette.clone());
    BookSheet::from_fn(SheetKind::Background, palette, |number| {
        let tile = if blank_number == Some(number) { Tile::EMPTY } else { Tile::new(number) };
        let colors = match sheet_art(tileset, tile) {
            Some(art) => on_black(art),
            None => Bitmap::from_fn(TILE_SIZE, |_| Color::BLACK),
        };
        let indices = colors.map(|color| matcher.index_of(color));
        Some(SheetTile { indices, attributes: tileset.attributes(tile) })
    })
}

/// The foreground sheet in `palette`, with index 0 for the pixels that are mostly transparent.
fn recolor_foreground(tileset: &Tileset, first_tile: u32, palette: &Palette) -> BookSheet {
    let index_of =
        |color: Color| if color.is_mostly_opaque() { palette.nearest_but_key(color) } else { 0 };
    BookSheet::from_fn(SheetKind::Foreground, palette, |number| {
        let tile = Tile::new(first_tile + number);
        let indices = sheet_art(tileset, tile)?.colors().map(index_of);
        Some(SheetTile { indices, attributes: tileset.attributes(tile) })
    })
}

/// The art of `tile`, if it has the size to go on a sheet.
fn sheet_art(tileset: &Tileset, tile: Tile) -> Option<&Art> {
    first_frame_art(tileset, tile).filter(|art| art.size() == TILE_SIZE)
}

/// The colours of `art` when it is drawn over black.
fn on_black(art: &Art) -> Bitmap<Color> {
    art.colors().map(|color| color.over(Color::BLACK))
}
