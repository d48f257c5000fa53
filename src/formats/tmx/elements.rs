//! Recognising the XML elements of a Tiled map that both reading and writing look for.

use crate::formats::xml::Element;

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
