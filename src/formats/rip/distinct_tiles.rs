//! The distinct tiles that the ripper, which cuts pictures into tiles, has found so far.

use std::hash::Hash;

use foldhash::HashMap;

use crate::formats::error::Cause;
use crate::formats::tile_sheet::lay_out;
use crate::geom::Size;
use crate::level::{Tile, Tileset, book};
use crate::raster::{Bitmap, Flip, Pixel};

/// Numbers tiles in the order in which they are first seen.
pub(super) struct DistinctTiles<P: Pixel> {
    tile_size: Size,
    /// The flips under which two tiles count as one. [`Flip::NONE`] is the first.
    flips: Vec<Flip>,
    /// The pixels of each tile, by its number.
    pictures: Vec<Bitmap<P>>,
    /// The tile, with its flip, that gives each arrangement of pixels.
    tiles_by_pixels: HashMap<Vec<P>, Tile>,
}

impl<P: Pixel + Hash> DistinctTiles<P> {
    pub(super) fn new(tile_size: Size, merge_flips: bool) -> Self {
        let flips = if merge_flips {
            // Only a square tile can be turned.
            Flip::all().filter(|flip| flip.size(tile_size) == tile_size).collect()
        } else {
            vec![Flip::NONE]
        };
        Self { tile_size, flips, pictures: Vec::new(), tiles_by_pixels: HashMap::default() }
    }

    /// The tile that looks like `picture`, which is added if it is new. Fails if there are then too
    /// many for a tileset.
    pub(super) fn find_or_add(&mut self, picture: &Bitmap<P>) -> Result<Tile, Cause> {
        if let Some(&tile) = self.tiles_by_pixels.get(picture.pixels()) {
            return Ok(tile);
        }
        let tile = Tile::new(self.count() as u32);
        for &flip in &self.flips {
            let pixels = flipped_pixels(picture, flip);
            self.tiles_by_pixels.entry(pixels).or_insert(tile.with_flip(flip));
        }
        self.pictures.push(picture.clone());
        Tileset::check_limits(self.tile_size, self.count() as u64)?;
        Ok(tile)
    }

    pub(super) fn count(&self) -> usize {
        self.pictures.len()
    }

    /// All the tiles on one sheet, row by row.
    pub(super) fn to_sheet(&self) -> Result<Bitmap<P>, Cause> {
        let count = self.count() as u32;
        // A row has 20 tiles, as on the sheets of the 1994 programs, until that would make a very
        // tall sheet.
        let columns = book::SHEET.width.max(count.isqrt());
        let rows = count.div_ceil(columns).max(1);
        lay_out(self.pictures.iter().map(Bitmap::view), Size::new(columns, rows), self.tile_size)
    }
}

/// The pixels of `picture` row by row, after a `flip` that keeps its size.
fn flipped_pixels<P: Pixel>(picture: &Bitmap<P>, flip: Flip) -> Vec<P> {
    let size = picture.size();
    size.bounds().points().filter_map(|at| picture.get(flip.source(at, size))).collect()
}
