//! Drawing every pixel of a frame from the level's tiles, which all strategies but `scroll` always do.

use super::buffers::Buffers;
use super::edges::{fade_edges, level_area};
use super::job::Job;
use super::settings::Settings;
use super::smooth::SmoothSprites;
use super::strategy::ModernStrategy;
use super::threads::{self, Queue};
use super::work::FrameWork;
use super::worker::Worker;
use crate::geom::{Rect, Size, World};
use crate::raster::{BitmapMut, Color, Filter, Kernels, Resampler};
use crate::scene::{Plane, Scene};

/// The memory for drawing whole frames, which is kept from one to the next.
#[derive(Clone, Debug)]
pub(super) struct WholeFrames {
    pub(super) buffers: Buffers,
    pub(super) smooth: SmoothSprites,
    workers: Vec<Worker>,
}

impl WholeFrames {
    pub(super) fn new(kernels: Kernels) -> Self {
        Self {
            buffers: Buffers::default(),
            smooth: SmoothSprites::new(kernels),
            workers: Vec::new(),
        }
    }

    pub(super) fn memory_held(&self) -> usize {
        self.buffers.memory_held()
            + self.smooth.memory_held()
            + self.workers.iter().map(Worker::memory_held).sum::<usize>()
    }

    /// Fills `frame` with the scene, and with black beyond the level.
    pub(super) fn draw(
        &mut self,
        scene: &Scene<'_>,
        settings: Settings,
        mut frame: BitmapMut<'_, Color>,
    ) -> FrameWork {
        let Settings { filter, kernels, .. } = settings;
        let size = frame.size();
        let area = level_area(scene, filter, size);
        if area.is_empty() {
            frame.fill(Color::BLACK);
            return FrameWork { pixels_drawn: size.area(), ..FrameWork::default() };
        }

        let copied = self.fill_buffer(scene, settings, area, size);
        let buffers = if copied.is_some() { Some(&self.buffers) } else { None };
        let job = Job { scene, frame: size, area, filter, kernels, buffers };
        let threads = settings.threads.worth_using(size.area());
        self.workers.resize_with(threads, Worker::default);
        let whole_rows = Rect::from_edges(0, area.top, size.corner().x, area.bottom);
        frame.clear_around(whole_rows, kernels);
        let queue = Queue::new(frame.crop_mut(whole_rows), threads);
        threads::share(&mut self.workers, |worker| worker.draw(job, &queue));

        self.finish(scene, filter, area, &mut frame);
        FrameWork {
            copied: copied.unwrap_or_default(),
            pixels_composed: self.workers.iter().map(Worker::pixels_composed).sum(),
            threads,
            pixels_drawn: size.area(),
            ..FrameWork::default()
        }
    }

    /// Adds what is drawn at the window's resolution to a frame that shows the level in `area`.
    pub(super) fn finish(
        &mut self,
        scene: &Scene<'_>,
        filter: Filter,
        area: Rect,
        frame: &mut BitmapMut<'_, Color>,
    ) {
        self.smooth.draw(scene, scene.sprites, filter, area, frame);
        if filter == Filter::Sharp {
            fade_edges(scene, area, frame);
        }
    }

    /// Composes the sprites and the layers that scroll with them, if the strategy keeps buffers.
    /// Returns the part of the level that was copied from the background.
    fn fill_buffer(
        &mut self,
        scene: &Scene<'_>,
        settings: Settings,
        area: Rect,
        frame: Size,
    ) -> Option<Rect<World>> {
        let Settings { strategy, filter, kernels, .. } = settings;
        if !strategy.has_buffers() || strategy.check(scene.level).is_err() {
            return None;
        }
        let plane = Plane::all(scene).find(Plane::has_sprites)?;
        let axes = plane.axes(area.cast(), frame.cast());
        let shown = Resampler::source_of(&axes, filter).cast();
        let copied =
            if strategy == ModernStrategy::FullCopy { scene.level.bounds() } else { shown };
        self.buffers.compose(scene, &plane, shown, copied, kernels);
        Some(copied)
    }
}
