//! Turning a level into a LEV, the 1994 level format, when its own tiles cannot be kept. All its
//! layers are painted as one picture, which is cut into new tiles of 16x16 pixels.

use std::collections::{HashMap, HashSet};

use super::palette::WantedColors;
use super::parts::{Parts, Report, Sheets};
use crate::formats::column_order::column_order;
use crate::formats::error::Cause;
use crate::formats::lev::sheet::{BookSheet, SheetKind, SheetTile, TILE_SIZE};
use crate::formats::plural::counted;
use crate::geom::{Cell, Grid, Size};
use crate::level::{Attributes, Flat, Level, book};
use crate::raster::{Bitmap, Color, Matcher};

const MAX_TILES: usize = book::BACKGROUND_TILES as usize;

/// What one 16x16 block of the level looks like, and how it acts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct FlatTile {
    /// The number that [`BlockPictures`] gave its pixels.
    picture: usize,
    /// The tile's solid sides, as its byte in an ATT file.
    attributes: u8,
}

/// Paints the 16x16 blocks of a level, and numbers the distinct pictures as they first appear.
struct BlockPictures<'a> {
    flat: Flat<'a>,
    numbers_by_pixels: HashMap<Vec<Color>, usize>,
    /// Blocks with the same fingerprint look the same, so only the first of them is painted.
    numbers_by_fingerprint: HashMap<u64, usize>,
    scratch: Bitmap<Color>,
}

impl<'a> BlockPictures<'a> {
    fn new(level: &'a Level) -> Self {
        Self {
            flat: Flat::of(level),
            numbers_by_pixels: HashMap::new(),
            numbers_by_fingerprint: HashMap::new(),
            scratch: Bitmap::new(TILE_SIZE),
        }
    }

    /// The number of the picture that `block` shows.
    fn number_of(&mut self, block: Cell) -> usize {
        let fingerprint = self.flat.fingerprint(block);
        if let Some(&number) = self.numbers_by_fingerprint.get(&fingerprint) {
            return number;
        }
        self.flat.paint(block, self.scratch.view_mut());
        let pixels = self.scratch.pixels().to_vec();
        let next_number = self.count();
        let number = *self.numbers_by_pixels.entry(pixels).or_insert(next_number);
        self.numbers_by_fingerprint.insert(fingerprint, number);
        number
    }

    fn count(&self) -> usize {
        self.numbers_by_pixels.len()
    }

    /// The pictures, in the order of their numbers.
    fn into_bitmaps(self) -> Vec<Bitmap<Color>> {
        let mut bitmaps = vec![Bitmap::new(TILE_SIZE); self.count()];
        for (pixels, number) in self.numbers_by_pixels {
            bitmaps[number].pixels_mut().copy_from_slice(&pixels);
        }
        bitmaps
    }
}

/// Cuts the picture of `level` into `size` cells, and numbers their tiles by first appearance down
/// each column, as [`rip`](crate::formats::rip) does. Fails if there are too many distinct pictures
/// for a sheet.
pub(super) fn flatten(
    level: &Level,
    size: Size<Grid>,
    report: &mut Report,
) -> Result<Parts, Cause> {
    let mut pictures = BlockPictures::new(level);
    let mut cells = Vec::new();
    for block in column_order(size) {
        let picture = pictures.number_of(block);
        cells.push(FlatTile { picture, attributes: attributes_of(level, block).to_byte() });
    }
    if pictures.count() > MAX_TILES {
        return Err(format!("{} tiles; LEV holds {MAX_TILES}", pictures.count()).into());
    }

    // One picture is two tiles where it is solid in one place and not in another, if there is room.
    let mut tiles = distinct_tiles(&cells);
    if tiles.len() > MAX_TILES {
        share_attributes(&mut cells);
        tiles = distinct_tiles(&cells);
        let notice = "tiles that look alike share their solid sides, to fit on the sheet";
        report.notices.push(notice.into());
    }
    report.notices.push(summary(level, size, tiles.len()));

    let background = make_sheet(level, &tiles, &pictures.into_bitmaps(), report);
    let bytes_by_tile: HashMap<FlatTile, u8> = tiles.into_iter().zip(0..).collect();
    Ok(Parts {
        cells: cells.iter().map(|tile| bytes_by_tile[tile]).collect(),
        sheets: Sheets { background, foreground: None },
    })
}

/// The attributes that the level has at the middle of `block`.
fn attributes_of(level: &Level, block: Cell) -> Attributes {
    let middle = block.area(book::TILE).middle();
    level.attributes_at(middle.cell(level.tile_size()))
}

/// Each tile in `cells` once, in the order of its first appearance.
fn distinct_tiles(cells: &[FlatTile]) -> Vec<FlatTile> {
    let mut seen = HashSet::new();
    let mut tiles = Vec::new();
    for &tile in cells {
        if seen.insert(tile) {
            tiles.push(tile);
        }
    }
    tiles
}

/// Gives each cell the attributes of the first cell that has the same picture.
fn share_attributes(cells: &mut [FlatTile]) {
    let mut attributes_by_picture = HashMap::new();
    for cell in cells {
        cell.attributes = *attributes_by_picture.entry(cell.picture).or_insert(cell.attributes);
    }
}

fn summary(level: &Level, size: Size<Grid>, tile_count: usize) -> String {
    let pixels_covered = Size::new(size.width * book::TILE.width, size.height * book::TILE.height);
    let is_padded = pixels_covered != level.bounds().size();
    let padding = if is_padded { ", with black past its edge" } else { "" };
    format!("flattened into {} in {size} cells{padding}", counted(tile_count, "tile"))
}

/// A background sheet of `tiles`, whose pixels are in `pictures`.
fn make_sheet(
    level: &Level,
    tiles: &[FlatTile],
    pictures: &[Bitmap<Color>],
    report: &mut Report,
) -> BookSheet {
    let mut wanted = WantedColors::default();
    for picture in pictures {
        wanted.used.add_picture(picture.view(), |color| color);
    }
    let palette = wanted.choose_palette(level.tileset(), report);
    let mut matcher = Matcher::new(palette.clone());
    BookSheet::from_fn(SheetKind::Background, &palette, |number| {
        let tile = tiles.get(number as usize)?;
        Some(SheetTile {
            indices: pictures[tile.picture].map(|color| matcher.index_of(color)),
            attributes: Attributes::from_byte(tile.attributes),
        })
    })
}
