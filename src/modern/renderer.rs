//! The modern renderer, which draws a scene in true colour and scales it to the window's pixels.

use super::buffers::Buffers;
use super::job::Job;
use super::smooth::SmoothSprites;
use super::strategy::ModernStrategy;
use super::threads::{self, Queue, Threads};
use super::worker::Worker;
use crate::geom::{Rect, Size, World};
use crate::raster::{Axis, BitmapMut, BitmapRef, Color, Filter, Kernels, Resampler};
use crate::scene::{Plane, Scene};

/// The share of [`Color::mixed`] that gives all of the second colour.
const WHOLE_SHARE: u32 = 256;

/// What it took to draw a frame, besides writing each of its pixels. Overdraw is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameWork {
    /// The part of the level that was copied from the background to the buffer.
    pub copied: Rect<World>,
    /// Pixels that were composed from tiles, to be scaled.
    pub pixels_composed: usize,
    /// How many threads shared the frame.
    pub threads: usize,
}

/// Draws scenes in modern mode. It notices by itself when a level has changed.
///
/// ```
/// use modex::prelude::*;
///
/// let level = modex::files::bundled_level();
/// let viewport = Viewport::at(Point::new(100, 40)).with_zoom(Zoom::new(2.5)?);
/// let mut frame = Bitmap::new(Size::new(1280, 720));
/// ModernRenderer::default().draw(&Scene::new(&level, viewport), frame.view_mut());
/// # Ok::<(), modex::scene::ZoomError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ModernRenderer {
    strategy: ModernStrategy,
    kernels: Kernels,
    filter: Filter,
    buffers: Buffers,
    smooth: SmoothSprites,
    threads: Threads,
    workers: Vec<Worker>,
}

impl ModernRenderer {
    /// A renderer that has drawn nothing yet.
    pub fn new(strategy: ModernStrategy, kernels: Kernels) -> Self {
        Self {
            strategy,
            kernels,
            filter: Filter::default(),
            buffers: Buffers::default(),
            smooth: SmoothSprites::new(kernels),
            threads: Threads::default(),
            workers: Vec::new(),
        }
    }

    /// The same renderer, scaling with `filter`.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// The same renderer, sharing large frames among these threads instead of one for each core.
    #[must_use]
    pub fn with_threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// The bytes of the renderer's buffers and tables.
    pub fn memory_held(&self) -> usize {
        self.buffers.memory_held()
            + self.smooth.memory_held()
            + self.workers.iter().map(Worker::memory_held).sum::<usize>()
    }

    /// The level-sized background, once a strategy that keeps one has drawn. Cells out of view may be
    /// out of date.
    pub fn background(&self) -> Option<BitmapRef<'_, Color>> {
        self.buffers.background()
    }

    /// The level-sized buffer that the last frame was scaled from, once a strategy that keeps one has drawn.
    pub fn buffer(&self) -> Option<BitmapRef<'_, Color>> {
        self.buffers.buffer()
    }

    /// How the renderer makes a frame.
    pub fn strategy(&self) -> ModernStrategy {
        self.strategy
    }

    /// Makes frames in another way from now on, and frees any level-sized buffers.
    pub fn set_strategy(&mut self, strategy: ModernStrategy) {
        self.strategy = strategy;
        self.buffers = Buffers::default();
    }

    /// Fills `frame` with the scene, and with black beyond the level. If the level does not pass
    /// the strategy's [`check`](ModernStrategy::check), it is drawn directly.
    pub fn draw(&mut self, scene: &Scene<'_>, mut frame: BitmapMut<'_, Color>) -> FrameWork {
        let size = frame.size();
        let area = self.level_area(scene, size);
        if area.is_empty() {
            frame.fill(Color::BLACK);
            return FrameWork::default();
        }

        let copied = self.fill_buffer(scene, area, size);
        let job = Job {
            scene,
            frame: size,
            area,
            filter: self.filter,
            kernels: self.kernels,
            buffers: if copied.is_some() { Some(&self.buffers) } else { None },
        };
        let threads = self.threads.worth_using(size.area());
        self.workers.resize_with(threads, Worker::default);
        let whole_rows = Rect::from_edges(0, area.top, size.corner().x, area.bottom);
        frame.clear_around(whole_rows, self.kernels);
        let queue = Queue::new(frame.crop_mut(whole_rows), threads);
        threads::share(&mut self.workers, |worker| worker.draw(job, &queue));

        self.smooth.draw(scene, self.filter, area, &mut frame);
        if self.filter == Filter::Sharp {
            fade_edges(scene, area, &mut frame);
        }
        FrameWork {
            copied: copied.unwrap_or_default(),
            pixels_composed: self.workers.iter().map(Worker::pixels_composed).sum(),
            threads,
        }
    }

    /// The part of a frame of this size that shows any of the level.
    fn level_area(&self, scene: &Scene<'_>, frame: Size) -> Rect {
        let level = scene.level.bounds();
        match self.filter {
            Filter::Nearest => scene.viewport.showing(level, frame.cast()).cast(),
            Filter::Sharp => scene.viewport.touching(level).cast().intersect(frame.bounds()),
        }
    }

    /// Composes the sprites and the layers that scroll with them, if the strategy keeps buffers.
    /// Returns the part of the level that was copied from the background.
    fn fill_buffer(&mut self, scene: &Scene<'_>, area: Rect, frame: Size) -> Option<Rect<World>> {
        if self.strategy == ModernStrategy::Direct || self.strategy.check(scene.level).is_err() {
            return None;
        }
        let plane = Plane::all(scene).find(Plane::has_sprites)?;
        let axes = plane.axes(area.cast(), frame.cast());
        let shown = Resampler::source_of(&axes, self.filter).cast();
        let copied =
            if self.strategy == ModernStrategy::FullCopy { scene.level.bounds() } else { shown };
        self.buffers.compose(scene, &plane, shown, copied, self.kernels);
        Some(copied)
    }
}

/// Darkens the outermost pixels of `area` by how much of each is beyond the level.
fn fade_edges(scene: &Scene<'_>, area: Rect, frame: &mut BitmapMut<'_, Color>) {
    let [mut across, mut down] = scene.viewport.axes(area.cast());
    let end = scene.level.bounds().size().corner();
    across.inside = 0.0..end.x.into();
    down.inside = 0.0..end.y.into();
    for x in first_and_last(&across) {
        let column = Rect::from_edges(x, area.top, x + 1, area.bottom);
        darken(frame.crop_mut(column), share_inside(&across, x));
    }
    for y in first_and_last(&down) {
        let row = Rect::from_edges(area.left, y, area.right, y + 1);
        darken(frame.crop_mut(row), share_inside(&down, y));
    }
}

/// The outermost window pixels of `axis`. A single pixel comes only once.
fn first_and_last(axis: &Axis) -> impl Iterator<Item = i32> {
    let distance = axis.pixels.len() - 1;
    axis.pixels.clone().step_by(distance.max(1))
}

/// How much of a window pixel is over the level, out of [`WHOLE_SHARE`].
fn share_inside(axis: &Axis, pixel: i32) -> u32 {
    let span = axis.span(pixel);
    ((span.end - span.start) * axis.zoom * f64::from(WHOLE_SHARE)).round() as u32
}

/// Keeps only `share` of each pixel's colour.
fn darken(mut pixels: BitmapMut<'_, Color>, share: u32) {
    if share < WHOLE_SHARE {
        for pixel in pixels.rows_mut().flatten() {
            *pixel = Color::BLACK.mixed(*pixel, share);
        }
    }
}

impl Default for ModernRenderer {
    fn default() -> Self {
        Self::new(ModernStrategy::default(), Kernels::default())
    }
}
