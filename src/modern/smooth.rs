//! Smooth sprites, which may lie between the level's pixels. They are drawn at the window's
//! resolution, over the finished level, so whatever is in front of them must be scaled again too.

use crate::geom::{Point, Rect, Size, World};
use crate::level::{Depth, Painter};
use crate::raster::{Bitmap, BitmapMut, Color, Cover, Filter, Kernels, Resampler, Rows};
use crate::scene::{Plane, Scene, Sprite};

/// A patch of this size holds most sprites.
const USUAL_PATCH: Size = Size::new(128, 128);
/// At the farthest zoom out, scaling reads up to this many level pixels beyond those that lie under
/// the window's pixels.
const SCALING_REACH: i32 = 6;

/// The memory for drawing smooth sprites, which is kept from frame to frame.
#[derive(Clone, Debug, Default)]
pub(super) struct SmoothSprites {
    kernels: Kernels,
    resampler: Resampler,
    patch: Patch,
    /// All that is in front of one sprite, in the window's pixels.
    front: Bitmap<Color>,
}

/// The part of a sprite, or of what is in front of it, that is being scaled.
#[derive(Clone, Debug, Default)]
struct Patch {
    pixels: Bitmap<Color>,
    /// The row of the source at which `pixels` starts.
    top: i32,
}

impl Rows for Patch {
    fn row(&mut self, y: i32) -> &[Color] {
        self.pixels.row(y - self.top)
    }
}

impl Patch {
    fn paint(&mut self, area: Rect, paint: impl FnOnce(BitmapMut<'_, Color>)) {
        self.top = area.top;
        self.pixels.reshape(area.size());
        self.pixels.fill(Color::TRANSPARENT);
        paint(self.pixels.view_mut());
        self.pixels.premultiply();
    }
}

impl SmoothSprites {
    pub(super) fn new(kernels: Kernels) -> Self {
        Self { kernels, resampler: Resampler::new(kernels), ..Self::default() }
    }

    pub(super) fn memory_held(&self) -> usize {
        self.resampler.memory_held() + self.patch.pixels.memory_held() + self.front.memory_held()
    }

    /// Makes room for most sprites at any zoom in a frame of this size, so that later frames do not
    /// allocate.
    fn make_room(&mut self, frame: Size) {
        self.front.reshape(frame);
        self.patch.pixels.reshape(USUAL_PATCH);
    }

    /// Draws those of the scene's `sprites` that are smooth, as far as they are in `area` of `frame`.
    /// That area must be over the level.
    pub(super) fn draw<'a>(
        &mut self,
        scene: &Scene<'_>,
        sprites: impl IntoIterator<Item = &'a Sprite>,
        filter: Filter,
        area: Rect,
        frame: &mut BitmapMut<'_, Color>,
    ) {
        for sprite in sprites.into_iter().filter(|sprite| sprite.is_smooth()) {
            self.make_room(frame.size());
            self.draw_one(scene, sprite, filter, area, frame);
        }
    }

    fn draw_one(
        &mut self,
        scene: &Scene<'_>,
        sprite: &Sprite,
        filter: Filter,
        clip: Rect,
        frame: &mut BitmapMut<'_, Color>,
    ) {
        let window = frame.size();
        let kernels = self.kernels;
        let placement = scene.viewport.placement();
        let area = sprite.look().reach(placement).cast().intersect(clip);
        if area.is_empty() {
            return;
        }
        let is_covered = self.find_front(scene, filter, area, window);
        let axes = placement.on_picture_at(sprite.exact_position()).axes(area.cast());
        let shown = self.resampler.plan(&axes, filter, false, window);
        self.patch.paint(shown, |mut pixels| {
            let at = Point::ZERO - shown.origin();
            pixels.blit_with(sprite.art.colors(), at, sprite.style(), kernels);
        });

        for (y, target) in frame.crop_mut(area).rows_mut().enumerate() {
            if self.resampler.update(y, &mut self.patch) == Cover::None {
                continue;
            }
            if is_covered {
                add_row_behind(target, self.resampler.current(), self.front.row(y as i32));
            } else {
                kernels.add_row(target, self.resampler.current());
            }
        }
    }

    /// Scales the front layers and hidden areas over `area` into `front`. Returns whether there are any.
    fn find_front(&mut self, scene: &Scene<'_>, filter: Filter, area: Rect, window: Size) -> bool {
        let mut is_covered = false;
        for plane in Plane::all(scene).skip_while(|plane| !plane.has_sprites()) {
            let viewport = plane.viewport(window.cast());
            let first = viewport.locate(area.origin().cast());
            let last = viewport.locate(area.end().cast());
            let reach = Rect::from_edges(first.x, first.y, last.x, last.y).inset(-SCALING_REACH);
            if !has_front(scene, &plane, reach) {
                continue;
            }
            if !is_covered {
                is_covered = true;
                self.front.reshape(area.size());
                self.front.fill(Color::TRANSPARENT);
            }

            let axes = viewport.placement().axes(area.cast());
            let shown = self.resampler.plan(&axes, filter, false, window);
            self.patch.paint(shown, |pixels| {
                let origin = shown.origin().cast();
                let mut painter =
                    Painter::new(scene.level, pixels, origin, scene.time, self.kernels);
                plane.paint_front(&mut painter);
            });
            for (y, target) in self.front.rows_mut().enumerate() {
                if self.resampler.update(y, &mut self.patch) != Cover::None {
                    self.kernels.add_row(target, self.resampler.current());
                }
            }
        }
        is_covered
    }
}

/// Adds a row of a sprite to `target` as if it were behind `front`. `target` shows the front
/// already, and the sprite would cover some of that, so the covered share is added back.
#[inline]
fn add_row_behind(target: &mut [Color], sprite: &[Color], front: &[Color]) {
    for ((target, &own), &front) in target.iter_mut().zip(sprite).zip(front) {
        let alpha = own.alpha();
        let share_of_front = front.tinted(Color::rgba(alpha, alpha, alpha, alpha));
        let covered = share_of_front.plus(own.faded_by(front)).with_alpha(alpha);
        *target = covered.added_to(*target);
    }
}

/// Whether `plane` has anything in `area` that is in front of the sprites.
fn has_front(scene: &Scene<'_>, plane: &Plane<'_>, area: Rect<World>) -> bool {
    let mut found = plane.has_sprites() && scene.hidden.iter().any(|hidden| hidden.overlaps(area));
    for layer in plane.layers(Depth::Front) {
        scene.level.for_each_piece(layer, area, scene.time, |_| found = true);
    }
    found
}
