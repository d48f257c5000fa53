//! One plane of a frame, composed a few rows at a time as they are asked for.

use super::buffers::Buffers;
use crate::geom::{Point, Rect, Size, World};
use crate::level::Painter;
use crate::raster::{Bitmap, Color, Filter, Kernels, Resampler, Rows};
use crate::scene::{Plane, Scene, Zoom};

/// The most rows that are composed at once, so that they stay in the cache.
const MAX_BAND_ROWS: u32 = 32;
/// Below this zoom `nearest` skips most rows, and the others are composed one by one.
const SPARSE_ROWS_ZOOM: f64 = 0.5;

#[derive(Clone, Debug, Default)]
pub(super) struct PlaneRows {
    pub(super) resampler: Resampler,
    band: Band,
}

/// A few composed rows.
#[derive(Clone, Debug, Default)]
struct Band {
    pixels: Bitmap<Color>,
    /// The part of the plane that they are, and that which the frame shows.
    area: Rect<World>,
    shown: Rect<World>,
    most_rows: u32,
    kernels: Kernels,
}

/// A plane's rows, from the buffers if they hold it.
pub(super) struct Source<'a> {
    band: &'a mut Band,
    scene: &'a Scene<'a>,
    plane: &'a Plane<'a>,
    buffers: Option<&'a Buffers>,
}

impl PlaneRows {
    pub(super) fn new(kernels: Kernels) -> Self {
        Self { resampler: Resampler::new(kernels), band: Band { kernels, ..Band::default() } }
    }

    /// Starts a frame of which `area` shows the level, and returns the part of the plane in it.
    pub(super) fn begin(
        &mut self,
        plane: &Plane<'_>,
        area: Rect,
        frame: Size,
        filter: Filter,
    ) -> Rect<World> {
        let axes = plane.axes(area.cast(), frame.cast());
        let is_sparse = filter == Filter::Nearest && axes[0].zoom < SPARSE_ROWS_ZOOM;
        let band = &mut self.band;
        band.shown =
            self.resampler.plan(&axes, filter, !plane.backdrop().is_transparent(), frame).cast();
        (band.area, band.most_rows) = (Rect::default(), if is_sparse { 1 } else { MAX_BAND_ROWS });
        // Room for the largest band at any zoom, so that scrolling and zooming never allocate.
        band.pixels.reshape(Size::new(
            (f64::from(frame.width) / Zoom::MIN.factor()) as u32 + 3,
            MAX_BAND_ROWS,
        ));
        band.shown
    }

    pub(super) fn split<'a>(
        &'a mut self,
        scene: &'a Scene<'a>,
        plane: &'a Plane<'a>,
        buffers: Option<&'a Buffers>,
    ) -> (&'a mut Resampler, Source<'a>) {
        (
            &mut self.resampler,
            Source {
                band: &mut self.band,
                scene,
                plane,
                buffers: buffers.filter(|_| plane.has_sprites()),
            },
        )
    }
}

impl Rows for Source<'_> {
    #[inline]
    fn row(&mut self, y: i32) -> &[Color] {
        let Rect { left, right, .. } = self.band.shown;
        if let Some(buffers) = self.buffers {
            return &buffers.row(y)[left as usize..right as usize];
        }
        if !(self.band.area.top..self.band.area.bottom).contains(&y) {
            self.compose(y);
        }
        self.band.pixels.row(y - self.band.area.top)
    }
}

impl Source<'_> {
    fn compose(&mut self, y: i32) {
        let Self { band, scene, plane, .. } = self;
        // Whole rows of tiles where it can, so that none is cut in two.
        let tile_rows = scene.level.tile_size().height;
        let period =
            (tile_rows * (band.most_rows / tile_rows)).max(tile_rows.min(band.most_rows)) as i32;
        let top = y.saturating_sub(y.rem_euclid(period));
        band.area =
            Rect::from_edges(band.shown.left, top, band.shown.right, top.saturating_add(period))
                .intersect(band.shown);
        band.pixels.reshape(band.area.size().cast());
        let origin = Point::new(band.area.left, band.area.top);
        let mut painter =
            Painter::new(scene.level, band.pixels.view_mut(), origin, scene.time, band.kernels);
        plane.paint_background(&mut painter);
        plane.paint_foreground(&mut painter);
        if plane.backdrop().is_transparent() && painter.has_blended() {
            band.pixels.premultiply();
        }
    }
}
