//! A level as one picture, cut on the 16-pixel grid of the 1994 programs.

use std::collections::HashSet;
use std::time::Duration;

use super::{Content, Layer, Level, Painter, Piece, Tile, book};
use crate::geom::{Cell, Grid, Rect, World};
use crate::raster::{Art, Bitmap, BitmapMut, Blit, Color, Histogram, Kernels};

/// A survey of colours looks at no more blocks than this, and paints no more than that.
const BLOCKS_SURVEYED: usize = 1 << 16;
const BLOCKS_PAINTED: usize = 1 << 13;

/// The level's layers over a backdrop, with no parallax, in blocks of 16x16 pixels.
#[derive(Clone, Copy)]
pub(crate) struct Flat<'a> {
    pub(crate) level: &'a Level,
    pub(crate) backdrop: Color,
    pub(crate) time: Duration,
}

impl<'a> Flat<'a> {
    /// On black, with every animation at its start.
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
        for (number, layer) in (0u64..).zip(self.level.drawn()).filter(|_| !area.is_empty()) {
            self.level.for_each_piece(layer, area, self.time, |Piece { art, flip, at }| {
                let at = at - area.origin();
                hash = mix(hash, art.id() << 9 | number << 3 | u64::from(flip.bits()));
                hash = mix(hash, u64::from(at.x as u32) << 32 | u64::from(at.y as u32));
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

    /// The colours of the picture, as `shown` turns them.
    ///
    /// Those of the art in use settle it, unless they blend or are more than a palette. Then the
    /// picture itself is surveyed, or an even sample of it if it is very large.
    pub(crate) fn colors(self, shown: impl Fn(Color) -> Color) -> Histogram {
        let mut colors = Histogram::default();
        let mut blends = false;
        colors.add(shown(self.backdrop), 1);
        self.for_each_art(
            |_| true,
            |art, tint| {
                blends |= art.style() == Blit::BLENDED || tint.alpha() < u8::MAX;
                colors.add_picture(art.colors(), |color| shown(color.tinted(tint)));
            },
        );
        if !blends && colors.len() < 256 {
            colors.add(Color::BLACK, 1);
            return colors;
        }

        let blocks = self.blocks().size();
        // An odd stride does not fall into step with the level's own patterns.
        let stride = (blocks.area() / BLOCKS_SURVEYED) | 1;
        let block = |at: usize| {
            Cell::new((at % blocks.width as usize) as i32, (at / blocks.width as usize) as i32)
        };
        let mut seen = HashSet::new();
        let mut distinct: Vec<_> = (0..blocks.area()).step_by(stride).map(block).collect();
        distinct.retain(|&block| seen.insert(self.fingerprint(block)));
        if stride == 1 && distinct.len() <= BLOCKS_PAINTED {
            // The survey is complete, so art that is always covered need not count.
            colors = Histogram::default();
            let is_animated = |tile| !self.level.tileset.animation(tile).is_empty();
            self.for_each_art(is_animated, |art, tint| {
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

    /// Visits the art of the `wanted` tiles in use, every frame of it, with its layer's tint. A
    /// picture counts as no tile.
    fn for_each_art(self, wanted: impl Fn(Tile) -> bool, mut visit: impl FnMut(&Art, Color)) {
        let tileset = &self.level.tileset;
        for layer in self.level.drawn() {
            if let Content::Picture(picture) = &layer.content
                && wanted(Tile::EMPTY)
            {
                visit(&picture.art, layer.style.tint);
            }
            for tile in
                layer.tiles().into_iter().flat_map(|grid| grid.used()).filter(|&tile| wanted(tile))
            {
                let frames = tileset.animation(tile).iter().map(|frame| frame.tile);
                frames
                    .chain([tile])
                    .filter_map(|tile| tileset.art(tile))
                    .for_each(|art| visit(art, layer.style.tint));
            }
        }
    }

    fn area(self, block: Cell) -> Rect<World> {
        Some(block.area(book::TILE).intersect(self.level.bounds()))
            .filter(|area| !area.is_empty())
            .unwrap_or_default()
    }
}

/// A step of a hash that is cheap enough for every block of every frame.
#[inline]
fn mix(hash: u64, value: u64) -> u64 {
    let product =
        u128::from(hash.rotate_left(23) ^ value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
