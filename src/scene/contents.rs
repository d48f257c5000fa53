//! The [`Scene`]: all that one frame shows.
//!
//! Classic mode draws a scene in whole pixels at a low resolution, and modern mode draws it at any
//! zoom.

use std::time::Duration;

use super::following::ROUNDING_ERROR;
use super::sprite::Sprite;
use super::viewport::Viewport;
use crate::geom::{Point, Rect, World};
use crate::level::Level;
use crate::raster::{Color, floor};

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
}
