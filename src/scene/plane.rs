//! Layers that scroll together.

use std::ops::Range;

use super::{Scene, Sprite, Viewport};
use crate::geom::{Rect, Size, Window, World};
use crate::level::{Depth, Layer, Painter, Parallax};
use crate::raster::{Axis, Color};

/// Neighbours in the drawing order that have the same parallax. Each plane is composed in the
/// level's pixels and scaled from its own origin, so none judders against the window.
#[derive(Clone)]
pub(crate) struct Plane<'a> {
    scene: Scene<'a>,
    parallax: Parallax,
    /// Its places in the drawing order, in which the sprites take one.
    places: Range<usize>,
    sprite_place: usize,
}

impl<'a> Scene<'a> {
    /// Where a layer with this parallax is in modern mode. By Tiled's rule, it is in its place when
    /// the middle of the window is at the level's parallax origin.
    pub fn viewport_at(&self, parallax: Parallax, window: Size<Window>) -> Viewport {
        let (viewport, origin) = (self.viewport, self.level.settings.parallax_origin);
        let (left, top) = viewport.exact_origin();
        let lag = |first: f64, length: u32, origin: i32, speed: f64| {
            (first + f64::from(length) / 2.0 / viewport.zoom().factor() - f64::from(origin))
                * (speed - 1.0)
        };
        viewport.moved_by(
            lag(left, window.width, origin.x, parallax.across),
            lag(top, window.height, origin.y, parallax.down),
        )
    }

    /// From the bottom up.
    pub(crate) fn planes(&self) -> impl Iterator<Item = Plane<'a>> + use<'a> {
        let (scene, level) = (*self, self.level);
        let sprite_place = level.drawn_at(Depth::Behind).count();
        let speeds = |depth| level.drawn_at(depth).map(|layer| layer.style.parallax);
        let mut speeds =
            speeds(Depth::Behind).chain([Parallax::NONE]).chain(speeds(Depth::Front)).peekable();
        let mut end = 0;
        std::iter::from_fn(move || {
            let (start, parallax) = (end, speeds.next()?);
            end += 1 + std::iter::from_fn(|| speeds.next_if_eq(&parallax)).count();
            Some(Plane { scene, parallax, places: start..end, sprite_place })
        })
    }
}

impl<'a> Plane<'a> {
    /// Its layers on one side of the sprites.
    pub(crate) fn layers(&self, depth: Depth) -> impl Iterator<Item = &'a Layer> + Clone + use<'a> {
        let first = if depth == Depth::Behind { 0 } else { self.sprite_place + 1 };
        let [start, end] =
            [self.places.start, self.places.end].map(|place| place.saturating_sub(first));
        self.scene.level.drawn_at(depth).take(end).skip(start)
    }

    pub(crate) fn has_sprites(&self) -> bool {
        self.places.contains(&self.sprite_place)
    }

    /// Those that are composed with it, and reach `area`.
    pub(crate) fn sprites_in(
        &self,
        area: Rect<World>,
    ) -> impl Iterator<Item = &'a Sprite> + use<'a> {
        let sprites = if self.has_sprites() { self.scene.sprites } else { &[] };
        // One test, which is seldom true, sorts out most: it is run on every sprite for every band.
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

    /// What it is composed on: only the bottom plane is opaque.
    pub(crate) fn backdrop(&self) -> Color {
        if self.places.start == 0 { self.scene.opaque_backdrop() } else { Color::TRANSPARENT }
    }

    pub(crate) fn viewport(&self, window: Size<Window>) -> Viewport {
        self.scene.viewport_at(self.parallax, window)
    }

    /// How `area` of the window lies on it. Only what is over the level is sampled.
    pub(crate) fn axes(&self, area: Rect<Window>, window: Size<Window>) -> [Axis; 2] {
        let (own, level) = (self.viewport(window), self.scene.level.bounds());
        let ((left, top), (level_left, level_top)) =
            (own.exact_origin(), self.scene.viewport.exact_origin());
        let [mut across, mut down] = own.axes(area);
        across.inside = left - level_left..left - level_left + f64::from(level.right);
        down.inside = top - level_top..top - level_top + f64::from(level.bottom);
        [across, down]
    }

    /// Replaces every pixel with what is behind the sprites.
    pub(crate) fn paint_background(&self, painter: &mut Painter<'_>) {
        painter.start(self.backdrop(), self.layers(Depth::Behind));
    }

    /// Adds the sprites that are not smooth, and what is in front of them.
    pub(crate) fn paint_foreground(&self, painter: &mut Painter<'_>) {
        self.sprites_in(painter.area())
            .for_each(|sprite| painter.draw(&sprite.art, sprite.position, sprite.style()));
        self.paint_front(painter);
    }

    /// Adds the layers in front of the sprites, and the hidden areas.
    pub(crate) fn paint_front(&self, painter: &mut Painter<'_>) {
        painter.add(self.layers(Depth::Front));
        self.scene
            .hidden
            .iter()
            .filter(|_| self.has_sprites())
            .for_each(|&area| painter.fill_rect(area, self.scene.opaque_shroud()));
    }
}
