//! Planes: runs of neighbouring layers that have the same parallax, and so scroll together in the
//! modern renderer. They have nothing to do with a VGA's planes.

use std::ops::Range;

use super::contents::Scene;
use super::sprite::Sprite;
use super::viewport::Viewport;
use crate::geom::{Point, Rect, Size, Window, World};
use crate::level::{Depth, Layer, MAX_LAYERS, Painter, Parallax};
use crate::raster::{Axis, BitmapMut, Color, Kernels};

/// Neighbours in the drawing order that have the same parallax. Each plane is composed in the
/// level's pixels and scaled from its own origin, so none judders against the window.
#[derive(Clone)]
pub(crate) struct Plane<'a> {
    scene: Scene<'a>,
    parallax: Parallax,
    /// The plane's indices in the drawing order. Each layer has one index, and all the sprites
    /// together have one.
    places: Range<usize>,
    /// The index of the sprites in the drawing order.
    sprite_place: usize,
}

impl<'a> Plane<'a> {
    /// A list of up to this many planes stays on the stack, so that a frame does not allocate.
    pub(crate) const USUAL_MOST: usize = MAX_LAYERS + 1;

    /// The planes of `scene`, from the bottom up.
    pub(crate) fn all(scene: &Scene<'a>) -> impl Iterator<Item = Self> + use<'a> {
        let scene = *scene;
        let sprite_place = scene.level.drawn_at(Depth::Behind).count();
        let behind = scene.level.drawn_at(Depth::Behind).map(|layer| layer.style.parallax);
        let front = scene.level.drawn_at(Depth::Front).map(|layer| layer.style.parallax);
        let sprites = [Parallax::NONE];
        let mut parallaxes = behind.chain(sprites).chain(front).peekable();

        let mut end = 0;
        std::iter::from_fn(move || {
            let parallax = parallaxes.next()?;
            let start = end;
            end += 1;
            while parallaxes.next_if_eq(&parallax).is_some() {
                end += 1;
            }
            Some(Self { scene, parallax, places: start..end, sprite_place })
        })
    }

    pub(crate) fn scene(&self) -> &Scene<'a> {
        &self.scene
    }

    /// The plane's layers on one side of the sprites.
    pub(crate) fn layers(&self, depth: Depth) -> impl Iterator<Item = &'a Layer> + Clone + use<'a> {
        let first_place = if depth == Depth::Behind { 0 } else { self.sprite_place + 1 };
        let start = self.places.start.saturating_sub(first_place);
        let end = self.places.end.saturating_sub(first_place);
        self.scene.level.drawn_at(depth).take(end).skip(start)
    }

    pub(crate) fn has_sprites(&self) -> bool {
        self.places.contains(&self.sprite_place)
    }

    /// The sprites that are composed with this plane, and reach `area`.
    pub(crate) fn sprites_in(
        &self,
        area: Rect<World>,
    ) -> impl Iterator<Item = &'a Sprite> + use<'a> {
        let sprites = if self.has_sprites() { self.scene.sprites } else { &[] };
        // This runs on every sprite for every band of rows that is drawn, so one comparison, which
        // is seldom true, rules out most of them.
        let reaches_rows = move |sprite: &&Sprite| {
            let above_bottom = i64::from(area.bottom) - i64::from(sprite.position.y);
            (above_bottom as u64)
                < u64::from(sprite.art.size().height) + u64::from(area.size().height)
        };
        sprites
            .iter()
            .filter(reaches_rows)
            .filter(move |sprite| !sprite.is_smooth() && sprite.bounds().overlaps(area))
    }

    /// What the plane is composed on. Only the bottom plane is opaque.
    pub(crate) fn backdrop(&self) -> Color {
        if self.places.start == 0 { self.scene.opaque_backdrop() } else { Color::TRANSPARENT }
    }

    pub(crate) fn viewport(&self, window: Size<Window>) -> Viewport {
        self.scene.viewport_at(self.parallax, window)
    }

    /// How `area` of the window lies on the plane. Only what is over the level is sampled, unless
    /// the plane is snapped and has parallax: its pixels must not depend on where the level is.
    pub(crate) fn axes(&self, area: Rect<Window>, window: Size<Window>) -> [Axis; 2] {
        let own = self.viewport(window);
        let [mut across, mut down] = own.placement().axes(area);
        if own.is_snapped() && self.parallax != Parallax::NONE {
            return [across, down];
        }
        let level = self.scene.level.bounds();
        let left = own.corner().x - self.scene.viewport.corner().x;
        let top = own.corner().y - self.scene.viewport.corner().y;
        across.inside = left..left + f64::from(level.right);
        down.inside = top..top + f64::from(level.bottom);
        [across, down]
    }

    /// Fills `target` with the plane from `origin` on, in premultiplied colours. `sprites` must have
    /// all of the scene's that reach the target, in order.
    #[inline]
    pub(crate) fn paint<'s>(
        &self,
        mut target: BitmapMut<'_, Color>,
        origin: Point<World>,
        sprites: impl Iterator<Item = &'s Sprite>,
        kernels: Kernels,
    ) {
        let Scene { level, time, .. } = self.scene;
        let mut painter = Painter::new(level, target.view_mut(), origin, time, kernels);
        self.paint_background(&mut painter);
        if self.has_sprites() {
            sprites.for_each(|sprite| paint_sprite(&mut painter, sprite));
        }
        self.paint_front(&mut painter);
        if self.backdrop().is_transparent() && painter.has_blended() {
            target.premultiply();
        }
    }

    /// Replaces every pixel with what is behind the sprites.
    pub(crate) fn paint_background(&self, painter: &mut Painter<'_>) {
        painter.start(self.backdrop(), self.layers(Depth::Behind));
    }

    /// Adds the sprites that are on whole pixels (not [smooth](Sprite::smooth)), and what is in
    /// front of them.
    pub(crate) fn paint_foreground(&self, painter: &mut Painter<'_>) {
        for sprite in self.sprites_in(painter.area()) {
            paint_sprite(painter, sprite);
        }
        self.paint_front(painter);
    }

    /// Adds the layers in front of the sprites, and the hidden areas.
    pub(crate) fn paint_front(&self, painter: &mut Painter<'_>) {
        painter.add(self.layers(Depth::Front));
        if self.has_sprites() {
            for &area in self.scene.hidden {
                painter.fill_rect(area, self.scene.opaque_shroud());
            }
        }
    }
}

/// A smooth sprite is left out, since it is drawn later, in the window's pixels.
#[inline]
fn paint_sprite(painter: &mut Painter<'_>, sprite: &Sprite) {
    if !sprite.is_smooth() {
        painter.draw(&sprite.art, sprite.position, sprite.style());
    }
}
