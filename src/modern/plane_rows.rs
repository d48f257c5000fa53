//! One plane of a frame, handed out a row at a time.

use super::buffers::Buffers;
use crate::geom::{Point, Rect, Size, World};
use crate::level::Painter;
use crate::raster::{Bitmap, Color, Kernels, Scaler};
use crate::scene::{Plane, Scene};

/// The most rows that are composed at once, so that they stay in the cache.
const MAX_BAND_ROWS: u32 = 32;
/// Below this zoom most rows are never shown, and the others are composed one by one.
const SPARSE_ROWS_ZOOM: f64 = 0.5;

#[derive(Clone, Debug)]
pub(super) struct PlaneRows {
    scaler: Scaler,
    kernels: Kernels,
    /// A few composed rows, and the part of the plane that they are.
    band: Bitmap<Color>,
    band_area: Rect<World>,
    /// The last row that was asked for with [`update`](Self::update), at the window's width.
    scaled: Bitmap<Color>,
}

impl PlaneRows {
    pub(super) fn new(kernels: Kernels) -> Self {
        let (band, band_area, scaled) = Default::default();
        Self { scaler: Scaler::new(kernels), kernels, band, band_area, scaled }
    }

    /// Starts a frame of which `area` shows the level, and returns the part of the plane in it.
    pub(super) fn begin(&mut self, plane: &Plane<'_>, area: Rect, frame: Size) -> Rect<World> {
        let viewport = plane.viewport(frame.cast());
        self.scaler.plan(area, frame, |x| viewport.column(x), |y| viewport.row(y));
        // Room for the largest band at any zoom, so that scrolling and zooming never allocate.
        self.band.reshape(Size::new(
            (f64::from(frame.width) / SPARSE_ROWS_ZOOM) as u32 + 2,
            MAX_BAND_ROWS,
        ));
        self.scaled.reshape(Size::new(frame.width, 1));
        self.scaled.reshape(Size::new(area.size().width, 1));
        self.band_area = Rect::default();
        self.scaler.shown().cast()
    }

    /// Whether row `y` of the area shows another row of the plane than the one above it.
    #[inline]
    pub(super) fn changes_at(&self, y: usize) -> bool {
        y == 0 || self.scaler.rows()[y] != self.scaler.rows()[y - 1]
    }

    /// Fills `target` with row `y` of the area, from `buffers` if they hold this plane.
    pub(super) fn draw(
        &mut self,
        y: usize,
        target: &mut [Color],
        scene: &Scene<'_>,
        plane: &Plane<'_>,
        buffers: Option<&Buffers>,
    ) {
        let (row, shown) = (self.scaler.rows()[y], self.scaler.shown());
        if let Some(buffers) = buffers.filter(|_| plane.has_sprites()) {
            return self.scaler.stretch(target, &buffers.row(row)[shown.left as usize..]);
        }
        if !(self.band_area.top..self.band_area.bottom).contains(&row) {
            self.compose_band(row, scene, plane);
        }
        self.scaler.stretch(target, self.band.row(row - self.band_area.top));
    }

    /// The same, into a row of its own that [`scaled`](Self::scaled) lends.
    pub(super) fn update(
        &mut self,
        y: usize,
        scene: &Scene<'_>,
        plane: &Plane<'_>,
        buffers: Option<&Buffers>,
    ) {
        if self.changes_at(y) {
            let mut scaled = std::mem::take(&mut self.scaled);
            scaled.rows_mut().for_each(|target| self.draw(y, target, scene, plane, buffers));
            self.scaled = scaled;
        }
    }

    pub(super) fn scaled(&self) -> &[Color] {
        self.scaled.pixels()
    }

    fn compose_band(&mut self, top: i32, scene: &Scene<'_>, plane: &Plane<'_>) {
        let (shown, tile_rows) = (self.scaler.shown(), scene.level.tile_size().height);
        // Whole rows of tiles where it can, so that none is cut in two.
        let period = tile_rows * (MAX_BAND_ROWS / tile_rows).max(1);
        let most =
            if scene.viewport.zoom().factor() < SPARSE_ROWS_ZOOM { 1 } else { MAX_BAND_ROWS };
        let rows =
            most.min(period - top.rem_euclid(period as i32) as u32).min(shown.bottom.abs_diff(top));
        self.band.reshape(Size::new(shown.size().width, rows));
        self.band_area = Rect::at(Point::new(shown.left, top), self.band.size().cast());
        let mut painter = Painter::new(
            scene.level,
            self.band.view_mut(),
            self.band_area.origin(),
            scene.time,
            self.kernels,
        );
        plane.paint_background(&mut painter);
        plane.paint_foreground(&mut painter);
    }
}
