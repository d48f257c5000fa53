//! The ripper: cutting pictures into cells, and making a level of the distinct tiles that they
//! hold.

use std::fmt;
use std::hash::Hash;

use super::distinct_tiles::DistinctTiles;
use super::grid::RipGrid;
use super::options::RipOptions;
use super::palettes::merge_palettes;
use crate::formats::column_order::{column_order, column_order_index};
use crate::formats::error::Cause;
use crate::formats::plural::counted;
use crate::geom::{Grid, Point, Size};
use crate::level::{Depth, Level, Tile, Tileset};
use crate::raster::{Atlas, Bitmap, Color, Image, IndexedImage, Layout, Pixel};

/// What the ripper found. It prints as a summary.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RipReport {
    /// The columns and rows.
    pub cells: Size<Grid>,
    /// How many distinct tiles the cells hold.
    pub tiles: usize,
    /// What was cropped or changed.
    pub notices: Vec<String>,
}

impl fmt::Display for RipReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {} cells", counted(self.tiles, "tile"), self.cells)
    }
}

/// Joins `pictures` left to right and cuts them into whole cells. As in the ripper of the [1994
/// programs](crate::level::book), tiles are numbered by their first appearance down each column,
/// and merged only if their indices match.
///
/// # Errors
///
/// Fails if the scale is 0 or the offset is negative, if the pictures hold no whole cell, or if the
/// tiles, their sheet or the level would be past a limit.
pub fn rip(pictures: &[Image], options: RipOptions) -> Result<(Level, RipReport), Cause> {
    Tileset::check_limits(options.tile.cast(), 0)?;
    let grid = RipGrid::new(pictures, options)?;
    let mut report = RipReport { cells: grid.size, tiles: 0, notices: Vec::new() };
    if let Some(notice) = grid.cropping_notice() {
        report.notices.push(notice);
    }

    let mut ripper = Ripper { options, grid, cells: Vec::new(), report };
    let sheet = ripper.cut_images(pictures)?;
    let level = ripper.make_level(sheet)?;
    Ok((level, ripper.report))
}

struct Ripper {
    options: RipOptions,
    grid: RipGrid,
    /// The tile of each cell that has been cut, column by column.
    cells: Vec<Tile>,
    report: RipReport,
}

impl Ripper {
    /// Cuts every cell, and returns the sheet of tiles. It has a palette if the pictures can share
    /// one.
    fn cut_images(&mut self, pictures: &[Image]) -> Result<Image, Cause> {
        if let Some(merged) = merge_palettes(pictures, &mut self.report.notices) {
            let palette = merged.palette;
            let sheet = self.cut(&merged.pictures, |index| palette[index].is_transparent())?;
            return Ok(IndexedImage::new(sheet, palette).into());
        }
        let colors: Vec<Bitmap<Color>> = pictures.iter().map(visible_colors).collect();
        Ok(self.cut(&colors, Color::is_transparent)?.into())
    }

    /// Cuts every cell, and returns the sheet of tiles. A cell that is all transparent stays empty.
    fn cut<P: Pixel + Hash>(
        &mut self,
        pictures: &[Bitmap<P>],
        is_transparent: impl Fn(P) -> bool,
    ) -> Result<Bitmap<P>, Cause> {
        let tile_size = self.options.tile.cast();
        let scale = self.options.scale as i32;
        let mut tiles = DistinctTiles::new(tile_size, self.options.merge_flips);
        let mut enlarged = Bitmap::new(self.grid.cell_size);
        let mut cells_with_lost_detail = 0;

        for cell in column_order(self.grid.size) {
            self.grid.copy_cell(cell, pictures, &mut enlarged);
            let picture = shrink(&enlarged, tile_size, scale);
            if scale > 1 && has_lost_detail(&enlarged, &picture, scale) {
                cells_with_lost_detail += 1;
            }
            let is_empty = picture.pixels().iter().all(|&pixel| is_transparent(pixel));
            let tile = if is_empty { Tile::EMPTY } else { tiles.find_or_add(&picture)? };
            self.cells.push(tile);
        }

        if cells_with_lost_detail > 0 {
            let cells = counted(cells_with_lost_detail, "cell");
            self.report.notices.push(format!(
                "detail finer than the scale was lost in {cells}; check the scale and the offset"
            ));
        }
        self.report.tiles = tiles.count();
        tiles.to_sheet()
    }

    /// A level of the cells that have been cut, whose tiles are on `sheet`.
    fn make_level(&self, sheet: Image) -> Result<Level, Cause> {
        let atlas = Atlas::new(sheet, Layout::packed(self.options.tile.cast()));
        let mut tileset = Tileset::new();
        tileset.add_atlas("tiles", 0, atlas, Point::ZERO)?;

        let size = self.grid.size;
        let tile_at = |cell| self.cells[column_order_index(cell, size)];
        let mut level = Level::new(size, self.options.tile, tileset)?;
        level.add_tiles("Background", Depth::Behind, tile_at)?;
        Ok(level)
    }
}

/// The colours of `picture`, with all transparent pixels alike. Pixels that cannot be seen must not
/// tell tiles apart.
fn visible_colors(picture: &Image) -> Bitmap<Color> {
    let colors = picture.colors(picture.size().bounds());
    colors.map(|color| if color.is_transparent() { Color::TRANSPARENT } else { color })
}

/// Undoes an enlargement, by taking the middle pixel of each square of `scale` by `scale`.
fn shrink<P: Pixel>(enlarged: &Bitmap<P>, size: Size, scale: i32) -> Bitmap<P> {
    if scale == 1 {
        return enlarged.clone();
    }
    Bitmap::from_fn(size, |at| {
        let x = at.x * scale + scale / 2;
        let y = at.y * scale + scale / 2;
        enlarged.row(y)[x as usize]
    })
}

/// Whether enlarging `shrunk` again would not give `enlarged`.
fn has_lost_detail<P: Pixel>(enlarged: &Bitmap<P>, shrunk: &Bitmap<P>, scale: i32) -> bool {
    let is_lost =
        |at: Point| enlarged.get(at) != shrunk.get(Point::new(at.x / scale, at.y / scale));
    enlarged.bounds().points().any(is_lost)
}
