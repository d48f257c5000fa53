//! Listing a Tiled map's layers. A level has no groups, so each layer takes on the style of its
//! groups.

use super::pixels::round_to_pixel;
use crate::formats::error::Cause;
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::conventions::FRONT_PROPERTY;
use crate::formats::tmx::elements::is_layer;
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::{Point, World};
use crate::level::{Depth, LAYER_LIMIT, LayerStyle, LevelError, Value};
use crate::raster::Color;

/// The parallax speeds of nested groups are multiplied. Within 64 groups, this limit keeps the
/// product finite.
const MAX_PARALLAX_SPEED: f64 = 1e4;
/// Each layer gets a copy of its groups' names, so longer ones are left out.
const MAX_LABEL_BYTES: usize = 100;

/// A layer's element, and the style that the layer ends up with.
pub(super) struct ListedLayer<'a> {
    pub(super) element: &'a Element,
    pub(super) style: LayerStyle,
    /// What else the layer is called: its class, its properties that are on, and its groups.
    pub(super) labels: Vec<String>,
    /// The layer's offset, with any fraction rounded away from 0.
    pub(super) widest_offset: Point<World>,
}

/// The layers of `map` from the bottom up, including those inside groups.
pub(super) fn list_layers(map: &Element) -> Result<Vec<ListedLayer<'_>>, Cause> {
    let mut layers = Vec::new();
    add_layers(map, InheritedStyle::of_map(), &[], &mut layers)?;
    Ok(layers)
}

fn add_layers<'a>(
    parent: &'a Element,
    inherited: InheritedStyle,
    groups: &[&Element],
    layers: &mut Vec<ListedLayer<'a>>,
) -> Result<(), Cause> {
    for element in parent.elements() {
        if element.name == "group" {
            let groups = [groups, &[element]].concat();
            add_layers(element, inherited.combined_with(element)?, &groups, layers)?;
        } else if is_layer(element) {
            if layers.len() == LAYER_LIMIT {
                return Err(LevelError::TooManyLayers(LAYER_LIMIT + 1).into());
            }
            let own = inherited.combined_with(element)?;
            let outward = |offset: f64| offset.abs().ceil().copysign(offset) as i32;
            layers.push(ListedLayer {
                element,
                style: own.rounded(),
                labels: labels_of(element, groups),
                widest_offset: Point::new(outward(own.offset_x), outward(own.offset_y)),
            });
        }
    }
    Ok(())
}

fn labels_of(layer: &Element, groups: &[&Element]) -> Vec<String> {
    let own = properties::read(layer);
    let switched_on = own.iter().filter(|(_, value)| value.is_on()).map(|(name, _)| name);
    let group_names = groups.iter().rev().filter_map(|group| group.get("name"));
    let labels = layer.get("class").into_iter().chain(switched_on).chain(group_names);
    labels.filter(|label| label.len() <= MAX_LABEL_BYTES).map(str::to_owned).collect()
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
        let tint = read_color(element, "tintcolor").unwrap_or(Color::WHITE);
        style.tint = style.tint.tinted(tint);
        style.parallax.across *= read_speed(element, "parallaxx")?;
        style.parallax.down *= read_speed(element, "parallaxy")?;
        if properties::read(element).get(FRONT_PROPERTY).is_some_and(Value::is_on) {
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
