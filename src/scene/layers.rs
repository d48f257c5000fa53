//! Where the layers of a [`Scene`] lie, and painting them.

use super::contents::Scene;
use super::viewport::Viewport;
use crate::geom::{Point, Size, Window, World};
use crate::level::{Depth, Flat, Painter, Parallax};
use crate::raster::{BitmapMut, Color, Kernels};

impl<'a> Scene<'a> {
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
