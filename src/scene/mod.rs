//! What to show, whichever renderer shows it: a level, sprites, a viewport and a time.

mod plane;
mod reference;
mod viewport;
mod zoom;

use std::time::Duration;

pub(crate) use plane::Plane;
pub use viewport::Viewport;
pub use zoom::{EasedZoom, Zoom, ZoomError};

use crate::geom::{Point, Rect, World};
use crate::level::{Depth, Flat, Level, Painter};
use crate::raster::{Art, BitmapMut, Blit, Color, Flip, Kernels};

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
}

impl Sprite {
    /// `art`, not mirrored, with its top left at `position`.
    pub fn new(art: Art, position: Point<World>) -> Self {
        Self { art, position, mirrored: false }
    }

    /// The pixels that it may cover.
    pub fn bounds(&self) -> Rect<World> {
        Rect::at(self.position, self.art.size().cast())
    }

    pub(crate) fn flip(&self) -> Flip {
        if self.mirrored { Flip::HORIZONTAL } else { Flip::NONE }
    }

    fn style(&self) -> Blit {
        self.art.style().flipped(self.flip())
    }
}

/// One frame's worth of what to show.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The tiles.
    pub level: &'a Level,
    /// The part that is in view. Classic mode uses its whole pixels, and no zoom.
    pub viewport: Viewport,
    /// What lies between the level's layers, from the bottom up.
    pub sprites: &'a [Sprite],
    /// The clock that animated tiles run on.
    pub time: Duration,
    /// What shows where the level is empty. Its alpha is ignored.
    pub backdrop: Color,
}

impl<'a> Scene<'a> {
    /// A level on black, at time 0, with no sprites.
    pub fn new(level: &'a Level, viewport: Viewport) -> Self {
        Self { level, viewport, sprites: &[], time: Duration::ZERO, backdrop: Color::BLACK }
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
        self.paint_sprites(&mut painter);
        painter.add(self.level.drawn_at(Depth::Front));
    }

    pub(crate) fn paint_sprites(&self, painter: &mut Painter<'_>) {
        let area = painter.area();
        for sprite in
            self.sprites.iter().filter(|sprite| !sprite.bounds().intersect(area).is_empty())
        {
            painter.draw(&sprite.art, sprite.position, sprite.style());
        }
    }

    pub(crate) fn opaque_backdrop(&self) -> Color {
        self.backdrop.with_alpha(u8::MAX)
    }

    pub(crate) fn flat(&self) -> Flat<'a> {
        Flat { level: self.level, backdrop: self.opaque_backdrop(), time: self.time }
    }
}
