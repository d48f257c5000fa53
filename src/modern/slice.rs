//! One thread's rows of a frame: every plane scaled, and the planes blended.

use arrayvec::ArrayVec;

use super::band::{Band, Source};
use super::buffers::Buffers;
use super::ground::Ground;
use crate::geom::{Rect, Size};
use crate::raster::{BitmapMut, Color, Cover, Filter, Kernels, Resampler};
use crate::scene::Scene;

/// One for each layer, and one for the sprites.
const MAX_PLANES: usize = crate::level::MAX_LAYERS + 1;

/// What all slices of a frame have in common.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) frame: Size,
    pub(super) filter: Filter,
    pub(super) kernels: Kernels,
    /// If they hold the plane of the sprites.
    pub(super) buffers: Option<&'a Buffers>,
}

/// Its memory, which is kept from frame to frame: a set for each plane.
#[derive(Clone, Debug, Default)]
pub(super) struct Slice(Vec<(Resampler, Band)>);

impl Slice {
    /// Fills `target`, which is `area` of the frame.
    pub(super) fn draw(&mut self, job: Job<'_>, area: Rect, mut target: BitmapMut<'_, Color>) {
        self.0.resize_with(job.scene.planes().count(), || {
            (Resampler::new(job.kernels), Band::default())
        });
        let mut ground = Ground::default();
        let mut unclaimed = Some(&mut ground);
        let mut planes = ArrayVec::<_, MAX_PLANES>::new();
        for (plane, (resampler, band)) in job.scene.planes().zip(&mut self.0) {
            let axes = plane.axes(area.cast(), job.frame.cast());
            let shown =
                resampler.plan(&axes, job.filter, !plane.backdrop().is_transparent(), job.frame);
            planes.push((resampler, Source::new(job, plane, shown.cast(), band, unclaimed.take())));
        }

        let mut above: &[Color] = &[];
        let mut covers = [Cover::None; MAX_PLANES];
        // Planes under this one were out of sight in the row above.
        let mut lowest = 0;
        for (y, target) in target.rows_mut().enumerate() {
            match &mut planes[..] {
                all if !all[lowest..].iter().any(|(resampler, _)| resampler.changes_at(y)) => {
                    target.copy_from_slice(above)
                }
                [(resampler, source)] => resampler.draw(y, target, source),
                all => {
                    for (place, (resampler, source)) in all.iter_mut().enumerate().rev() {
                        (covers[place], lowest) = (resampler.update(y, source), place);
                        if covers[place] == Cover::All {
                            break;
                        }
                    }
                    target.copy_from_slice(all[lowest].0.current());
                    let shown = all
                        .iter()
                        .zip(&covers)
                        .skip(lowest + 1)
                        .filter(|&(_, &cover)| cover != Cover::None);
                    shown.for_each(|((resampler, _), _)| {
                        job.kernels.add_row(target, resampler.current())
                    });
                }
            }
            above = target;
        }
    }

    /// In the last frame.
    pub(super) fn pixels_composed(&self) -> usize {
        self.0.iter().map(|(_, band)| band.pixels_composed).sum()
    }

    pub(super) fn memory_held(&self) -> usize {
        self.0.iter().map(|(resampler, band)| resampler.memory_held() + band.memory_held()).sum()
    }
}
