//! The [`Scene`]: all that one frame shows.
//!
//! Classic mode draws a scene in whole pixels at a low resolution, and modern mode draws it at any
//! zoom.

use std::time::Duration;

use super::following::ROUNDING_ERROR;
use super::sprite::Sprite;
use super::viewport::Viewport;
use crate::geom::{Point, Rect, Size, Window, World};
use crate::level::{Depth, Flat, Level, Painter, Parallax};
use crate::raster::{BitmapMut, Color, Kernels, floor};

/// One frame's worth of what to show.
///
/// ```
/// use modex::prelude::*;
///
/// let level = modex::files::bundled_level();
/// let sprites = [Sprite::new(Art::from_text("## ##", &[('#', Color::WHITE)]), Point::new(50, 60))];
/// let scene = Scene::new(&level, Viewport::at(Point::new(40, 40))).with_sprites(&sprites);
/// assert_eq!(scene.modern_pixel(Point::new(10, 20), Size::new(320, 200)), Color::WHITE);
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The level, whose layers are drawn.
    pub level: &'a Level,
    /// The part that is in view. Classic mode uses its whole pixels, and no zoom.
    pub viewport: Viewport,
    /// What lies between the level's layers, from the bottom up.
    pub sprites: &'a [Sprite],
    /// Areas that are blacked out, over the sprites and the layers that scroll with them.
    pub hidden: &'a [Rect<World>],
    /// The colour of the hidden areas. Its alpha is ignored.
    pub shroud: Color,
    /// The clock that animated tiles run on.
    pub time: Duration,
    /// What shows where the level is empty. Its alpha is ignored.
    pub backdrop: Color,
}

impl<'a> Scene<'a> {
    /// A level on black, at time 0, with no sprites.
    pub fn new(level: &'a Level, viewport: Viewport) -> Self {
        Self {
            level,
            viewport,
            sprites: &[],
            hidden: &[],
            shroud: Color::BLACK,
            time: Duration::ZERO,
            backdrop: Color::BLACK,
        }
    }

    /// The same scene, with these sprites.
    #[must_use]
    pub fn with_sprites(self, sprites: &'a [Sprite]) -> Self {
        Self { sprites, ..self }
    }

    /// Fills `target` with the layers and sprites from `origin` on, at 1:1 and with no parallax or
    /// backdrop. Where they are all transparent, so is `target`.
    pub fn paint(&self, origin: Point<World>, target: BitmapMut<'_, Color>) {
        let mut painter = Painter::new(self.level, target, origin, self.time, Kernels::default());
        painter.start(Color::TRANSPARENT, self.level.drawn_at(Depth::Behind));
        for sprite in self.sprites {
            painter.draw(&sprite.art, sprite.position, sprite.style());
        }
        painter.add(self.level.drawn_at(Depth::Front));
    }

    /// Where a layer with this parallax is in modern mode. By the rule of the Tiled map editor, the
    /// layer is in its place when the middle of the window is at the level's parallax origin.
    /// If the scene's viewport is [snapped](Viewport::snapped), so is this one.
    pub fn viewport_at(&self, parallax: Parallax, window: Size<Window>) -> Viewport {
        let corner = self.viewport.corner();
        let zoom = self.viewport.zoom().factor();
        let origin = self.level.settings.parallax_origin;
        let lag = |first: f64, length: u32, origin: i32, speed: f64| {
            let middle = first + f64::from(length) / 2.0 / zoom;
            (middle - f64::from(origin)) * (speed - 1.0)
        };
        let exact = self.viewport.moved_by(
            lag(corner.x, window.width, origin.x, parallax.across),
            lag(corner.y, window.height, origin.y, parallax.down),
        );
        if self.viewport.is_snapped() { exact.snapped() } else { exact }
    }

    /// The level pixel at the top left of classic mode's screen.
    ///
    /// This is the viewport's [`origin`](Viewport::origin), unless a camera is following the middle
    /// of a [smooth](Sprite::smooth) sprite with a side of odd length. That sprite's corner passes
    /// into the next pixel half a pixel later than its middle does, and the screen waits for it.
    pub fn classic_origin(&self) -> Point<World> {
        let origin = self.viewport.origin();
        let followed = self.viewport.followed();
        if !followed.across && !followed.down {
            return origin;
        }
        let pixel = Point::new(floor(followed.middle.x), floor(followed.middle.y));
        let mut lag = Point::ZERO;
        for sprite in self.sprites {
            if !sprite.is_smooth() || !sprite.bounds().inset(-1).contains(pixel) {
                continue;
            }
            let middle = sprite.exact_middle();
            let middle_pixel = sprite.position + sprite.art.size().bounds().middle().cast();
            let behind = pixel - middle_pixel;
            if followed.across && (middle.x - followed.middle.x).abs() < ROUNDING_ERROR {
                lag.x = behind.x;
            }
            if followed.down && (middle.y - followed.middle.y).abs() < ROUNDING_ERROR {
                lag.y = behind.y;
            }
        }
        origin - lag
    }

    pub(crate) fn opaque_backdrop(&self) -> Color {
        self.backdrop.with_alpha(u8::MAX)
    }

    pub(crate) fn opaque_shroud(&self) -> Color {
        self.shroud.with_alpha(u8::MAX)
    }

    pub(crate) fn flat(&self) -> Flat<'a> {
        Flat { level: self.level, backdrop: self.opaque_backdrop(), time: self.time }
    }
}
