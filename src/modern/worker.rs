//! One thread's share of a frame: every plane scaled, and the planes blended.

use arrayvec::ArrayVec;

use super::band::{Band, Source};
use super::buffers::Buffers;
use super::ground::Ground;
use super::threads::Queue;
use crate::geom::{Rect, Size};
use crate::raster::{Color, Cover, Filter, Kernels, Resampler};
use crate::scene::{Plane, Scene};

/// One for each layer, and one for the sprites.
const MAX_PLANES: usize = crate::level::MAX_LAYERS + 1;

/// A frame this large fits no cache, so it is written past them (benchmark `modern-4k`).
const LEAST_STREAMED_PIXELS: usize = 6 << 20;

/// What all the workers on a frame have in common.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) frame: Size,
    /// The part of the frame that shows the level.
    pub(super) area: Rect,
    pub(super) filter: Filter,
    pub(super) kernels: Kernels,
    /// If they hold the plane of the sprites.
    pub(super) buffers: Option<&'a Buffers>,
}

/// Its memory, which is kept from frame to frame.
#[derive(Clone, Debug, Default)]
pub(super) struct Worker {
    planes: Vec<(Resampler, Band)>,
    /// A row on its way to a frame that is streamed.
    line: Vec<Color>,
}

/// The planes of a frame, from the bottom up.
struct Stack<'a, 'frame> {
    planes: ArrayVec<(&'frame mut Resampler, Source<'a, 'frame>), MAX_PLANES>,
    /// Planes under this one were out of sight in the row above.
    lowest: usize,
    kernels: Kernels,
}

impl Worker {
    /// Takes rows of the job's area until there are none, and fills them from side to side.
    pub(super) fn draw(&mut self, job: Job<'_>, queue: &Queue<'_>) {
        let Job { scene, frame, area, kernels, .. } = job;
        self.planes
            .resize_with(Plane::all(scene).count(), || (Resampler::new(kernels), Band::default()));
        let mut ground = Ground::default();
        let (mut unclaimed, mut stack) =
            (Some(&mut ground), Stack { planes: ArrayVec::new(), lowest: 0, kernels });
        for (plane, (resampler, band)) in Plane::all(scene).zip(&mut self.planes) {
            let axes = plane.axes(area.cast(), frame.cast());
            let shown =
                resampler.plan(&axes, job.filter, !plane.backdrop().is_transparent(), frame);
            stack
                .planes
                .push((resampler, Source::new(job, plane, shown.cast(), band, unclaimed.take())));
        }

        let is_streamed = frame.area() >= LEAST_STREAMED_PIXELS;
        self.line.resize(if is_streamed { area.size().width as usize } else { 0 }, Color::BLACK);
        while let Some((first, mut rows)) = queue.take() {
            let mut above: &[Color] = &[];
            for (row, y) in rows.rows_mut().zip(first..) {
                // The sides are cleared on the way, so that memory is written in order.
                let (rest, right) = row.split_at_mut(area.right as usize);
                let (left, target) = rest.split_at_mut(area.left as usize);
                kernels.fill_row(left, Color::BLACK);
                match (y == first || stack.changes_at(y), is_streamed) {
                    (true, false) => stack.draw(y, target),
                    (false, false) => target.copy_from_slice(above),
                    (true, true) => {
                        stack.draw(y, &mut self.line);
                        kernels.stream_row(target, &self.line);
                    }
                    (false, true) => kernels.stream_row(target, &self.line),
                }
                kernels.fill_row(right, Color::BLACK);
                above = target;
            }
        }
    }

    /// In the last frame.
    pub(super) fn pixels_composed(&self) -> usize {
        self.planes.iter().map(|(_, band)| band.pixels_composed).sum()
    }

    pub(super) fn memory_held(&self) -> usize {
        let planes = self
            .planes
            .iter()
            .map(|(resampler, band)| resampler.memory_held() + band.memory_held());
        planes.sum::<usize>() + size_of_val(&self.line[..])
    }
}

impl Stack<'_, '_> {
    fn changes_at(&self, y: usize) -> bool {
        self.planes[self.lowest..].iter().any(|(resampler, _)| resampler.changes_at(y))
    }

    fn draw(&mut self, y: usize, target: &mut [Color]) {
        if let [(resampler, source)] = &mut self.planes[..] {
            return resampler.draw(y, target, source);
        }
        self.kernels.prefetch(target);
        let mut covers = [Cover::None; MAX_PLANES];
        for (place, (resampler, source)) in self.planes.iter_mut().enumerate().rev() {
            (covers[place], self.lowest) = (resampler.update(y, source), place);
            if covers[place] == Cover::All {
                break;
            }
        }
        target.copy_from_slice(self.planes[self.lowest].0.current());
        for ((resampler, _), cover) in self.planes.iter().zip(covers).skip(self.lowest + 1) {
            if cover != Cover::None {
                self.kernels.add_row(target, resampler.current());
            }
        }
    }
}
