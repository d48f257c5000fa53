//! The definition of what a scene looks like, a pixel at a time. Every strategy, which is a
//! renderer's way of making frames, must give these pixels.

use super::contents::Scene;
use super::plane::Plane;
use super::sprite::Sprite;
use crate::geom::{Point, Rect, Size, Window, World};
use crate::level::{Depth, Layer};
use crate::raster::{Color, Palette};

/// Tiles this near to a pixel are looked at too, so that one that the renderers wrongly leave out
/// shows up as a difference.
const MARGIN: i32 = 2;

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
        let mut color = Color::BLACK;
        for plane in Plane::all(self) {
            let at = plane.viewport(window).locate(point);
            let mut own = add_layers(self, plane.backdrop(), plane.layers(Depth::Behind), at);
            if plane.has_sprites() {
                own = add_modern_sprites(self, own, at, point);
            }
            own = add_layers(self, own, plane.layers(Depth::Front), at);
            color = if plane.has_sprites() && is_hidden(self, at) {
                self.opaque_shroud()
            } else {
                own.premultiplied().added_to(color)
            };
        }
        color
    }

    /// The colour of a pixel of the level in classic mode, where the emulated VGA shows the colours
    /// of `palette`.
    ///
    /// The layers are flattened with no parallax. A sprite's pixel is either opaque or not drawn,
    /// and is hidden by what is mostly opaque in front. Index 0 stands for transparent, so only a
    /// sprite that is opaque all over can use it.
    pub fn classic_pixel(&self, at: Point<World>, palette: &Palette) -> Color {
        let shown = |color: Color| palette[palette.nearest(color.through_dac())];
        if !self.level.bounds().contains(at) {
            return shown(Color::BLACK);
        }
        if is_hidden(self, at) {
            return shown(self.shroud);
        }
        let front = add_layers(self, Color::TRANSPARENT, self.level.drawn_at(Depth::Front), at);
        if !front.is_mostly_opaque() {
            for sprite in self.sprites.iter().rev() {
                let color = sprite_color(sprite, at - sprite.position);
                if !color.is_mostly_opaque() {
                    continue;
                }
                if sprite.art.is_opaque() && sprite.tint == Color::WHITE {
                    return shown(color);
                }
                return palette[palette.nearest_but_key(color.through_dac())];
            }
        }
        shown(add_layers(self, self.opaque_backdrop(), self.level.drawn(), at))
    }
}

fn is_hidden(scene: &Scene<'_>, at: Point<World>) -> bool {
    scene.hidden.iter().any(|area| area.contains(at))
}

/// Puts the sprites over `color`, for the window's `point` that shows the level's pixel `at`.
fn add_modern_sprites(
    scene: &Scene<'_>,
    mut color: Color,
    at: Point<World>,
    point: Point<Window>,
) -> Color {
    for sprite in scene.sprites.iter().filter(|sprite| !sprite.is_smooth()) {
        color = sprite_color(sprite, at - sprite.position).over(color);
    }
    for sprite in scene.sprites.iter().filter(|sprite| sprite.is_smooth()) {
        let inside =
            scene.viewport.placement().on_picture_at(sprite.exact_position()).locate(point);
        color = sprite_color(sprite, inside).over(color);
    }
    color
}

/// The colour of the pixel that is `inside` from the sprite's top left.
fn sprite_color(sprite: &Sprite, inside: Point<World>) -> Color {
    sprite.style().sample(sprite.art.colors(), inside.cast())
}

fn add_layers<'a>(
    scene: &Scene<'_>,
    mut color: Color,
    layers: impl Iterator<Item = &'a Layer>,
    at: Point<World>,
) -> Color {
    let around = Rect::at(at, Size::new(1, 1)).inset(-MARGIN);
    for layer in layers {
        scene.level.for_each_piece(layer, around, scene.time, |piece| {
            color = piece.color_at(at).tinted(layer.style.tint).over(color);
        });
    }
    color
}
