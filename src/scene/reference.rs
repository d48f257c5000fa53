//! The definition of the picture, a pixel at a time. Every strategy must agree with it.

use super::Scene;
use crate::geom::{Point, Rect, Size, Window, World};
use crate::level::{Depth, Layer, Piece};
use crate::raster::{Color, Palette};

impl Scene<'_> {
    /// The colour of a pixel of a modern frame with the `nearest` filter. `sharp` averages the same
    /// picture over each pixel.
    ///
    /// Over the backdrop come the layers behind the sprites, the sprites, the smooth sprites, the
    /// layers in front and the hidden areas. Neighbours with the same parallax are put together
    /// first. Beyond the level it is black. Where smooth sprites blend, rounding may differ.
    pub fn modern_pixel(&self, point: Point<Window>, window: Size<Window>) -> Color {
        if !self.level.bounds().contains(self.viewport.locate(point)) {
            return Color::BLACK;
        }
        self.planes().fold(Color::BLACK, |below, plane| {
            let at = plane.viewport(window).locate(point);
            let mut color = self.add_layers(plane.backdrop(), plane.layers(Depth::Behind), at);
            let (stepped, smooth) = (
                self.sprites.iter().filter(|sprite| !sprite.is_smooth()),
                self.sprites.iter().filter(|sprite| sprite.is_smooth()),
            );
            for sprite in stepped.chain(smooth).filter(|_| plane.has_sprites()) {
                let inside = sprite.exact_position().map_or(at - sprite.position, |(x, y)| {
                    self.viewport.moved_by(-x, -y).locate(point)
                });
                color = sprite.style().sample(sprite.art.colors(), inside.cast()).over(color);
            }
            color = self.add_layers(color, plane.layers(Depth::Front), at);
            if plane.has_sprites() && self.is_hidden(at) {
                self.opaque_shroud()
            } else {
                color.premultiplied().added_to(below)
            }
        })
    }

    fn is_hidden(&self, at: Point<World>) -> bool {
        self.hidden.iter().any(|area| area.contains(at))
    }

    /// The colour of a pixel of the level in classic mode, whose DAC puts out `palette`.
    ///
    /// The layers are flattened with no parallax. A sprite is opaque or not at all, cannot use
    /// index 0 unless it is opaque all over, and hides behind what is mostly opaque in front.
    pub fn classic_pixel(&self, at: Point<World>, palette: &Palette) -> Color {
        let shown = |color: Color| palette[palette.nearest(color.through_dac())];
        if !self.level.bounds().contains(at) {
            return shown(Color::BLACK);
        }
        if self.is_hidden(at) {
            return shown(self.shroud);
        }
        let front = self.add_layers(Color::TRANSPARENT, self.level.drawn_at(Depth::Front), at);
        let colors = self.sprites.iter().map(|sprite| {
            (sprite, sprite.style().sample(sprite.art.colors(), (at - sprite.position).cast()))
        });
        let mut in_sight = colors.filter(|(_, color)| color.is_mostly_opaque());
        match in_sight.next_back().filter(|_| !front.is_mostly_opaque()) {
            Some((sprite, color)) if sprite.art.is_opaque() && sprite.tint == Color::WHITE => {
                shown(color)
            }
            Some((_, color)) => palette[palette.nearest_but_key(color.through_dac())],
            None => shown(self.add_layers(self.opaque_backdrop(), self.level.drawn(), at)),
        }
    }

    fn add_layers<'a>(
        &self,
        mut color: Color,
        layers: impl Iterator<Item = &'a Layer>,
        at: Point<World>,
    ) -> Color {
        // With a margin, so that a tile that renderers wrongly leave out shows up as a difference.
        let around = Rect::at(at, Size::new(1, 1)).inset(-2);
        for layer in layers {
            self.level.for_each_piece(layer, around, self.time, |piece| {
                color = color_of(piece, at).tinted(layer.style.tint).over(color);
            });
        }
        color
    }
}

fn color_of(piece: Piece<'_>, at: Point<World>) -> Color {
    let source = piece.flip.source((at - piece.at).cast(), piece.art.size());
    piece.art.colors().get(source).unwrap_or(Color::TRANSPARENT)
}
