//! Listing a Tiled map's layers. A level has no groups, so each layer takes on the style of its
//! groups.

use super::pixels::round_to_pixel;
use crate::formats::error::Cause;
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::conventions::FRONT_PROPERTY;
use crate::formats::tmx::elements::is_layer;
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::Point;
use crate::level::{Depth, LayerStyle, LevelError, MAX_LAYERS};
use crate::raster::Color;

/// The parallax speeds of nested groups are multiplied. Within 64 groups, this limit keeps the
/// product finite.
const MAX_PARALLAX_SPEED: f64 = 1e4;

/// A layer's element, and the style that the layer ends up with.
pub(super) struct ListedLayer<'a> {
    pub(super) element: &'a Element,
    pub(super) style: LayerStyle,
}

/// The layers of `map` from the bottom up, including those inside groups.
pub(super) fn list_layers(map: &Element) -> Result<Vec<ListedLayer<'_>>, Cause> {
    let mut layers = Vec::new();
    add_layers(map, InheritedStyle::of_map(), &mut layers)?;
    if layers.len() > MAX_LAYERS {
        return Err(LevelError::TooManyLayers(layers.len()).into());
    }
    Ok(layers)
}

fn add_layers<'a>(
    parent: &'a Element,
    inherited: InheritedStyle,
    layers: &mut Vec<ListedLayer<'a>>,
) -> Result<(), Cause> {
    for element in parent.elements() {
        if element.name == "group" {
            add_layers(element, inherited.combined_with(element)?, layers)?;
        } else if is_layer(element) {
            let style = inherited.combined_with(element)?.rounded();
            layers.push(ListedLayer { element, style });
        }
    }
    Ok(())
}

/// What groups pass down to their layers. The opacity and the offset are kept apart from the rest
/// of the style, so that they are rounded only once.
#[derive(Clone, Copy)]
struct InheritedStyle {
    style: LayerStyle,
    opacity: f64,
    offset_x: f64,
    offset_y: f64,
}

impl InheritedStyle {
    /// What a layer that is in no group inherits.
    fn of_map() -> Self {
        Self { style: LayerStyle::default(), opacity: 1.0, offset_x: 0.0, offset_y: 0.0 }
    }

    /// This style, with that of a group's or a layer's own `element` applied to it.
    fn combined_with(mut self, element: &Element) -> Result<Self, Cause> {
        self.opacity *= element.number_or::<f64>("opacity", 1.0)?.clamp(0.0, 1.0);
        self.offset_x += element.number_or("offsetx", 0.0)?;
        self.offset_y += element.number_or("offsety", 0.0)?;

        let style = &mut self.style;
        if element.boolean("visible") == Some(false) {
            style.visible = false;
        }
        let tint = read_color(element, "tintcolor")?.unwrap_or(Color::WHITE);
        style.tint = style.tint.tinted(tint);
        style.parallax.across *= read_speed(element, "parallaxx")?;
        style.parallax.down *= read_speed(element, "parallaxy")?;
        if properties::read(element).get(FRONT_PROPERTY).is_some_and(properties::is_on) {
            style.depth = Depth::Front;
        }
        Ok(self)
    }

    /// The finished style of a layer.
    fn rounded(self) -> LayerStyle {
        let alpha = f64::from(self.style.tint.alpha()) * self.opacity;
        LayerStyle {
            tint: self.style.tint.with_alpha(alpha.round() as u8),
            offset: Point::new(round_to_pixel(self.offset_x), round_to_pixel(self.offset_y)),
            ..self.style
        }
    }
}

fn read_speed(element: &Element, name: &str) -> Result<f64, Cause> {
    let speed: f64 = element.number_or(name, 1.0)?;
    Ok(speed.clamp(-MAX_PARALLAX_SPEED, MAX_PARALLAX_SPEED))
}
