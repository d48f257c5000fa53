//! Objects and their templates.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::anchors::Anchors;
use super::properties;
use super::tilesets::{Companions, resolve};
use crate::formats::Cause;
use crate::formats::xml::Element;
use crate::geom::{Point, Rect, Size, World};
use crate::level::{Object, Tile, Tileset};

const PATH_KINDS: [&str; 2] = ["polyline", "polygon"];

/// The `<object>` of each template that has been read, with its tile in the map's numbering.
pub(super) type Templates = HashMap<PathBuf, Element>;

/// Reads an object, and moves it by `shift`.
pub(super) fn read(
    element: &Element,
    shift: Point<World>,
    tileset: &Tileset,
    templates: &mut Templates,
    files: &mut Companions<'_>,
) -> Result<Object, Cause> {
    let path = element.get("template").map(|source| resolve(Path::new(""), source));
    if let Some(path) = path.as_ref().filter(|&path| !templates.contains_key(path)) {
        templates.insert(path.clone(), files.with_file(path, read_template)?);
    }
    let template = path.map(|path| &templates[&path]);
    // Whichever of the two has the attribute; the object's own comes first.
    let owner = |name: &str| template.filter(|_| element.get(name).is_none()).unwrap_or(element);
    let pixels = |name| Ok::<_, Cause>(owner(name).number(name)?.map_or(0, round));
    let text = |name| owner(name).get(name).unwrap_or_default().to_owned();

    let tile = Tile::from_gid(owner("gid").number("gid")?.unwrap_or(0));
    let natural = tileset.art(tile).map(|art| art.size()).unwrap_or_default();
    let side = |name, natural| {
        Ok::<_, Cause>(pixels(name)?.try_into().ok().filter(|&side| side > 0).unwrap_or(natural))
    };
    let size = Size::new(side("width", natural.width)?, side("height", natural.height)?);
    let of_tile = tile.number().and_then(|number| files.tile_defaults.get(&number));
    let class = [element]
        .into_iter()
        .chain(template)
        .find_map(|owner| owner.get("class").or(owner.get("type")));
    let class =
        class.filter(|class| !class.is_empty()).or(of_tile.map(|(class, _)| class.as_str()));
    let corner = Point::new(pixels("x")?, pixels("y")?) + shift - files.anchors.of(tile, size);
    let mut object = Object::new(class.unwrap_or_default(), Rect::at(corner, size));
    (object.id, object.name, object.tile) =
        (element.number("id")?.unwrap_or(0), text("name"), tile);

    let mut shapes = [element].into_iter().chain(template).flat_map(Element::elements);
    if let Some(shape) = shapes.find(|child| PATH_KINDS.contains(&child.name.as_str())) {
        let corner = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            Some(Point::new(round(x.parse().ok()?), round(y.parse().ok()?)))
        };
        let corners = shape
            .get("points")
            .unwrap_or_default()
            .split_whitespace()
            .map(corner)
            .collect::<Option<_>>();
        object.path = corners.ok_or_else(|| {
            format!("the points of object {} are not pairs of numbers", object.id)
        })?;
    }
    let (own, of_template) = (properties::read(element), template.map(properties::read));
    let lists = [&own].into_iter().chain(&of_template).chain(of_tile.map(|(_, listed)| listed));
    let mut seen = HashSet::new();
    let nearest = lists
        .flat_map(|list| list.iter())
        .filter(|(name, _)| seen.insert(name.to_ascii_lowercase()));
    object.properties = nearest.map(|(name, value)| (name.to_owned(), value.clone())).collect();
    Ok(object)
}

fn read_template(
    files: &mut Companions<'_>,
    xml: &Element,
    folder: &Path,
) -> Result<Element, Cause> {
    let root = xml.root("template")?;
    let mut object = root.child("object").ok_or("it holds no <object>")?.clone();
    if object.get("template").is_some() {
        return Err("a template cannot be made from another one".into());
    }
    if let (Some(gid), Some(tileset)) = (object.number::<u32>("gid")?, root.child("tileset")) {
        let path = path_clean::clean(resolve(folder, tileset.get("source").unwrap_or_default()));
        // A tileset that the map does not list gets a number with no art, so that it is still a tile object.
        let first = files.first_gids.get(&path).copied().unwrap_or(crate::level::MAX_TILES + 1);
        object.set("gid", gid.wrapping_sub(tileset.require("firstgid")?).wrapping_add(first));
    }
    Ok(object)
}

/// Halves go up, as they do in Tiled's pictures.
pub(super) fn round(pixels: f64) -> i32 {
    (pixels + 0.5).floor() as i32
}

/// The element for an object that has been moved by `shift`.
pub(super) fn write(object: &Object, shift: Point<World>, anchors: &Anchors) -> Element {
    let (area, at) = (object.area, place(object, anchors) - shift);
    let shape = match (&object.path[..], area.size()) {
        ([_, ..], _) => Some(Element::new(PATH_KINDS[0]).with("points", points(object))),
        (_, size) => (size == Size::default()).then(|| Element::new("point")),
    };
    Element::new("object")
        .with("id", object.id)
        .with_unless("name", object.name.as_str(), "")
        .with_unless("type", object.class.as_str(), "")
        .with_unless("gid", object.tile.gid(), 0)
        .with("x", at.x)
        .with("y", at.y)
        .with_unless("width", area.size().width, 0)
        .with_unless("height", area.size().height, 0)
        .with_children(properties::write(&object.properties).into_iter().chain(shape))
}

/// Changes a layer that was read with the objects `old`, moved by `shift`, to hold the `new` ones.
pub(super) fn update_all(
    layer: &mut Element,
    old: &[Object],
    new: &[Object],
    shift: Point<World>,
    anchors: &Anchors,
) -> Result<(), Cause> {
    let is_kept = old.len() == new.len() && old.iter().zip(new).all(|(old, new)| old.id == new.id);
    if is_kept {
        let elements = layer.elements_mut().filter(|child| child.name == "object");
        return elements
            .zip(old)
            .zip(new)
            .try_for_each(|((element, old), new)| update(element, old, new, anchors));
    }
    let mut known: HashMap<_, _> = layer
        .all("object")
        .zip(old)
        .map(|(element, old)| (old.id, (element.clone(), old)))
        .collect();
    layer.remove(|child| child.name == "object");
    for object in new {
        layer.push(match known.remove(&object.id) {
            Some((mut element, old)) => update(&mut element, old, object, anchors)
                .map(|()| element.with("id", object.id))?,
            None => write(object, shift, anchors),
        });
    }
    Ok(())
}

/// Changes the element that was read as `old` into `new`. Its fractions of a pixel stay.
fn update(
    element: &mut Element,
    old: &Object,
    new: &Object,
    anchors: &Anchors,
) -> Result<(), Cause> {
    let moved = place(new, anchors) - place(old, anchors);
    for (name, distance) in
        [("x", moved.x), ("y", moved.y)].into_iter().filter(|&(_, distance)| distance != 0)
    {
        let place = element.number(name)?.unwrap_or(0.0) + f64::from(distance);
        element.set(name, (place * 1e6).round() / 1e6);
    }
    if new.area.size() != old.area.size() {
        element.remove(|shape| shape.name == "point");
        element.set("width", new.area.size().width);
        element.set("height", new.area.size().height);
    }
    if new.name != old.name {
        element.set("name", &new.name);
    }
    if new.class != old.class {
        element.set(if element.get("class").is_some() { "class" } else { "type" }, &new.class);
    }
    if new.tile != old.tile {
        element.set("gid", new.tile.gid());
    }
    properties::update(element, &old.properties, &new.properties);
    if new.path != old.path {
        if !element.elements().any(|child| PATH_KINDS.contains(&child.name.as_str())) {
            element.push(Element::new(PATH_KINDS[0]));
        }
        let shapes =
            element.elements_mut().filter(|child| PATH_KINDS.contains(&child.name.as_str()));
        shapes.for_each(|shape| shape.set("points", points(new)));
    }
    Ok(())
}

fn place(object: &Object, anchors: &Anchors) -> Point<World> {
    object.area.origin() + anchors.of(object.tile, object.area.size())
}

fn points(object: &Object) -> String {
    object
        .path
        .iter()
        .map(|corner| format!("{},{}", corner.x, corner.y))
        .collect::<Vec<_>>()
        .join(" ")
}
