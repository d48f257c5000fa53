//! Scaling small rectangles of a view, with the pixels that a [`Resampler`](super::Resampler) gives.
//!
//! A resampler's work on each row is too much for a sprite or a thin strip. This takes a block of
//! rows at once: the block's source is painted whole, and then scaled in one or two passes.

use std::ops::Range;

use super::tap_window::{AxisTaps, TapWindow};
use super::taps::{MAX_TAPS, Method};
use crate::geom::{Rect, Size};
use crate::raster::bitmap::{Bitmap, BitmapMut};
use crate::raster::color::Color;
use crate::raster::kernel::{GROUP, Kernels, Sums};

/// A block is at most this wide, both in the window's pixels and in the source's.
const WIDEST_BLOCK: u32 = 256;
/// A block has at most this many rows in the window.
const TALLEST_BLOCK: u32 = 512;
/// A block's source has at most this many pixels, so that it stays in the CPU's cache.
const SOURCE_ROOM: u32 = 8192;
/// A row of the source is this much longer than its share of the block, for the last pixel's taps
/// and for what the kernels read past them.
const SPARE_COLUMNS: u32 = (MAX_TAPS + 2 + GROUP) as u32;
/// The same for the rows.
const SPARE_ROWS: u32 = MAX_TAPS as u32 + 2;

/// Its memory is of a fixed size, and is all taken when it is made.
#[derive(Clone, Debug)]
pub(crate) struct BlockScaler {
    kernels: Kernels,
    source: Bitmap<Color>,
    /// For growing, the source's rows at the window's width.
    stretched: Bitmap<Color>,
    /// For shrinking, the sum of the source rows that make one row.
    sums: Sums,
    /// The first tap of each of the block's columns and rows, counted from the block's source.
    columns: Vec<u32>,
    rows: Vec<u32>,
}

impl BlockScaler {
    pub(crate) fn new(kernels: Kernels) -> Self {
        let mut sums = Sums::default();
        sums.make_room((WIDEST_BLOCK + SPARE_COLUMNS) as usize);
        Self {
            kernels,
            source: Bitmap::new(Size::new(SOURCE_ROOM, 1)),
            stretched: Bitmap::new(Size::new(SOURCE_ROOM, 1)),
            sums,
            columns: Vec::with_capacity(WIDEST_BLOCK as usize),
            rows: Vec::with_capacity(TALLEST_BLOCK as usize),
        }
    }

    pub(crate) fn memory_held(&self) -> usize {
        let tables = size_of::<u32>() * (self.columns.capacity() + self.rows.capacity());
        self.source.memory_held() + self.stretched.memory_held() + self.sums.memory_held() + tables
    }

    /// Fills `target` with `area` of the view. `paint` must fill the bitmap that it is given with that
    /// part of the source, in premultiplied colours.
    #[inline]
    pub(crate) fn scale(
        &mut self,
        taps: &TapWindow,
        area: Rect,
        mut target: BitmapMut<'_, Color>,
        mut paint: impl FnMut(Rect, BitmapMut<'_, Color>),
    ) {
        if taps.method == Method::Nearest && taps.zoom() == 1.0 {
            let source = taps.source_of(area);
            if source.size() == area.size() {
                if area.size().area() <= SOURCE_ROOM as usize {
                    self.kernels.prefetch_area(target.view());
                }
                paint(source, target);
                return;
            }
        }
        let size = block_size(area.size(), taps.zoom());
        for top in (area.top..area.bottom).step_by(size.height as usize) {
            for left in (area.left..area.right).step_by(size.width as usize) {
                let block = Rect::new(left, top, size.width, size.height).intersect(area);
                // The target reaches the cache while the source is painted (benchmark `modern-3`).
                self.kernels.prefetch_area(target.crop(block - area.origin()));
                let source = taps.source_of(block);
                let Size { width, height, .. } = source.size();
                self.source.reshape(Size::new(width + GROUP as u32, height));
                paint(source, self.source.crop_mut(source.size().bounds()));
                self.scale_block(taps, block, target.crop_mut(block - area.origin()));
            }
        }
    }

    /// Fills `target` with `block` of the view, whose source has been painted.
    fn scale_block(&mut self, taps: &TapWindow, block: Rect, mut target: BitmapMut<'_, Color>) {
        let columns = taps.columns.places(block.left..block.right);
        let rows = taps.rows.places(block.top..block.bottom);
        count_from_first(&mut self.columns, &taps.columns, columns.clone());
        count_from_first(&mut self.rows, &taps.rows, rows.clone());
        let kernels = self.kernels;
        let source = self.source.view();
        match taps.method {
            Method::Nearest => kernels.stretch_block(target, source, &self.columns, &self.rows),
            Method::Grow => {
                self.stretched.reshape(Size::new(block.size().width, source.size().height));
                let across = &taps.columns.taps.shares[columns];
                let down = &taps.rows.taps.shares[rows];
                kernels.stretch_block_mixed(
                    self.stretched.view_mut(),
                    source,
                    &self.columns,
                    across,
                );
                kernels.mix_block(target, self.stretched.view(), &self.rows, down);
            }
            Method::Shrink => {
                let across = taps.columns.taps.columns_from(columns.start, &self.columns);
                let top_row = taps.rows.taps.first[rows.start];
                for (target, y) in target.rows_mut().zip(rows) {
                    for (place, (number, weight)) in taps.rows.taps.weighted(y).enumerate() {
                        let row = source.row((number - top_row) as i32);
                        kernels.add_weighted(&mut self.sums, row, weight, place == 0);
                    }
                    kernels.gather_sums(target, &self.sums, across);
                }
            }
        }
    }
}

/// The largest block of an area of this size whose source fits, both as it is and stretched.
#[inline]
fn block_size(area: Size, zoom: f64) -> Size {
    let shrinking = zoom.min(1.0);
    let width = area.width.min((f64::from(WIDEST_BLOCK) * shrinking) as u32).max(1);
    let row_length = (f64::from(width) / shrinking) as u32 + SPARE_COLUMNS;
    let source_rows = SOURCE_ROOM / row_length - SPARE_ROWS;
    Size::new(width, ((f64::from(source_rows) * zoom) as u32).clamp(1, TALLEST_BLOCK))
}

/// Replaces `list` with the first taps at `places`, less the first of those.
#[inline]
fn count_from_first(list: &mut Vec<u32>, axis: &AxisTaps, places: Range<usize>) {
    let taps = &axis.taps.first[places];
    let first = taps[0];
    list.clear();
    list.extend(taps.iter().map(|tap| tap - first));
}
