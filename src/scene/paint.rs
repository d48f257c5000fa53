//! Composing a part of a level in true colour.

use super::Sprite;
use crate::geom::{Point, Rect, World};
use crate::level::{Depth, Layer, Level};
use crate::raster::{BitmapMut, Color, Kernels};

/// Paints the part of a level that one bitmap stands for, at 1:1.
pub(crate) struct Painter<'a> {
    level: &'a Level,
    target: BitmapMut<'a, Color>,
    /// The level's pixels that `target` stands for.
    area: Rect<World>,
    kernels: Kernels,
}

impl<'a> Painter<'a> {
    /// `target` must lie inside the level, with its top left at `origin`.
    pub(crate) fn new(
        level: &'a Level,
        target: BitmapMut<'a, Color>,
        origin: Point<World>,
        kernels: Kernels,
    ) -> Self {
        Self { level, area: Rect::at(origin, target.size().cast()), target, kernels }
    }

    pub(crate) fn all(&mut self, backdrop: Color, sprites: &[Sprite]) {
        self.background(backdrop);
        self.foreground(sprites);
    }

    /// Replaces every pixel with what is behind the sprites.
    pub(crate) fn background(&mut self, backdrop: Color) {
        let mut layers = self.level.layers_at(Depth::Behind);
        match layers.next() {
            Some(bottom) => self.layer(bottom, Some(backdrop)),
            None => self.target.fill(backdrop),
        }
        layers.for_each(|layer| self.layer(layer, None));
    }

    /// Adds the sprites, and the layers in front of them.
    pub(crate) fn foreground(&mut self, sprites: &[Sprite]) {
        for sprite in
            sprites.iter().filter(|sprite| !sprite.bounds().intersect(self.area).is_empty())
        {
            let at = (sprite.position - self.area.origin()).cast();
            self.target.blit(sprite.art.colors(), at, sprite.style(), self.kernels);
        }
        self.level.layers_at(Depth::Front).for_each(|layer| self.layer(layer, None));
    }

    /// The backdrop goes only where no opaque tile will, which saves a pass over most pixels.
    fn layer(&mut self, layer: &Layer, backdrop: Option<Color>) {
        let tileset = self.level.tileset();
        for cell in self.area.cells(tileset.tile_size()).points() {
            let place = (cell.area(tileset.tile_size()) - self.area.origin()).cast();
            let art = tileset.art(layer.get(cell));
            if let Some(backdrop) = backdrop.filter(|_| !art.is_some_and(|art| art.is_opaque())) {
                self.target.fill_rect(place, backdrop);
            }
            if let Some(art) = art {
                self.target.blit(art.colors(), place.origin(), art.style(), self.kernels);
            }
        }
    }
}
