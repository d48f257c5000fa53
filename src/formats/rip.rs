//! The tile ripper: from pictures to their distinct tiles, and a level of those.

use std::fmt;
use std::hash::Hash;

use super::{Cause, ImageSizeError, counted};
use crate::geom::{Grid, Local, Point, Rect, Size, World};
use crate::level::{Depth, Level, Tile, Tileset, book};
use crate::raster::{
    Atlas, Bitmap, BitmapRef, Color, Flip, Image, IndexedImage, Layout, Palette, Pixel,
};

/// How to cut.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RipOptions {
    /// The size of a tile, once any enlargement is undone.
    pub tile: Size<World>,
    /// Where the grid starts, in the pictures' own pixels.
    pub offset: Point,
    /// How many times the pictures are enlarged.
    pub scale: u32,
    /// Whether a tile that is another one flipped or turned counts as that one.
    pub merge_flips: bool,
}

impl Default for RipOptions {
    fn default() -> Self {
        Self { tile: book::TILE, offset: Point::ZERO, scale: 1, merge_flips: false }
    }
}

/// What the ripper found. It prints as a summary.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RipReport {
    /// The columns and rows.
    pub cells: Size<Grid>,
    /// How many distinct tiles they hold.
    pub tiles: usize,
    /// What was cropped or changed.
    pub notices: Vec<String>,
}

impl fmt::Display for RipReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {} cells", counted(self.tiles, "tile"), self.cells)
    }
}

/// Joins `pictures` left to right and cuts them into whole cells. As in the original, tiles are
/// numbered by their first appearance down each column, and merged only if their indices match.
pub fn rip(pictures: &[Image], options: RipOptions) -> Result<(Level, RipReport), Cause> {
    Tileset::check_limits(options.tile.cast(), 0)?;
    let mut ripper = Ripper::new(pictures, options)?;
    let (cells, sheet, count) = match merge_palettes(pictures, &mut ripper.notices) {
        Some((indices, palette)) => {
            let (cells, sheet, count) =
                ripper.cut(&indices, |index| palette[index].is_transparent())?;
            (cells, Image::from(IndexedImage::new(sheet, palette)), count)
        }
        None => {
            // Pixels that cannot be seen must not tell tiles apart.
            let seen =
                |color: Color| if color.is_transparent() { Color::TRANSPARENT } else { color };
            let colors: Vec<_> = pictures
                .iter()
                .map(|picture| picture.colors(picture.size().bounds()).map(seen))
                .collect();
            let (cells, sheet, count) = ripper.cut(&colors, Color::is_transparent)?;
            (cells, sheet.into(), count)
        }
    };
    let mut tileset = Tileset::new();
    tileset.add_atlas(
        "tiles",
        0,
        Atlas::new(sheet, Layout::packed(options.tile.cast())),
        Point::ZERO,
    )?;
    let mut level = Level::new(ripper.grid, options.tile, tileset)?;
    level.add_tiles("Background", Depth::Behind, |cell| {
        cells[(cell.x * ripper.grid.corner().y + cell.y) as usize]
    })?;
    Ok((level, RipReport { cells: ripper.grid, tiles: count, notices: ripper.notices }))
}

struct Ripper {
    options: RipOptions,
    /// The size of a cell in the pictures.
    cell: Size,
    grid: Size<Grid>,
    notices: Vec<String>,
}

impl Ripper {
    fn new(pictures: &[Image], options: RipOptions) -> Result<Self, Cause> {
        let RipOptions { tile, offset, scale, .. } = options;
        if scale == 0 || offset.x < 0 || offset.y < 0 {
            return Err("the scale must be at least 1, and the offset at least 0,0".into());
        }
        let heights = pictures.iter().map(|picture| picture.size().height);
        let width =
            pictures.iter().fold(0u32, |width, picture| width.saturating_add(picture.size().width));
        let (shared, tallest) = (
            Size::<Local>::new(width, heights.clone().min().unwrap_or(0)),
            heights.max().unwrap_or(0),
        );
        let cell = Size::new(tile.width.saturating_mul(scale), tile.height.saturating_mul(scale));
        let room =
            Rect::<Local>::from_edges(offset.x, offset.y, shared.corner().x, shared.corner().y)
                .size();
        let grid = Size::new(room.width / cell.width, room.height / cell.height);
        if grid.area() == 0 {
            return Err(format!(
                "{shared} pixels hold no whole cell of {cell} from {},{}",
                offset.x, offset.y
            )
            .into());
        }
        Level::check_limits(grid, 1)?;

        let (left, top) = (offset.x as u32, offset.y as u32);
        let (right, bottom) =
            (width - left - grid.width * cell.width, tallest - top - grid.height * cell.height);
        let sides = [(left, "left"), (top, "top"), (right, "right"), (bottom, "bottom")];
        let cropped: Vec<_> = (sides.iter().filter(|side| side.0 > 0))
            .map(|&(pixels, side)| format!("{} at the {side}", counted(pixels as usize, "pixel")))
            .collect();
        let notices = Vec::from_iter(
            (!cropped.is_empty()).then(|| format!("cropped {}", cropped.join(", "))),
        );
        Ok(Self { options, cell, grid, notices })
    }

    /// The cells column by column, the sheet, and how many tiles are on it. A cell that is all
    /// `is_clear` stays empty.
    fn cut<P: Pixel + Hash>(
        &mut self,
        pictures: &[Bitmap<P>],
        is_clear: impl Fn(P) -> bool,
    ) -> Result<(Vec<Tile>, Bitmap<P>, usize), Cause> {
        let (size, scale) = (self.options.tile.cast(), self.options.scale as i32);
        let flips: Vec<_> = Flip::all()
            .filter(|flip| flip.size(size) == size)
            .take(if self.options.merge_flips { 8 } else { 1 })
            .collect();
        let (mut known, mut tiles, mut cells) =
            (foldhash::HashMap::<Vec<P>, Tile>::default(), Vec::new(), Vec::new());
        let (mut enlarged, mut uneven) = (Bitmap::new(self.cell), 0);
        for cell in super::lev::column_order(self.grid) {
            let mut at = Point::ZERO - self.options.offset - cell.area(self.cell).origin();
            for picture in pictures {
                enlarged.copy_from(picture.view(), at);
                at.x = at.x.saturating_add(picture.bounds().right);
            }
            let pixel = |at: Point| {
                enlarged.row(at.y * scale + scale / 2)[(at.x * scale + scale / 2) as usize]
            };
            let tile = if scale == 1 { enlarged.clone() } else { Bitmap::from_fn(size, pixel) };
            let is_lost =
                |at: Point| enlarged.get(at) != tile.get(Point::new(at.x / scale, at.y / scale));
            uneven += usize::from(scale > 1 && enlarged.bounds().points().any(is_lost));

            if tile.pixels().iter().all(|&pixel| is_clear(pixel)) {
                cells.push(Tile::EMPTY);
                continue;
            }
            if !known.contains_key(tile.pixels()) {
                for &flip in &flips {
                    let pixels = size
                        .bounds()
                        .points()
                        .filter_map(|at| tile.get(flip.source(at, size)))
                        .collect();
                    known.entry(pixels).or_insert(Tile::new(tiles.len() as u32).with_flip(flip));
                }
                tiles.push(tile.clone());
                Tileset::check_limits(size, tiles.len() as u64)?;
            }
            cells.push(known[tile.pixels()]);
        }
        if uneven > 0 {
            let cells = counted(uneven, "cell");
            self.notices.push(format!(
                "detail finer than the scale was lost in {cells}; check the scale and the offset"
            ));
        }
        // Rows of 20, as on the book's sheet, until that would make a very tall one.
        let columns = book::SHEET.width.max(tiles.len().isqrt() as u32);
        let rows = (tiles.len() as u32).div_ceil(columns).max(1);
        let sheet = lay_out(tiles.iter().map(Bitmap::view), Size::new(columns, rows), size)?;
        Ok((cells, sheet, tiles.len()))
    }
}

/// A sheet of `grid` cells of size `cell`, filled with `tiles` row by row.
pub(super) fn lay_out<'a, P: Pixel>(
    tiles: impl IntoIterator<Item = BitmapRef<'a, P>>,
    grid: Size<Grid>,
    cell: Size,
) -> Result<Bitmap<P>, Cause> {
    let size = Size::new(grid.width * cell.width, grid.height * cell.height);
    ImageSizeError::check(size)
        .map_err(|error| format!("its sheet would be too large: {error}"))?;
    let mut sheet = Bitmap::new(size);
    tiles
        .into_iter()
        .zip(grid.bounds().points())
        .for_each(|(tile, place)| sheet.copy_from(tile, place.area(cell).origin()));
    Ok(sheet)
}

/// The pictures as indices into one palette, if they all have one and their colours fit. The first
/// keeps its indices, and so do the others wherever they agree with it.
fn merge_palettes(
    pictures: &[Image],
    notices: &mut Vec<String>,
) -> Option<(Vec<Bitmap<u8>>, Palette)> {
    let pictures: Vec<_> = pictures.iter().map(Image::as_indexed).collect::<Option<_>>()?;
    let mut palette = pictures.first()?.palette().clone();
    let mut is_taken = [false; 256];
    for picture in &pictures {
        let agreed =
            picture.used_indices().filter(|&index| picture.palette()[index] == palette[index]);
        agreed.for_each(|index| is_taken[usize::from(index)] = true);
    }
    let (mut merged, mut differed) = (Vec::new(), false);
    for picture in &pictures {
        let mut places: [u8; 256] = std::array::from_fn(|index| index as u8);
        for (index, color) in picture.used_indices().map(|index| (index, picture.palette()[index]))
        {
            if is_taken[usize::from(index)] && palette[index] == color {
                continue;
            }
            let same = (0..=u8::MAX)
                .find(|&place| is_taken[usize::from(place)] && palette[place] == color);
            let Some(place) =
                same.or_else(|| (0..=u8::MAX).rfind(|&place| !is_taken[usize::from(place)]))
            else {
                notices.push("the pictures' palettes have more than 256 colours together".into());
                return None;
            };
            (palette[place], is_taken[usize::from(place)], places[usize::from(index)], differed) =
                (color, true, place, true);
        }
        merged.push(picture.indices().map(|index| places[usize::from(index)]));
    }
    notices.extend(differed.then(|| "the pictures' palettes differ, and were merged".into()));
    Some((merged, palette))
}
