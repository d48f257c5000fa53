//! Smooth sprites, which are drawn at the window's resolution once the level is there.

use crate::geom::{Point, Rect, Size, World};
use crate::level::{Depth, Painter};
use crate::raster::{Bitmap, BitmapMut, Color, Cover, Filter, Kernels, Resampler, Rows, floor};
use crate::scene::{Plane, Scene, Sprite};

const USUAL_PATCH: Size = Size::new(128, 128);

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

    /// Draws on the `level` part of `frame`.
    pub(super) fn draw(
        &mut self,
        scene: &Scene<'_>,
        filter: Filter,
        level: Rect,
        frame: &mut BitmapMut<'_, Color>,
    ) {
        for sprite in scene.sprites.iter().filter(|sprite| sprite.is_smooth()) {
            // Room for most sprites at any zoom, so that a frame does not allocate.
            self.front.reshape(frame.size());
            self.patch.pixels.reshape(USUAL_PATCH);
            self.draw_one(scene, sprite, filter, level, frame);
        }
    }

    fn draw_one(
        &mut self,
        scene: &Scene<'_>,
        sprite: &Sprite,
        filter: Filter,
        level: Rect,
        frame: &mut BitmapMut<'_, Color>,
    ) {
        let (size, kernels) = (frame.size(), self.kernels);
        let place = sprite.exact_position();
        let own = scene.viewport.moved_by(-place.x, -place.y);
        let (origin, corner, zoom) =
            (own.exact_origin(), sprite.art.size().corner(), own.zoom().factor());
        let edge = |at: i32, origin: f64| floor((f64::from(at) - origin) * zoom);
        let area = Rect::from_edges(
            edge(0, origin.0),
            edge(0, origin.1),
            edge(corner.x, origin.0) + 1,
            edge(corner.y, origin.1) + 1,
        );
        let area = area.intersect(level);
        if area.is_empty() {
            return;
        }
        let is_covered = self.find_front(scene, filter, area, size);
        let shown = self.resampler.plan(&own.axes(area.cast()), filter, false, size);
        self.patch.paint(shown, |mut pixels| {
            pixels.blit_with(
                sprite.art.colors(),
                Point::ZERO - shown.origin(),
                sprite.style(),
                kernels,
            )
        });

        for (y, target) in frame.crop_mut(area).rows_mut().enumerate() {
            match self.resampler.update(y, &mut self.patch) {
                Cover::None => {}
                _ if !is_covered => kernels.add_row(target, self.resampler.current()),
                _ => {
                    // The frame shows the front already, so the sprite brings its own share of that.
                    for ((target, &own), &front) in target
                        .iter_mut()
                        .zip(self.resampler.current())
                        .zip(self.front.row(y as i32))
                    {
                        let share = Color::rgba(own.alpha(), own.alpha(), own.alpha(), own.alpha());
                        *target = front
                            .tinted(share)
                            .plus(own.faded_by(front))
                            .with_alpha(own.alpha())
                            .added_to(*target);
                    }
                }
            }
        }
    }

    /// Scales the front layers and hidden areas over `area` into `front`, if there are any.
    fn find_front(&mut self, scene: &Scene<'_>, filter: Filter, area: Rect, window: Size) -> bool {
        let mut is_covered = false;
        for plane in Plane::all(scene).skip_while(|plane| !plane.has_sprites()) {
            let viewport = plane.viewport(window.cast());
            let (first, last) =
                (viewport.locate(area.origin().cast()), viewport.locate(area.end().cast()));
            if !has_front(
                scene,
                &plane,
                Rect::from_edges(first.x, first.y, last.x, last.y).inset(-6),
            ) {
                continue;
            }
            if !std::mem::replace(&mut is_covered, true) {
                self.front.reshape(area.size());
                self.front.fill(Color::TRANSPARENT);
            }
            let shown = self.resampler.plan(&viewport.axes(area.cast()), filter, false, window);
            self.patch.paint(shown, |pixels| {
                plane.paint_front(&mut Painter::new(
                    scene.level,
                    pixels,
                    shown.origin().cast(),
                    scene.time,
                    self.kernels,
                ))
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

fn has_front(scene: &Scene<'_>, plane: &Plane<'_>, area: Rect<World>) -> bool {
    let mut found = plane.has_sprites() && scene.hidden.iter().any(|hidden| hidden.overlaps(area));
    plane
        .layers(Depth::Front)
        .for_each(|layer| scene.level.for_each_piece(layer, area, scene.time, |_| found = true));
    found
}
