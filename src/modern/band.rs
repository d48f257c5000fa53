//! One plane of a frame, composed a few rows at a time as they are asked for.
//!
//! A plane is a run of layers that scroll together, and a band is those few rows.

use super::buffers::Buffers;
use super::job::Job;
use super::opaque_row::OpaqueRow;
use crate::geom::{Rect, Size, World};
use crate::raster::{Bitmap, Color, Filter, Rows};
use crate::scene::{Plane, Zoom};

/// The most rows that are composed at once, so that they stay in the CPU's cache.
const MAX_BAND_ROWS: u32 = 32;
/// Below this zoom the `nearest` filter skips most rows, and the others are composed one by one.
const SPARSE_ROWS_ZOOM: f64 = 0.5;
/// Scaling may read this many columns more than the frame is wide, in level pixels.
const SPARE_COLUMNS: u32 = 3;

/// Memory for a few composed rows.
#[derive(Clone, Debug, Default)]
pub(super) struct Band {
    pixels: Bitmap<Color>,
    pub(super) pixels_composed: usize,
}

impl Band {
    pub(super) fn memory_held(&self) -> usize {
        self.pixels.memory_held()
    }

    /// Takes the shape of the rows that are about to be composed, and counts their pixels.
    #[inline]
    fn prepare(&mut self, size: Size<World>) {
        self.pixels.reshape(size.cast());
        self.pixels_composed += size.area();
    }
}

/// A plane's rows, from the cheapest place that has them.
pub(super) struct Source<'a, 'frame> {
    job: Job<'a>,
    plane: Plane<'a>,
    /// The part of the plane that the frame shows.
    shown: Rect<World>,
    /// The level-sized buffers, if the plane is already composed in them.
    buffers: Option<&'a Buffers>,
    /// The quick way to compose simple rows. Only the bottom plane has it, and not with buffers.
    opaque_row: Option<&'frame mut OpaqueRow<'a>>,
    band: &'frame mut Band,
    /// The part of the plane that the band holds.
    composed: Rect<World>,
}

impl<'a, 'frame> Source<'a, 'frame> {
    pub(super) fn new(
        job: Job<'a>,
        plane: Plane<'a>,
        shown: Rect<World>,
        band: &'frame mut Band,
        opaque_row: Option<&'frame mut OpaqueRow<'a>>,
    ) -> Self {
        // This makes room for the largest band at any zoom, so that scrolling and zooming never allocate.
        let widest = (f64::from(job.frame.width) / Zoom::MIN.factor()) as u32 + SPARE_COLUMNS;
        band.pixels.reshape(Size::new(widest, MAX_BAND_ROWS));
        band.pixels_composed = 0;
        let buffers = if plane.has_sprites() { job.buffers } else { None };
        let opaque_row = if buffers.is_none() { opaque_row } else { None };
        Self { job, plane, shown, buffers, opaque_row, band, composed: Rect::default() }
    }

    /// Whether row `y` can be drawn the quick way, by the [`OpaqueRow`].
    fn is_in_opaque_row(&mut self, y: i32) -> bool {
        match &mut self.opaque_row {
            Some(opaque_row) => opaque_row.move_to(self.job.scene, &self.plane, self.shown, y),
            None => false,
        }
    }

    /// How many rows to compose at once. It is whole rows of tiles where it can be, so that none is
    /// cut in two.
    fn rows_per_band(&self) -> u32 {
        let Job { scene, filter, .. } = self.job;
        if filter == Filter::Nearest && scene.viewport.zoom().factor() < SPARSE_ROWS_ZOOM {
            return 1;
        }
        let tile_height = scene.level.tile_size().height;
        if tile_height > MAX_BAND_ROWS {
            return MAX_BAND_ROWS;
        }
        MAX_BAND_ROWS / tile_height * tile_height
    }

    /// Composes the rows from `y` to the end of the band that it falls in.
    fn compose(&mut self, y: i32) {
        let rows = self.rows_per_band() as i32;
        let bottom = y.saturating_sub(y.rem_euclid(rows)).saturating_add(rows);
        let area = Rect::from_edges(self.shown.left, y, self.shown.right, bottom);
        self.composed = area.intersect(self.shown);
        self.band.prepare(self.composed.size());

        let sprites = self.plane.sprites_in(self.composed);
        self.plane.paint(
            self.band.pixels.view_mut(),
            self.composed.origin(),
            sprites,
            self.job.kernels,
        );
    }
}

impl Rows for Source<'_, '_> {
    #[inline]
    fn row(&mut self, y: i32) -> &[Color] {
        let Rect { left, right, .. } = self.shown;
        if let Some(buffers) = self.buffers {
            return &buffers.row(y)[left as usize..right as usize];
        }
        if !(self.composed.top..self.composed.bottom).contains(&y) {
            if self.is_in_opaque_row(y)
                && let Some(opaque_row) = &self.opaque_row
            {
                self.composed = Rect::new(left, y, self.shown.size().width, 1);
                self.band.prepare(self.composed.size());
                if let Some(row) = self.band.pixels.rows_mut().next() {
                    opaque_row.draw(y, row, self.job.kernels);
                }
            } else {
                self.compose(y);
            }
        }
        self.band.pixels.row(y - self.composed.top)
    }

    #[inline]
    fn copy_row(&mut self, y: i32, target: &mut [Color]) {
        if self.is_in_opaque_row(y)
            && let Some(opaque_row) = &self.opaque_row
        {
            opaque_row.draw(y, target, self.job.kernels);
        } else {
            target.copy_from_slice(self.row(y));
        }
    }
}
