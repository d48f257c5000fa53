//! What to show, whichever renderer shows it: a level, sprites, a viewport and a time.

mod camera;
mod plane;
mod reference;
mod viewport;
mod zoom;

use std::time::Duration;

#[doc(hidden)]
pub use camera::Hold;
pub use camera::{Camera, CameraOptions, Subject};
pub(crate) use plane::Plane;
pub use viewport::Viewport;
pub use zoom::{EasedZoom, Zoom, ZoomError};

use crate::geom::{Point, Rect, World};
use crate::level::{Depth, Flat, Level, Painter};
use crate::raster::{Art, BitmapMut, Blit, Color, Flip, Kernels, floor};

/// Art at a place in the level. It is cut off at the level's edges.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sprite {
    /// What it looks like.
    pub art: Art,
    /// Its top left.
    pub position: Point<World>,
    /// Whether its left and right are swapped.
    pub mirrored: bool,
    /// What its colours are multiplied by. The alpha is its opacity.
    pub tint: Color,
    /// For a smooth sprite, how far past `position` it is.
    fraction: Option<(f64, f64)>,
}

impl Sprite {
    /// `art`, not mirrored, with its top left at `position`.
    pub fn new(art: Art, position: Point<World>) -> Self {
        Self { art, position, mirrored: false, tint: Color::WHITE, fraction: None }
    }

    /// `art` between the level's pixels. Modern mode draws it at the window's resolution, over all
    /// sprites that are not smooth; classic mode rounds its place down.
    pub fn smooth(art: Art, x: f64, y: f64) -> Self {
        let position = Point::new(floor(x), floor(y));
        let fraction = |exact: f64, whole: i32| {
            Some(exact - f64::from(whole)).filter(|part| (0.0..1.0).contains(part)).unwrap_or(0.0)
        };
        Self {
            fraction: Some((fraction(x, position.x), fraction(y, position.y))),
            ..Self::new(art, position)
        }
    }

    pub(crate) fn is_smooth(&self) -> bool {
        self.fraction.is_some()
    }

    pub(crate) fn exact_position(&self) -> Option<(f64, f64)> {
        self.fraction.map(|(x, y)| (f64::from(self.position.x) + x, f64::from(self.position.y) + y))
    }

    /// The pixels that it may cover.
    pub fn bounds(&self) -> Rect<World> {
        Rect::at(self.position, self.art.size().cast())
    }

    pub(crate) fn style(&self) -> Blit {
        self.art
            .style()
            .flipped(if self.mirrored { Flip::HORIZONTAL } else { Flip::NONE })
            .tinted(self.tint)
    }
}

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
    /// The tiles.
    pub level: &'a Level,
    /// The part that is in view. Classic mode uses its whole pixels, and no zoom.
    pub viewport: Viewport,
    /// What lies between the level's layers, from the bottom up.
    pub sprites: &'a [Sprite],
    /// Areas that are blacked out, over the sprites and the layers that scroll with them.
    pub hidden: &'a [Rect<World>],
    /// The colour of those areas. Its alpha is ignored.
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

    /// The same, with these sprites.
    #[must_use]
    pub fn with_sprites(self, sprites: &'a [Sprite]) -> Self {
        Self { sprites, ..self }
    }

    /// Fills `target` with the layers and sprites from `origin` on, at 1:1 and with no parallax or
    /// backdrop. It is transparent where they are.
    pub fn paint(&self, origin: Point<World>, target: BitmapMut<'_, Color>) {
        let mut painter = Painter::new(self.level, target, origin, self.time, Kernels::default());
        painter.start(Color::TRANSPARENT, self.level.drawn_at(Depth::Behind));
        self.sprites
            .iter()
            .for_each(|sprite| painter.draw(&sprite.art, sprite.position, sprite.style()));
        painter.add(self.level.drawn_at(Depth::Front));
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
