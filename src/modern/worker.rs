//! One thread's share of a modern frame. Each plane, which is a run of layers that scroll together,
//! is scaled, and then the planes are blended a row at a time.

use smallvec::SmallVec;

use super::band::{Band, Source};
use super::job::Job;
use super::opaque_row::OpaqueRow;
use super::threads::{Queue, RowRun};
use crate::raster::{Color, Cover, Kernels, Resampler};
use crate::scene::Plane;

/// A frame this large fits no CPU cache, so it is streamed: written straight to memory (benchmark
/// `modern-4k`).
const LEAST_STREAMED_PIXELS: usize = 6 << 20;

/// One thread's memory, which is kept from frame to frame.
#[derive(Clone, Debug, Default)]
pub(super) struct Worker {
    planes: Vec<PlaneMemory>,
    /// A row on its way to a frame that is streamed.
    line: Vec<Color>,
}

/// What a worker keeps for one plane.
#[derive(Clone, Debug)]
struct PlaneMemory {
    resampler: Resampler,
    band: Band,
}

impl Worker {
    /// Takes rows of the job's area until there are none, and fills them from side to side.
    pub(super) fn draw(&mut self, job: Job<'_>, queue: &Queue<'_>) {
        let Job { scene, frame, area, filter, kernels, .. } = job;
        self.planes.resize_with(Plane::all(scene).count(), || PlaneMemory {
            resampler: Resampler::new(kernels),
            band: Band::default(),
        });

        let mut opaque_row = OpaqueRow::default();
        let mut unclaimed_row = Some(&mut opaque_row);
        let mut stack = PlaneStack { planes: SmallVec::new(), lowest: 0, kernels };
        for (plane, PlaneMemory { resampler, band }) in Plane::all(scene).zip(&mut self.planes) {
            let axes = plane.axes(area.cast(), frame.cast());
            let is_opaque = !plane.backdrop().is_transparent();
            let shown = resampler.plan(&axes, filter, is_opaque, frame);
            // The bottom plane comes first, and so is the one to get the `OpaqueRow`.
            let source = Source::new(job, plane, shown.cast(), band, unclaimed_row.take());
            stack.planes.push(ScaledPlane { resampler, source });
        }

        let is_streamed = frame.area() >= LEAST_STREAMED_PIXELS;
        let line_length = if is_streamed { area.size().width as usize } else { 0 };
        self.line.resize(line_length, Color::BLACK);
        while let Some(RowRun { first, mut rows }) = queue.take() {
            let mut above: &[Color] = &[];
            for (row, y) in rows.rows_mut().zip(first..) {
                // The sides are cleared on the way, so that memory is written in order.
                kernels.fill_row(&mut row[..area.left as usize], Color::BLACK);
                let (up_to_right, right) = row.split_at_mut(area.right as usize);
                let target = &mut up_to_right[area.left as usize..];
                let differs_from_above = y == first || stack.changes_at(y);
                if is_streamed {
                    if differs_from_above {
                        stack.draw(y, &mut self.line);
                    }
                    kernels.stream_row(target, &self.line);
                } else if differs_from_above {
                    stack.draw(y, target);
                } else {
                    target.copy_from_slice(above);
                }
                kernels.fill_row(right, Color::BLACK);
                above = target;
            }
        }
    }

    /// How many pixels the worker composed from tiles in the last frame.
    pub(super) fn pixels_composed(&self) -> usize {
        self.planes.iter().map(|plane| plane.band.pixels_composed).sum()
    }

    pub(super) fn memory_held(&self) -> usize {
        let mut bytes = size_of_val(&self.line[..]);
        for plane in &self.planes {
            bytes += plane.resampler.memory_held() + plane.band.memory_held();
        }
        bytes
    }
}

/// A plane of the frame that is being drawn: where its rows come from, and what scales them.
struct ScaledPlane<'a, 'frame> {
    resampler: &'frame mut Resampler,
    source: Source<'a, 'frame>,
}

/// The planes of a frame, from the bottom up.
struct PlaneStack<'a, 'frame> {
    planes: SmallVec<[ScaledPlane<'a, 'frame>; Plane::USUAL_MOST]>,
    /// Planes under this one were out of sight in the row above.
    lowest: usize,
    kernels: Kernels,
}

impl PlaneStack<'_, '_> {
    /// Whether row `y` may differ from the row above it.
    fn changes_at(&self, y: usize) -> bool {
        self.planes[self.lowest..].iter().any(|plane| plane.resampler.changes_at(y))
    }

    fn draw(&mut self, y: usize, target: &mut [Color]) {
        if let [only] = &mut self.planes[..] {
            only.resampler.draw(y, target, &mut only.source);
            return;
        }
        self.kernels.prefetch(target);

        // Planes are scaled from the top down, as far as the first that hides all the others.
        let mut covers =
            SmallVec::<[_; Plane::USUAL_MOST]>::from_elem(Cover::None, self.planes.len());
        for (place, plane) in self.planes.iter_mut().enumerate().rev() {
            covers[place] = plane.resampler.update(y, &mut plane.source);
            self.lowest = place;
            if covers[place] == Cover::All {
                break;
            }
        }

        target.copy_from_slice(self.planes[self.lowest].resampler.current());
        for (plane, cover) in self.planes.iter().zip(covers).skip(self.lowest + 1) {
            if cover != Cover::None {
                self.kernels.add_row(target, plane.resampler.current());
            }
        }
    }
}
