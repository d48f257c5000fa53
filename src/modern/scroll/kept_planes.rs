//! All of a scene's planes at the window's scale: keeping them up to date, and putting a frame
//! together from them.

use super::history::PlaneChange;
use super::kept_plane::KeptPlane;
use super::patches::{Patches, widened};
use crate::geom::{Point, Rect, Size};
use crate::modern::buffers::MAX_BUFFER_BYTES;
use crate::modern::threads::{self, MOST_THREADS, Queue, RowRun};
use crate::raster::{BitmapMut, BitmapRef, Color, GROUP, Kernels};
use crate::scene::Plane;

/// A row is put together in segments of this many pixels, whose groups are the bits of one word.
const SEGMENT: usize = 64 * GROUP;

#[derive(Clone, Debug, Default)]
pub(super) struct KeptPlanes {
    /// There is one for each plane, from the bottom up, or none if planes are not being kept.
    planes: Vec<KeptPlane>,
    /// The part of the view in which the planes show the last scene.
    valid: Rect,
}

impl KeptPlanes {
    /// Takes the memory for `count` planes of this size, unless that would pass the limit.
    pub(super) fn make_room(&mut self, count: usize, size: Size) {
        let fits = count.saturating_mul(KeptPlane::bytes_for(size)) as u64 <= MAX_BUFFER_BYTES;
        self.planes.resize_with(if fits { count } else { 0 }, KeptPlane::default);
        for plane in &mut self.planes {
            plane.reshape(size);
        }
        self.forget();
    }

    pub(super) fn has_room(&self) -> bool {
        !self.planes.is_empty()
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        !self.valid.is_empty()
    }

    pub(super) fn forget(&mut self) {
        self.valid = Rect::default();
    }

    /// Brings the `shown` part of each plane up to date. Each of `changes` must have the plane's new
    /// strips in its damage. Returns how many pixels that drew.
    pub(super) fn update(
        &mut self,
        planes: &[Plane<'_>],
        changes: &[PlaneChange],
        shown: Rect,
        patches: &mut Patches,
        kernels: Kernels,
    ) -> usize {
        let is_up_to_date = self.is_up_to_date();
        let mut pixels_drawn = 0;
        for (number, (kept, change)) in self.planes.iter_mut().zip(changes).enumerate() {
            let mut damage = std::slice::from_ref(&shown);
            if is_up_to_date {
                kept.scroll(change.moved);
                damage = change.damage.patches();
            }
            for &patch in damage {
                let area = widened(patch, shown);
                patches.draw_plane(&planes[number], number, area, kept.area_mut(area));
                if number > 0 {
                    kept.survey(area, kernels);
                }
                pixels_drawn += area.size().area();
            }
        }
        self.valid = shown;
        pixels_drawn
    }

    /// Puts `area` of `view` together from the planes, on so many `threads`.
    pub(super) fn compose(
        &self,
        area: Rect,
        view: &mut BitmapMut<'_, Color>,
        kernels: Kernels,
        threads: usize,
    ) {
        let queue = Queue::new(view.crop_mut(area), threads);
        threads::share(&mut [(); MOST_THREADS][..threads], |()| {
            while let Some(RowRun { first, mut rows }) = queue.take() {
                for (row, y) in rows.rows_mut().zip(area.top + first as i32..) {
                    for (segment, x) in row.chunks_mut(SEGMENT).zip((area.left..).step_by(SEGMENT))
                    {
                        let all_groups = u64::MAX >> (64 - segment.len().div_ceil(GROUP));
                        compose_groups(
                            &self.planes,
                            Point::new(x, y),
                            segment,
                            all_groups,
                            kernels,
                        );
                    }
                }
            }
        });
    }

    /// Each plane as it was for the last scene, from the bottom up, if they were kept for that one.
    pub(super) fn views(&self) -> impl Iterator<Item = BitmapRef<'_, Color>> {
        let count = if self.is_up_to_date() { self.planes.len() } else { 0 };
        self.planes[..count].iter().map(KeptPlane::view)
    }

    pub(super) fn memory_held(&self) -> usize {
        self.planes.iter().map(KeptPlane::memory_held).sum()
    }
}

/// Sets the `wanted` groups of a `segment` that starts at `start`. It asks the lower planes only for
/// the groups that the top one lets through, so a covered group is never read.
fn compose_groups(
    planes: &[KeptPlane],
    start: Point,
    segment: &mut [Color],
    wanted: u64,
    kernels: Kernels,
) {
    let [lower @ .., top] = planes else { return };
    if lower.is_empty() {
        kernels.lay_groups(segment, top.pixels_from(start), wanted, 0);
        return;
    }
    let covers = top.covers_from(start);
    let let_through = wanted & !covers.opaque;
    if let_through != 0 {
        compose_groups(lower, start, segment, let_through, kernels);
    }
    if wanted & !covers.clear != 0 {
        let source = top.pixels_from(start);
        kernels.lay_groups(segment, source, wanted & covers.opaque, let_through & !covers.clear);
    }
}
