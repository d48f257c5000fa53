//! Choosing what to keep of the last frame, and drawing the rest.
//!
//! The view is the part of the target that the renderer is to fill. All places here are counted from
//! its top left.

use smallvec::SmallVec;

use super::damage::{Budget, Damage};
use super::history::{History, Style};
use super::kept_planes::KeptPlanes;
use super::patches::{Patches, widened};
use super::plane_backoff::PlaneBackoff;
use crate::geom::{Point, Rect};
use crate::modern::edges::{fade_edges, level_area};
use crate::modern::settings::Settings;
use crate::modern::whole_frames::WholeFrames;
use crate::modern::work::{FrameWork, Kept};
use crate::raster::{BitmapRef, Color, Filter, FrameTarget, KeptFrame, Kernels, Stamp};
use crate::scene::{Plane, Scene};

/// From this zoom on, drawing a lone plane afresh costs less than copying a kept one.
const CHEAP_ZOOM: f64 = 3.0;

/// What the `scroll` strategy remembers between frames.
#[derive(Clone, Debug)]
pub(crate) struct Scroller {
    history: History,
    patches: Patches,
    kept_planes: KeptPlanes,
    /// What the frame lacked, if it was kept.
    damage: Damage,
    /// The picture that the last frame left, if its target was a kept frame.
    last_picture: Option<Picture>,
    /// The part of the last view that was over the level.
    last_shown: Rect,
    backoff: PlaneBackoff,
}

/// A picture that was drawn at `place` in a kept frame.
#[derive(Clone, Copy, Debug)]
struct Picture {
    stamp: Stamp,
    place: Rect,
}

/// The frame that is being drawn.
struct Job<'a> {
    scene: &'a Scene<'a>,
    planes: &'a [Plane<'a>],
    settings: Settings,
    /// Where the view is in the target.
    place: Rect,
    /// The part of the view that is over the level.
    shown: Rect,
    /// How many threads would share a whole frame.
    threads: usize,
    budget: Budget,
}

impl Scroller {
    pub(crate) fn new(kernels: Kernels) -> Self {
        Self {
            history: History::default(),
            patches: Patches::new(kernels),
            kept_planes: KeptPlanes::default(),
            damage: Damage::default(),
            last_picture: None,
            last_shown: Rect::default(),
            backoff: PlaneBackoff::default(),
        }
    }

    /// Draws `scene` at `place` in `target`. That place is inside the target, and is not empty.
    pub(crate) fn draw(
        &mut self,
        scene: &Scene<'_>,
        settings: Settings,
        mut target: FrameTarget<'_>,
        place: Rect,
        whole_frames: &mut WholeFrames,
    ) -> FrameWork {
        let mut planes = SmallVec::<[_; Plane::USUAL_MOST]>::new();
        planes.extend(Plane::all(scene));
        let shown = level_area(scene, settings.filter, place.size());
        let threads = settings.threads.worth_using(place.size().area());
        let budget = Budget::new(shown, scene.viewport.zoom(), settings.filter, threads);
        let job = Job { scene, planes: &planes, settings, place, shown, threads, budget };

        self.make_room(&job, target.kept().is_some());
        let is_calm = self.compare_planes(&job);
        let frame_moved = match target.kept() {
            Some(frame) if is_calm => self.compare_frame(&job, frame),
            _ => None,
        };
        let keeps_planes = self.decides_to_keep_planes(&job, is_calm, frame_moved.is_some());
        if keeps_planes || frame_moved.is_some() {
            self.patches.begin(scene, &self.history.planes, settings.filter, place.size());
        }

        let mut plane_pixels_drawn = 0;
        if keeps_planes {
            let changes = &self.history.planes;
            plane_pixels_drawn = self.kept_planes.update(
                &planes,
                changes,
                shown,
                &mut self.patches,
                settings.kernels,
            );
        } else {
            self.kept_planes.forget();
        }
        let mut work = match (target.kept(), frame_moved) {
            (Some(frame), Some(moved)) => self.patch_frame(&job, frame, moved, whole_frames),
            _ => self.fill_view(&job, &mut target, whole_frames),
        };
        work.pixels_composed += self.patches.take_pixels_composed();
        work.plane_pixels_drawn = plane_pixels_drawn;
        self.last_picture = target.kept().map(|frame| Picture { stamp: frame.stamp(), place });
        self.last_shown = shown;
        work
    }

    /// Takes all the memory that scenes of this style need, so that later frames take none.
    fn make_room(&mut self, job: &Job<'_>, is_target_kept: bool) {
        let view = job.place.size();
        let count = job.planes.len();
        // A kept frame does all that a lone kept plane would.
        let needs_planes = count > 1 || !is_target_kept;
        if self.history.adopt(Style::of(job.scene, job.settings.filter, view), job.scene) {
            self.patches.make_room(count, view);
            self.kept_planes.make_room(if needs_planes { count } else { 0 }, view);
        } else if needs_planes && !self.kept_planes.has_room() {
            self.kept_planes.make_room(count, view);
        }
        self.damage.restart(view.bounds());
    }

    /// Finds what each plane lacks. Returns whether that is little enough for all to be kept.
    fn compare_planes(&mut self, job: &Job<'_>) -> bool {
        if !self.history.advance(job.scene, job.shown) || job.shown.is_empty() {
            return false;
        }
        self.history.planes.iter_mut().all(|plane| {
            plane.damage.add_all_but(self.last_shown - plane.moved);
            plane.damage.is_within(job.budget.after_scroll(job.place.size(), plane.moved))
        })
    }

    /// Finds what `frame` lacks. Returns how far the view has moved, if the frame is worth keeping.
    fn compare_frame(&mut self, job: &Job<'_>, frame: &KeptFrame) -> Option<Point> {
        let moved = self.history.common_movement()?;
        let last = self.last_picture.filter(|last| last.place == job.place)?;
        let overdrawn = frame.overdrawn_since(last.stamp)?;
        let view = job.place.size().bounds();
        let kept = view.intersect(view - moved);

        // The planes' damage has the new strips only as far as they are over the level.
        for strip in view.around(kept) {
            for beyond_level in strip.around(job.shown) {
                self.damage.add(beyond_level);
            }
        }
        let plane_damage = self.history.planes.iter().map(|plane| &plane.damage);
        for damage in plane_damage.chain([&self.history.smooth_damage]) {
            for &patch in damage.patches() {
                self.damage.add(patch);
            }
        }
        for &area in overdrawn {
            self.damage.add((area - job.place.origin() - moved).intersect(kept));
        }
        let budget = job.budget.after_scroll(view.size(), moved);
        if self.damage.is_within(budget) { Some(moved) } else { None }
    }

    fn decides_to_keep_planes(&mut self, job: &Job<'_>, is_calm: bool, keeps_frame: bool) -> bool {
        let is_lone = job.planes.len() == 1;
        let is_cheap = is_lone && (keeps_frame || job.scene.viewport.zoom().factor() >= CHEAP_ZOOM);
        if !is_calm || is_cheap || !self.kept_planes.has_room() {
            self.backoff.count_upset();
            return false;
        }
        if !keeps_frame {
            self.backoff.count_calm_frame();
        }
        self.backoff.wants_planes()
    }

    /// Scrolls `frame`, and draws the patches that it lacks.
    fn patch_frame(
        &mut self,
        job: &Job<'_>,
        frame: &mut KeptFrame,
        moved: Point,
        whole_frames: &mut WholeFrames,
    ) -> FrameWork {
        let Job { scene, shown, settings: Settings { filter, kernels, .. }, .. } = *job;
        frame.scroll(moved);
        for &patch in self.damage.patches() {
            frame.mark_drawn(patch + job.place.origin());
        }
        let has_smooth_sprites = scene.sprites.iter().any(|sprite| sprite.is_smooth());
        let mut view = frame.unmarked().into_crop(job.place);
        for &patch in self.damage.patches() {
            let area = widened(patch, shown);
            if area.union(patch) != area {
                view.crop_mut(patch).clear_around(shown - patch.origin(), kernels);
            }
            if area.is_empty() {
                continue;
            }
            if self.kept_planes.is_up_to_date() {
                self.kept_planes.compose(area, &mut view, kernels, 1);
            } else {
                self.patches.draw_planes(job.planes, area, &mut view);
            }
            if has_smooth_sprites {
                let sprites = self.patches.sprites_near(scene, area);
                whole_frames.smooth.draw(scene, sprites, filter, area, &mut view);
            }
            if filter == Filter::Sharp && area.intersect(shown.inset(1)) != area {
                fade_edges(scene, area, &mut view);
            }
        }
        FrameWork {
            threads: 1,
            kept: Kept::Frame { moved: moved.cast() },
            pixels_drawn: self.damage.pixels(),
            ..FrameWork::default()
        }
    }

    /// Sets every pixel of the view: from the kept planes if there are any, and else from the tiles.
    fn fill_view(
        &mut self,
        job: &Job<'_>,
        target: &mut FrameTarget<'_>,
        whole_frames: &mut WholeFrames,
    ) -> FrameWork {
        let Job { scene, shown, settings, threads, .. } = *job;
        self.damage.restart(Rect::default());
        if let Some(frame) = target.kept() {
            frame.align(job.place.left);
        }
        let mut view = target.area_mut(job.place);
        if !self.kept_planes.is_up_to_date() {
            return whole_frames.draw(scene, settings, view);
        }
        view.clear_around(shown, settings.kernels);
        self.kept_planes.compose(shown, &mut view, settings.kernels, threads);
        whole_frames.finish(scene, settings.filter, shown, &mut view);
        let pixels_drawn = job.place.size().area();
        FrameWork { threads, kept: Kept::Planes, pixels_drawn, ..FrameWork::default() }
    }

    /// The parts of the view that were drawn in the last frame, if that was kept.
    pub(crate) fn patches(&self) -> &[Rect] {
        self.damage.patches()
    }

    /// Each plane that was kept for the last frame, with the parts of it that were drawn.
    pub(crate) fn planes(&self) -> impl Iterator<Item = (BitmapRef<'_, Color>, &[Rect])> {
        let damage = self.history.planes.iter().map(|plane| plane.damage.patches());
        self.kept_planes.views().zip(damage)
    }

    pub(crate) fn memory_held(&self) -> usize {
        self.history.memory_held()
            + self.patches.memory_held()
            + self.kept_planes.memory_held()
            + self.damage.memory_held()
    }
}
