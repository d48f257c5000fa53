//! The XML elements of a Tiled map that several of its readers and writers look for or make.

use crate::formats::xml::Element;
use crate::geom::Size;

/// Whether `element` is a layer of tiles, of a picture or of objects. A group is not a layer.
pub(super) fn is_layer(element: &Element) -> bool {
    matches!(element.name.as_str(), "layer" | "imagelayer" | "objectgroup")
}

/// Whether `element` gives the corners of an object's path.
pub(super) fn is_path(element: &Element) -> bool {
    matches!(element.name.as_str(), "polyline" | "polygon")
}

/// Whether `map` is infinite, and so keeps its cells in chunks.
pub(super) fn is_infinite(map: &Element) -> bool {
    map.boolean("infinite") == Some(true)
}

/// Every layer of `map` from the bottom up, including those inside groups.
pub(super) fn layers_mut(map: &mut Element) -> Vec<&mut Element> {
    let mut layers = Vec::new();
    add_layers(map, &mut layers);
    layers
}

fn add_layers<'a>(parent: &'a mut Element, layers: &mut Vec<&'a mut Element>) {
    for element in parent.elements_mut() {
        if element.name == "group" {
            add_layers(element, layers);
        } else if is_layer(element) {
            layers.push(element);
        }
    }
}

/// The class of a tile or an object. Tiled 1.9 writes it as `class`, and other versions as `type`.
pub(super) fn stated_class(element: &Element) -> Option<&str> {
    element.get("class").or(element.get("type"))
}

/// The `<image>` of a picture of this `size`, whose file the map calls `link`.
pub(super) fn new_image(link: String, size: Size) -> Element {
    Element::new("image").with("source", link).with("width", size.width).with("height", size.height)
}

/// Makes sure that Tiled's `counter` of IDs is past `highest_id`.
pub(super) fn raise_counter(map: &mut Element, counter: &str, highest_id: u32) {
    let next_id: u32 = map.number_if_valid(counter).unwrap_or(0);
    map.set(counter, next_id.max(highest_id.saturating_add(1)));
}
