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
/// The planes are fetched this many rows ahead of the row that is being put together.
const PREFETCH_ROWS: i32 = 2;
/// A plane is drawn so many rows at a time, which are still in the CPU's cache when they are surveyed.
const BAND_ROWS: u32 = 128;

#[derive(Clone, Debug, Default)]
pub(super) struct KeptPlanes {
    /// There is one for each plane, from the bottom up, or none if planes are not being kept.
    planes: Vec<KeptPlane>,
    /// So many of the planes, from the bottom up, show the last scene.
    filled: usize,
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
        self.has_room() && self.filled == self.planes.len()
    }

    pub(super) fn forget(&mut self) {
        self.filled = 0;
    }

    /// Brings the `shown` part of each filled plane up to date, and fills one more, since filling all
    /// in one frame would make it late. Each of `changes` must have the plane's new strips in its
    /// damage. Returns how many pixels that drew.
    pub(super) fn update(
        &mut self,
        planes: &[Plane<'_>],
        changes: &[PlaneChange],
        shown: Rect,
        patches: &mut Patches,
        kernels: Kernels,
    ) -> usize {
        let mut pixels_drawn = 0;
        let due = self.planes.iter_mut().zip(changes).enumerate().take(self.filled + 1);
        for (number, (kept, change)) in due {
            let is_filled = number < self.filled;
            if is_filled {
                kept.scroll(change.moved);
            }
            let damage = if is_filled { change.damage.patches() } else { &[shown] };
            for &patch in damage {
                let area = widened(patch, shown);
                for top in (area.top..area.bottom).step_by(BAND_ROWS as usize) {
                    let band =
                        Rect::new(area.left, top, area.size().width, BAND_ROWS).intersect(area);
                    patches.draw_plane(&planes[number], number, band, kept.area_mut(band));
                    kept.survey(band, kernels);
                }
                pixels_drawn += area.size().area();
            }
        }
        self.filled = (self.filled + 1).min(self.planes.len());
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
                let mut above = None;
                for (row, y) in rows.rows_mut().zip(area.top + first as i32..) {
                    kernels.prefetch(row);
                    if y + PREFETCH_ROWS < area.bottom {
                        self.prefetch_row(
                            Point::new(area.left, y + PREFETCH_ROWS),
                            row.len(),
                            kernels,
                        );
                    }
                    self.compose_row(Point::new(area.left, y), row, above, kernels);
                    above = Some(&*row);
                }
            }
        });
    }

    /// Sets a `row` of the view that starts at `start`. What equals the row `above` is copied from
    /// that, which is in the CPU's cache as the planes are not (benchmark `game-1-landing-moving`).
    fn compose_row(
        &self,
        start: Point,
        row: &mut [Color],
        above: Option<&[Color]>,
        kernels: Kernels,
    ) {
        for (segment, x) in row.chunks_mut(SEGMENT).zip((0..).step_by(SEGMENT)) {
            let start = start + Point::new(x as i32, 0);
            let mut wanted = all_groups(segment.len());
            if let Some(above) = above {
                let repeated = repeated_groups(&self.planes, start, wanted);
                kernels.lay_groups(segment, &above[x..], repeated, 0);
                wanted &= !repeated;
            }
            compose_groups(&self.planes, start, segment, wanted, kernels);
        }
    }

    /// Starts to fetch what a later row of this `width` will read of the planes. Those groups are too
    /// scattered for the CPU to foresee.
    fn prefetch_row(&self, start: Point, width: usize, kernels: Kernels) {
        for x in (0..width).step_by(SEGMENT) {
            let start = start + Point::new(x as i32, 0);
            let groups = all_groups(SEGMENT.min(width - x));
            let mut wanted = groups & !repeated_groups(&self.planes, start, groups);
            for plane in self.planes.iter().rev() {
                let covers = plane.covers_from(start);
                kernels.prefetch_groups(plane.pixels_from(start), wanted & !covers.clear);
                wanted &= !covers.opaque;
            }
        }
    }

    /// Each plane as it was for the last scene, from the bottom up.
    pub(super) fn views(&self) -> impl Iterator<Item = BitmapRef<'_, Color>> {
        self.planes[..self.filled].iter().map(KeptPlane::view)
    }

    pub(super) fn memory_held(&self) -> usize {
        self.planes.iter().map(KeptPlane::memory_held).sum()
    }
}

/// A bit for each group of a segment that has so many `pixels`.
fn all_groups(pixels: usize) -> u64 {
    u64::MAX >> (64 - pixels.div_ceil(GROUP))
}

/// Which of some `groups`, from `start` on, repeat the row above in every plane that shows there.
fn repeated_groups(planes: &[KeptPlane], start: Point, groups: u64) -> u64 {
    let mut repeated = groups;
    let mut showing = groups;
    for plane in planes.iter().rev() {
        let covers = plane.covers_from(start);
        repeated &= covers.repeated | !showing;
        showing &= repeated & !covers.opaque;
        if showing == 0 {
            break;
        }
    }
    repeated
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
