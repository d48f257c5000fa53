//! One plane of a frame, composed a few rows at a time as they are asked for.

use super::buffers::Buffers;
use super::ground::Ground;
use super::worker::Job;
use crate::geom::{Rect, Size, World};
use crate::level::Painter;
use crate::raster::{Bitmap, Color, Filter, Rows};
use crate::scene::{Plane, Zoom};

/// The most rows that are composed at once, so that they stay in the cache.
const MAX_BAND_ROWS: u32 = 32;
/// Below this zoom `nearest` skips most rows, and the others are composed one by one.
const SPARSE_ROWS_ZOOM: f64 = 0.5;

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
}

/// A plane's rows, from the cheapest place that has them.
pub(super) struct Source<'a, 'frame> {
    job: Job<'a>,
    plane: Plane<'a>,
    /// The part of the plane that the frame shows.
    shown: Rect<World>,
    buffers: Option<&'a Buffers>,
    /// Only the bottom plane has one.
    ground: Option<&'frame mut Ground<'a>>,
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
        ground: Option<&'frame mut Ground<'a>>,
    ) -> Self {
        // Room for the largest band at any zoom, so that scrolling and zooming never allocate.
        band.pixels.reshape(Size::new(
            (f64::from(job.frame.width) / Zoom::MIN.factor()) as u32 + 3,
            MAX_BAND_ROWS,
        ));
        band.pixels_composed = 0;
        let buffers = job.buffers.filter(|_| plane.has_sprites());
        Self {
            job,
            plane,
            shown,
            buffers,
            ground: ground.filter(|_| buffers.is_none()),
            band,
            composed: Rect::default(),
        }
    }

    fn is_on_ground(&mut self, y: i32) -> bool {
        self.ground
            .as_mut()
            .is_some_and(|ground| ground.reach(self.job.scene, &self.plane, self.shown, y))
    }

    fn compose(&mut self, y: i32) {
        let (Job { scene, kernels, filter, .. }, Self { plane, shown, band, .. }) =
            (self.job, &mut *self);
        let is_sparse =
            filter == Filter::Nearest && scene.viewport.zoom().factor() < SPARSE_ROWS_ZOOM;
        let (most_rows, tile_rows) =
            (if is_sparse { 1 } else { MAX_BAND_ROWS }, scene.level.tile_size().height);
        // Whole rows of tiles where it can, so that none is cut in two.
        let period = (tile_rows * (most_rows / tile_rows)).max(tile_rows.min(most_rows)) as i32;
        let top = y.saturating_sub(y.rem_euclid(period));
        let area = Rect::from_edges(shown.left, y, shown.right, top.saturating_add(period))
            .intersect(*shown);
        band.pixels.reshape(area.size().cast());
        band.pixels_composed += area.size().area();
        let mut painter =
            Painter::new(scene.level, band.pixels.view_mut(), area.origin(), scene.time, kernels);
        plane.paint_background(&mut painter);
        plane.paint_foreground(&mut painter);
        if plane.backdrop().is_transparent() && painter.has_blended() {
            band.pixels.premultiply();
        }
        self.composed = area;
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
            if self.is_on_ground(y)
                && let Some(ground) = &self.ground
            {
                self.composed = Rect::new(left, y, self.shown.size().width, 1);
                self.band.pixels.reshape(self.composed.size().cast());
                self.band.pixels_composed += self.composed.size().area();
                self.band.pixels.rows_mut().for_each(|row| ground.draw(y, row, self.job.kernels));
            } else {
                self.compose(y);
            }
        }
        self.band.pixels.row(y - self.composed.top)
    }

    #[inline]
    fn copy_row(&mut self, y: i32, target: &mut [Color]) {
        match (self.is_on_ground(y), &self.ground) {
            (true, Some(ground)) => ground.draw(y, target, self.job.kernels),
            _ => target.copy_from_slice(self.row(y)),
        }
    }
}
