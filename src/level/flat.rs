//! A level flattened into one picture, and cut into blocks of 16x16 pixels. That is the tile size
//! of the 1994 programs (see [`book`]), whatever the size of the level's own cells.

use crate::raster::PALETTE_ENTRIES;
use std::collections::HashSet;
use std::time::Duration;

use super::book;
use super::layer::{Content, Layer};
use super::level::Level;
use super::painter::Painter;
use super::tile::Tile;
use crate::geom::{Cell, Grid, Rect, World};
use crate::raster::{Art, Bitmap, BitmapMut, Blit, Color, Histogram, Kernels};

/// A survey, which counts the picture's colours, takes the fingerprints of about this many blocks
/// at most.
const BLOCKS_SURVEYED: usize = 1 << 16;
/// A survey of colours paints this many distinct blocks at most.
const BLOCKS_PAINTED: usize = 1 << 13;

/// In a fingerprint, a flip takes the lowest three bits, a layer's number the next ten, and the ID
/// of the art all above those.
const LAYER_SHIFT: u32 = 3;
const ART_SHIFT: u32 = 13;

/// The level's layers over a backdrop, with no parallax, in blocks of 16x16 pixels.
#[derive(Clone, Copy)]
pub(crate) struct Flat<'a> {
    pub(crate) level: &'a Level,
    pub(crate) backdrop: Color,
    /// The time on the clock that animates tiles.
    pub(crate) time: Duration,
}

impl<'a> Flat<'a> {
    /// The level on black, with every animation at its start.
    pub(crate) fn of(level: &'a Level) -> Self {
        Self { level, backdrop: Color::BLACK, time: Duration::ZERO }
    }

    /// The blocks that hold some of the level.
    pub(crate) fn blocks(self) -> Rect<Grid> {
        self.level.bounds().cells(book::TILE)
    }

    /// A number that two blocks share only if the same art lies on them in the same way.
    pub(crate) fn fingerprint(self, block: Cell) -> u64 {
        let area = self.area(block);
        let size = area.size();
        let mut hash = u64::from(size.width << 16 | size.height);
        if area.is_empty() {
            return hash;
        }
        for (number, layer) in self.level.drawn().enumerate() {
            let layer_bits = (number as u64) << LAYER_SHIFT;
            self.level.for_each_piece(layer, area, self.time, |piece| {
                let look = piece.art.id() << ART_SHIFT | layer_bits | u64::from(piece.flip.bits());
                let at = piece.at - area.origin();
                hash = mix(hash, look);
                hash = mix(hash, u64::from(at.x as u32) << 32 | u64::from(at.y as u32));
                if let Some(warp) = piece.warp {
                    hash = mix(hash, warp.fingerprint());
                }
            });
        }
        hash
    }

    /// Paints a block, which is black beyond the level.
    pub(crate) fn paint(self, block: Cell, mut target: BitmapMut<'_, Color>) {
        target.fill(Color::BLACK);
        self.paint_layers(block, target, self.backdrop, self.level.drawn());
    }

    /// Paints just `layers` on the part of a block that is inside the level.
    pub(crate) fn paint_layers(
        self,
        block: Cell,
        mut target: BitmapMut<'_, Color>,
        backdrop: Color,
        layers: impl Iterator<Item = &'a Layer> + Clone,
    ) {
        let area = self.area(block);
        let target = target.crop_mut(area.size().bounds().cast());
        Painter::new(self.level, target, area.origin(), self.time, Kernels::default())
            .start(backdrop, layers);
    }

    /// Counts the colours of the picture, each as the colour that `shown` turns it into.
    ///
    /// The colours of the art in use are the answer, unless they blend or are too many for a
    /// palette. Then the picture itself is surveyed, or an even sample of it if it is very large.
    pub(crate) fn colors(self, shown: impl Fn(Color) -> Color) -> Histogram {
        let mut colors = Histogram::default();
        let mut blends = false;
        colors.add(shown(self.backdrop), 1);
        self.visit_art(ArtInUse::All, |art, tint| {
            blends |= art.style() == Blit::BLENDED || tint.alpha() < u8::MAX;
            colors.add_picture(art.colors(), |color| shown(color.tinted(tint)));
        });
        if blends || colors.len() >= PALETTE_ENTRIES {
            return self.survey_colors(colors, shown);
        }
        colors.add(Color::BLACK, 1);
        colors
    }

    /// Counts the colours of painted blocks. `art_colors` make up for any blocks that are left out.
    fn survey_colors(self, art_colors: Histogram, shown: impl Fn(Color) -> Color) -> Histogram {
        // An odd stride does not fall into step with the level's own patterns.
        let stride = (self.blocks().size().area() / BLOCKS_SURVEYED) | 1;
        let distinct = self.distinct_blocks(stride);
        let mut colors = art_colors;
        if stride == 1 && distinct.len() <= BLOCKS_PAINTED {
            // The survey is complete, so art that is always covered need not count. It sees only
            // one frame of each animation, though.
            colors = Histogram::default();
            self.visit_art(ArtInUse::Animated, |art, tint| {
                colors.add_picture(art.colors(), |color| shown(color.tinted(tint)))
            });
        }
        let mut pixels = Bitmap::new(book::TILE.cast());
        for &block in distinct.iter().step_by(distinct.len().div_ceil(BLOCKS_PAINTED)) {
            self.paint(block, pixels.view_mut());
            colors.add_picture(pixels.view(), &shown);
        }
        colors
    }

    /// Looks at every `stride`th block in reading order, and keeps the first with each fingerprint.
    fn distinct_blocks(self, stride: usize) -> Vec<Cell> {
        let blocks = self.blocks().size();
        let columns = blocks.width as usize;
        let mut seen = HashSet::new();
        let mut distinct = Vec::new();
        for index in (0..blocks.area()).step_by(stride) {
            let block = Cell::new((index % columns) as i32, (index / columns) as i32);
            if seen.insert(self.fingerprint(block)) {
                distinct.push(block);
            }
        }
        distinct
    }

    /// Visits the `wanted` art, every frame of it, with its layer's tint.
    fn visit_art(self, wanted: ArtInUse, mut visit: impl FnMut(&Art, Color)) {
        for layer in self.level.drawn() {
            let tint = layer.style.tint;
            match &layer.content {
                Content::Picture(picture) if wanted == ArtInUse::All => visit(&picture.art, tint),
                Content::Tiles(grid) => {
                    for tile in grid.used() {
                        self.visit_tile_art(tile, wanted, |art| visit(art, tint));
                    }
                }
                _ => {
                    for &tile in self.level.object_tiles(layer) {
                        self.visit_tile_art(tile, wanted, |art| visit(art, tint));
                    }
                }
            }
        }
    }

    /// Visits each frame of `tile`, and then the tile's own art.
    fn visit_tile_art(self, tile: Tile, wanted: ArtInUse, mut visit: impl FnMut(&Art)) {
        let tileset = self.level.tileset();
        let frames = tileset.animation(tile);
        if wanted == ArtInUse::Animated && frames.is_empty() {
            return;
        }
        for shown in frames.iter().map(|frame| frame.tile).chain([tile]) {
            if let Some(art) = tileset.art(shown) {
                visit(art);
            }
        }
    }

    /// The level's pixels in `block`. All blocks beyond the level get the same empty area.
    fn area(self, block: Cell) -> Rect<World> {
        let area = block.area(book::TILE).intersect(self.level.bounds());
        if area.is_empty() { Rect::default() } else { area }
    }
}

/// Which of the art that the level's layers show is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ArtInUse {
    All,
    /// Only the tiles that have frames.
    Animated,
}

/// A step of a hash that is cheap enough for every block of every frame.
#[inline]
fn mix(hash: u64, value: u64) -> u64 {
    // These are digits of pi and of the golden ratio, whose bits have no pattern.
    const SALT: u64 = 0x243f_6a88_85a3_08d3;
    const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(hash.rotate_left(23) ^ value ^ SALT) * MULTIPLIER;
    (product >> 64) as u64 ^ product as u64
}
