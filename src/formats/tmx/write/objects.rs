//! Writing the objects of a Tiled map: the XML of a new one, and the changes to one that was read.

use std::collections::HashMap;

use crate::formats::error::Cause;
use crate::formats::tmx::anchors::Anchors;
use crate::formats::tmx::elements::is_path;
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::{Point, Size, World};
use crate::level::Object;

/// A moved coordinate is rounded to this many parts of a pixel, to hide the error of the addition.
const PARTS_OF_A_PIXEL: f64 = 1e6;

/// The element for an object that has none yet. Reading it will move it by `shift`.
pub(super) fn new_object(object: &Object, shift: Point<World>, anchors: &Anchors) -> Element {
    let anchor = anchor_of(object, anchors) - shift;
    let size = object.area.size();
    let mut element = Element::new("object")
        .with("id", object.id)
        .with_unless("name", object.name.as_str(), "")
        .with_unless("type", object.class.as_str(), "")
        .with_unless("gid", object.tile.gid(), 0)
        .with("x", anchor.x)
        .with("y", anchor.y)
        .with_unless("width", size.width, 0)
        .with_unless("height", size.height, 0);
    properties::append(&mut element, &object.properties);
    if !object.path.is_empty() {
        element.push(Element::new("polyline").with("points", points_text(&object.path)));
    } else if size == Size::default() {
        element.push(Element::new("point"));
    }
    element
}

/// An object as it was read, with its element.
struct OldObject<'a> {
    object: &'a Object,
    element: Element,
}

/// Changes a `layer` that was read with the `old` objects to hold the `new` ones. Reading moved its
/// objects by `shift`.
pub(super) fn update_objects(
    layer: &mut Element,
    old: &[Object],
    new: &[Object],
    shift: Point<World>,
    anchors: &Anchors,
) -> Result<(), Cause> {
    let id_of = |object: &Object| object.id;
    let has_same_objects = old.iter().map(id_of).eq(new.iter().map(id_of));
    if has_same_objects {
        // Each element stays where it is, and so does any comment between them.
        let elements = layer.elements_mut().filter(|child| child.name == "object");
        for (element, index) in elements.zip(0..new.len()) {
            update_object(element, &old[index], &new[index], anchors)?;
        }
        return Ok(());
    }

    let mut old_by_id = HashMap::new();
    for (element, object) in layer.children_named("object").zip(old) {
        old_by_id.insert(object.id, OldObject { object, element: element.clone() });
    }
    layer.remove_children(|child| child.name == "object");
    for object in new {
        if let Some(mut old) = old_by_id.remove(&object.id) {
            update_object(&mut old.element, old.object, object, anchors)?;
            // The element may have had no ID, or one that reading had to replace.
            layer.push(old.element.with("id", object.id));
        } else {
            layer.push(new_object(object, shift, anchors));
        }
    }
    Ok(())
}

/// Changes the `element` that was read as `old` so that it reads as `new`.
fn update_object(
    element: &mut Element,
    old: &Object,
    new: &Object,
    anchors: &Anchors,
) -> Result<(), Cause> {
    let moved = anchor_of(new, anchors) - anchor_of(old, anchors);
    move_coordinate(element, "x", moved.x)?;
    move_coordinate(element, "y", moved.y)?;
    let size = new.area.size();
    if size != old.area.size() {
        element.remove_children(|shape| shape.name == "point");
        element.set("width", size.width);
        element.set("height", size.height);
    }
    if new.name != old.name {
        element.set("name", &new.name);
    }
    if new.class != old.class {
        // Tiled 1.9 calls this attribute `class`, and other versions call it `type`.
        let attribute = if element.get("class").is_some() { "class" } else { "type" };
        element.set(attribute, &new.class);
    }
    if new.tile != old.tile {
        element.set("gid", new.tile.gid());
    }
    properties::update(element, &old.properties, &new.properties);
    if new.path != old.path {
        set_path(element, &new.path);
    }
    Ok(())
}

/// Adds `distance` to the attribute `name`, so that any fraction of a pixel in it stays.
fn move_coordinate(element: &mut Element, name: &str, distance: i32) -> Result<(), Cause> {
    if distance != 0 {
        let moved = element.number_or::<f64>(name, 0.0)? + f64::from(distance);
        element.set(name, (moved * PARTS_OF_A_PIXEL).round() / PARTS_OF_A_PIXEL);
    }
    Ok(())
}

fn set_path(object: &mut Element, path: &[Point<World>]) {
    if !object.elements().any(is_path) {
        object.push(Element::new("polyline"));
    }
    for shape in object.elements_mut() {
        if is_path(shape) {
            shape.set("points", points_text(path));
        }
    }
}

/// The point of the level that the `x` and `y` of `object` stand for.
fn anchor_of(object: &Object, anchors: &Anchors) -> Point<World> {
    object.area.origin() + anchors.offset(object.tile, object.area.size())
}

/// The corners of `path`, in the form `x,y x,y`.
fn points_text(path: &[Point<World>]) -> String {
    let pairs: Vec<String> =
        path.iter().map(|corner| format!("{},{}", corner.x, corner.y)).collect();
    pairs.join(" ")
}
