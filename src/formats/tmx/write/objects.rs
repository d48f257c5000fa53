//! Writing the objects of a Tiled map: the XML of a new one, and the changes to one that was read.

use std::collections::HashMap;

use crate::formats::error::Cause;
use crate::formats::tmx::anchors::Anchors;
use crate::formats::tmx::elements::is_path;
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::{Point, Size, World};
use crate::level::{Object, ObjectForm};

/// A moved coordinate is rounded to this many parts of a pixel, to hide the error of the addition.
const PARTS_OF_A_PIXEL: f64 = 1e6;
/// The names of the elements that give an object its shape.
const SHAPES: [&str; 5] = ["point", "ellipse", "polygon", "polyline", "text"];

/// The element for an object that has none yet. Reading it will move it by `shift`.
pub(super) fn new_object(object: &Object, shift: Point<World>, anchors: &Anchors) -> Element {
    let mut anchor = anchor_of(object, anchors);
    if object.rotation != 0.0 {
        // The object may have come from a map in which it turned about another point.
        anchor = object.turn().apply(anchor.into()).rounded();
    }
    let size = object.area.size();
    let mut element = Element::new("object")
        .with("id", object.id)
        .with_unless("name", object.name.as_str(), "")
        .with_unless("type", object.class.as_str(), "")
        .with_unless("gid", object.tile.gid(), 0)
        .with("x", (anchor - shift).x)
        .with("y", (anchor - shift).y)
        .with_unless("width", size.width, 0)
        .with_unless("height", size.height, 0)
        .with_unless("rotation", object.rotation, 0.0)
        .with_unless("visible", u8::from(object.visible), 1);
    properties::append(&mut element, &object.properties);
    add_shape(&mut element, object);
    element
}

fn add_shape(element: &mut Element, object: &Object) {
    let with_path = |name| Element::new(name).with("points", points_text(&object.path));
    element.push(match object.form {
        ObjectForm::Polygon => with_path("polygon"),
        _ if !object.path.is_empty() => with_path("polyline"),
        ObjectForm::Ellipse => Element::new("ellipse"),
        ObjectForm::Text => Element::new("text"),
        ObjectForm::Plain if object.area.size() == Size::default() => Element::new("point"),
        ObjectForm::Plain => return,
    });
}

/// An object as it was read.
pub(super) struct OldObject<'a> {
    pub(super) object: &'a Object,
    pub(super) element: Element,
    /// How far reading moved the object.
    pub(super) shift: Point<World>,
}

/// The objects that a map was read with, by their lineage. An object that is still there and each
/// copy of it are written from its element, so they keep what we do not understand.
pub(super) type OldObjects<'a> = HashMap<u64, OldObject<'a>>;

/// Changes a `layer` that was read with the `old` objects to hold the `new` ones. Reading will move
/// its objects by `shift`.
pub(super) fn update_objects(
    layer: &mut Element,
    old: &[Object],
    new: &[Object],
    shift: Point<World>,
    anchors: &Anchors,
    all_old: &OldObjects<'_>,
) -> Result<(), Cause> {
    let id_of = |object: &Object| object.id;
    let has_same_objects = old.iter().map(id_of).eq(new.iter().map(id_of));
    if has_same_objects {
        // Each element stays where it is, and so does any comment between them.
        let elements = layer.elements_mut().filter(|child| child.name == "object");
        for (element, index) in elements.zip(0..new.len()) {
            update_object(element, &old[index], &new[index], Point::ZERO, anchors)?;
        }
        return Ok(());
    }

    let lineage_by_id: HashMap<_, _> =
        old.iter().map(|object| (object.id, object.as_read.0.lineage)).collect();
    layer.remove_children(|child| child.name == "object");
    for object in new {
        let own = all_old.get(&object.as_read.0.lineage);
        if let Some(old) = own.or_else(|| all_old.get(lineage_by_id.get(&object.id)?)) {
            let mut element = old.element.clone();
            update_object(&mut element, old.object, object, old.shift - shift, anchors)?;
            // The element may be a copy's, or have had no ID, or one that reading had to replace.
            layer.push(element.with("id", object.id));
        } else {
            layer.push(new_object(object, shift, anchors));
        }
    }
    Ok(())
}

/// Changes the `element` that was read as `old` so that it reads as `new`. It is moved by
/// `between_layers` as well, for a layer that has another offset than its own had.
fn update_object(
    element: &mut Element,
    old: &Object,
    new: &Object,
    between_layers: Point<World>,
    anchors: &Anchors,
) -> Result<(), Cause> {
    let moved = anchor_of(new, anchors) - anchor_of(old, anchors) + between_layers;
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
    if new.rotation != old.rotation {
        element.set("rotation", new.rotation);
    }
    if new.visible != old.visible {
        element.set("visible", u8::from(new.visible));
    }
    properties::update(element, &old.properties, &new.properties);
    let lacks_own_path = new.path != old.path && !element.elements().any(is_path);
    if new.form != old.form || lacks_own_path {
        element.remove_children(|child| SHAPES.contains(&child.name.as_str()));
        add_shape(element, new);
    } else if new.path != old.path {
        for shape in element.elements_mut().filter(|child| is_path(child)) {
            shape.set("points", points_text(&new.path));
        }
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
