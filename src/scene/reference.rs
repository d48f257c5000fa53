//! The definition of the picture, a pixel at a time. Every strategy must agree with it.

use super::Scene;
use crate::geom::{Point, Rect, Size, Window, World};
use crate::level::{Depth, Layer, Piece};
use crate::raster::{Color, Palette};

impl Scene<'_> {
    /// The colour of a pixel of a modern frame.
    ///
    /// Over the backdrop come the layers behind the sprites, the sprites, and the layers in front.
    /// Neighbours with the same parallax are put together first. Beyond the level it is black.
    pub fn modern_pixel(&self, point: Point<Window>, window: Size<Window>) -> Color {
        if !self.level.bounds().contains(self.viewport.locate(point)) {
            return Color::BLACK;
        }
        self.planes().fold(Color::BLACK, |below, plane| {
            let at = plane.viewport(window).locate(point);
            let mut color = self.add_layers(plane.backdrop(), plane.layers(Depth::Behind), at);
            if plane.has_sprites() {
                color = self.sprite_colors(at).fold(color, |under, over| over.over(under));
            }
            self.add_layers(color, plane.layers(Depth::Front), at).over(below)
        })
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
        let front = self.add_layers(Color::TRANSPARENT, self.level.drawn_at(Depth::Front), at);
        let in_sight = self
            .sprites
            .iter()
            .zip(self.sprite_colors(at))
            .filter(|(_, color)| color.is_mostly_opaque());
        match in_sight.last().filter(|_| !front.is_mostly_opaque()) {
            Some((sprite, color)) if sprite.art.is_opaque() => shown(color),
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

    fn sprite_colors(&self, at: Point<World>) -> impl Iterator<Item = Color> {
        let pieces = self.sprites.iter().map(|sprite| Piece {
            art: &sprite.art,
            flip: sprite.flip(),
            at: sprite.position,
        });
        pieces.map(move |piece| color_of(piece, at))
    }
}

fn color_of(piece: Piece<'_>, at: Point<World>) -> Color {
    let source = piece.flip.source((at - piece.at).cast(), piece.art.size());
    piece.art.colors().get(source).unwrap_or(Color::TRANSPARENT)
}
