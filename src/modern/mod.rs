//! Modern mode: the visible part of a level in true colour, scaled to a frame of any size.

mod band;
mod buffers;
mod ground;
mod smooth;
mod threads;
mod worker;

pub use buffers::{BuffersTooLarge, MAX_BUFFER_BYTES};
pub use threads::Threads;

use crate::geom::{Rect, Size, World};
use crate::level::Level;
use crate::raster::{BitmapMut, BitmapRef, Color, Filter, Kernels, Resampler};
use crate::scene::{Plane, Scene};
use buffers::Buffers;
use smooth::SmoothSprites;
use threads::Queue;
use worker::{Job, Worker};

/// How a modern frame is made. All strategies give the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModernStrategy {
    /// Copy a level-sized background to a level-sized buffer, draw on that, and scale from it.
    FullCopy,
    /// The same, but copy only the visible region.
    RegionCopy,
    /// Keep nothing level-sized: compose a few rows at a time from the tiles, and scale them out.
    #[default]
    Direct,
}

impl ModernStrategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::FullCopy, Self::RegionCopy, Self::Direct];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FullCopy => "full-copy",
            Self::RegionCopy => "region-copy",
            Self::Direct => "direct",
        }
    }

    /// Refuses a level whose buffers would be too large, before anything is allocated.
    pub fn check(self, level: &Level) -> Result<(), BuffersTooLarge> {
        if self == Self::Direct { Ok(()) } else { Buffers::check(level) }
    }
}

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

    /// The bytes of its buffers and tables.
    pub fn memory_held(&self) -> usize {
        self.buffers.memory_held()
            + self.smooth.memory_held()
            + self.workers.iter().map(Worker::memory_held).sum::<usize>()
    }

    /// The level-sized background, once a strategy that keeps one has drawn. Cells out of view may be
    /// out of date.
    pub fn background(&self) -> Option<BitmapRef<'_, Color>> {
        self.buffers.views().map(|[background, _]| background)
    }

    /// Likewise, the level-sized buffer that the last frame was scaled from.
    pub fn buffer(&self) -> Option<BitmapRef<'_, Color>> {
        self.buffers.views().map(|[_, buffer]| buffer)
    }

    /// How it makes a frame.
    pub fn strategy(&self) -> ModernStrategy {
        self.strategy
    }

    /// Makes frames in another way from now on, and frees any level-sized buffers.
    pub fn set_strategy(&mut self, strategy: ModernStrategy) {
        (self.strategy, self.buffers) = (strategy, Buffers::default());
    }

    /// Fills `frame` with the scene, and with black beyond the level. If the level does not pass
    /// the strategy's [`check`](ModernStrategy::check), it is drawn directly.
    pub fn draw(&mut self, scene: &Scene<'_>, mut frame: BitmapMut<'_, Color>) -> FrameWork {
        let size = frame.size();
        let area: Rect = match self.filter {
            Filter::Nearest => scene.viewport.showing(scene.level.bounds(), size.cast()).cast(),
            Filter::Sharp => {
                scene.viewport.touching(scene.level.bounds()).cast().intersect(size.bounds())
            }
        };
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
            buffers: copied.map(|_| &self.buffers),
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

    /// Composes the plane of the sprites, if the strategy keeps buffers. Returns what that copied.
    fn fill_buffer(&mut self, scene: &Scene<'_>, area: Rect, frame: Size) -> Option<Rect<World>> {
        if self.strategy == ModernStrategy::Direct || self.strategy.check(scene.level).is_err() {
            return None;
        }
        let plane = Plane::all(scene).find(Plane::has_sprites)?;
        let shown =
            Resampler::source_of(&plane.axes(area.cast(), frame.cast()), self.filter).cast();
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
    (across.inside, down.inside) = (0.0..end.x.into(), 0.0..end.y.into());
    for (axis, is_across) in [(across, true), (down, false)] {
        for at in axis.pixels.clone().step_by((axis.pixels.len() - 1).max(1)) {
            let (span, strip) = (
                axis.span(at),
                if is_across {
                    Rect::new(at, 0, 1, u32::MAX)
                } else {
                    Rect::new(0, at, u32::MAX, 1)
                },
            );
            let share = ((span.end - span.start) * axis.zoom * 256.0).round() as u32;
            if share < 256 {
                frame
                    .crop_mut(strip.intersect(area))
                    .rows_mut()
                    .flatten()
                    .for_each(|pixel| *pixel = Color::BLACK.mixed(*pixel, share));
            }
        }
    }
}

impl Default for ModernRenderer {
    fn default() -> Self {
        Self::new(ModernStrategy::default(), Kernels::default())
    }
}
