//! What to show, whichever renderer shows it: a level, sprites, and a viewport.

mod paint;
mod viewport;
mod zoom;

pub(crate) use paint::Painter;
pub use viewport::Viewport;
pub use zoom::{EasedZoom, Zoom, ZoomError};

use crate::geom::{Point, Rect, World};
use crate::level::{Depth, Level};
use crate::raster::{Art, BitmapMut, Blit, Color, Kernels, Pixel};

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

    pub(crate) fn style(&self) -> Blit {
        self.art.style().mirrored(self.mirrored)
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
}

impl<'a> Scene<'a> {
    /// A level with no sprites.
    pub fn new(level: &'a Level, viewport: Viewport) -> Self {
        Self { level, viewport, sprites: &[] }
    }

    /// The same, with these sprites.
    #[must_use]
    pub fn with_sprites(self, sprites: &'a [Sprite]) -> Self {
        Self { sprites, ..self }
    }

    /// Fills `target` with the level's pixels from `origin` on, at 1:1 and whatever the viewport.
    /// It is transparent where the level is empty.
    pub fn paint(&self, origin: Point<World>, mut target: BitmapMut<'_, Color>) {
        target.fill(Color::TRANSPARENT);
        let inside = self.level.bounds().intersect(Rect::at(origin, target.size().cast()));
        let target = target.crop_mut((inside - origin).cast());
        Painter::new(self.level, target, inside.origin(), Kernels::default())
            .all(Color::TRANSPARENT, self.sprites);
    }

    /// The colour of a pixel of the level in modern mode, if anything is there.
    ///
    /// This and [`index_at`](Self::index_at) define the picture: every strategy must agree with them.
    pub fn color_at(&self, point: Point<World>) -> Option<Color> {
        self.topmost(point, |art, at| art.colors().get(at))
    }

    /// The palette index of a pixel of the level in classic mode, if anything is there.
    pub fn index_at(&self, point: Point<World>) -> Option<u8> {
        self.topmost(point, |art, at| art.indices().get(at))
    }

    fn topmost<P: Pixel>(
        &self,
        point: Point<World>,
        pixel: impl Fn(&Art, Point) -> Option<P>,
    ) -> Option<P> {
        if !self.level.bounds().contains(point) {
            return None;
        }
        let cell = point.cell(self.level.tile_size());
        let in_tile = (point - cell.area(self.level.tile_size()).origin()).cast();
        let tiles = |depth| {
            let arts = self
                .level
                .layers_at(depth)
                .filter_map(|layer| self.level.tileset().art(layer.get(cell)));
            arts.map(|art| (art, in_tile))
        };
        let sprites =
            self.sprites.iter().filter(|sprite| sprite.bounds().contains(point)).map(|sprite| {
                let Point { x, y, .. } = point - sprite.position;
                (
                    &sprite.art,
                    Point::new(
                        if sprite.mirrored { sprite.art.size().corner().x - 1 - x } else { x },
                        y,
                    ),
                )
            });
        let bottom_up = tiles(Depth::Behind).chain(sprites).chain(tiles(Depth::Front));
        bottom_up
            .filter_map(|(art, at)| {
                pixel(art, at).filter(|pixel| art.is_opaque() || !pixel.is_key())
            })
            .last()
    }
}
