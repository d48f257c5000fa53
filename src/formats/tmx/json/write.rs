//! From a tree of elements to Tiled's JSON.

use serde_json::value::RawValue;

use super::names::{
    DATA_KEYS, IMAGE_KEYS, LAYER_TYPES, LISTS, NUMBER_LISTS, PATH_KEYS, SHAPE_FLAGS,
    is_known_by_type, single_keys,
};
use super::value::{Json, Object, had_object, merged, source_text};
use super::write_properties::{
    add_properties, has_new_typed_property, types_by_name, values_by_name,
};
use crate::formats::error::Cause;
use crate::formats::xml::{Element, Node};
use crate::geom::{Grid, Rect};

/// From this version on, properties and tiles are lists.
const FIRST_VERSION_WITH_LISTS: f64 = 1.2;

/// The bytes of the whole file that the nameless element `file` stands for.
pub(crate) fn to_file(file: &Element) -> Result<Vec<u8>, Cause> {
    let root = file.elements().next().ok_or("it holds nothing")?;
    let version = source_text(root, "version").and_then(|raw| raw.get().parse::<f64>().ok());
    let writer = Writer { is_old: version.is_some_and(|number| number < FIRST_VERSION_WITH_LISTS) };
    let mut object = writer.object_of(root)?;
    if root.json_keys.is_none() {
        object.insert("type".to_owned(), Json::Text(root.name.clone()));
    }
    let mut bytes = serde_json::to_vec_pretty(&object)?;
    bytes.push(b'\n');
    Ok(bytes)
}

struct Writer {
    /// Whether the file is of before Tiled 1.2. What is added to it is then spelt as of that time.
    is_old: bool,
}

impl Writer {
    fn json_of(&self, element: &Element) -> Result<Json, Cause> {
        Ok(Json::Object(self.object_of(element)?))
    }

    fn list_of<'a>(&self, elements: impl Iterator<Item = &'a Element>) -> Result<Vec<Json>, Cause> {
        elements.map(|element| self.json_of(element)).collect()
    }

    fn object_of(&self, element: &Element) -> Result<Object, Cause> {
        let mut object = defaults_of(element);
        add_attributes(&mut object, element);
        add_properties(&mut object, element, self.is_old);
        for &key in single_keys(&element.name) {
            if let Some(child) = element.child(key) {
                object.insert(key.to_owned(), self.json_of(child)?);
            }
        }
        add_image(&mut object, element)?;
        self.add_lists(&mut object, element)?;
        match element.name.as_str() {
            "map" | "group" => {
                let is_layer = |child: &&Element| layer_type(child).is_some();
                let layers = self.list_of(element.elements().filter(is_layer))?;
                object.insert("layers".to_owned(), Json::List(layers));
            }
            "tileset" => self.add_tiles(&mut object, element)?,
            "layer" => add_cells(&mut object, element)?,
            "object" => add_shape(&mut object, element),
            "text" => _ = object.insert("text".to_owned(), Json::Text(element.text())),
            _ => {}
        }
        Ok(merged(element, object))
    }

    fn add_lists(&self, object: &mut Object, element: &Element) -> Result<(), Cause> {
        for list in LISTS.iter().filter(|list| list.owner == element.name) {
            let parent = match list.wrapper {
                Some(wrapper) => element.child(wrapper),
                None => Some(element),
            };
            let items =
                self.list_of(parent.into_iter().flat_map(|own| own.children_named(list.item)))?;
            if !items.is_empty() || matches!(list.key, "tilesets" | "objects") {
                object.insert(list.key.to_owned(), Json::List(items));
            }
        }
        Ok(())
    }

    fn add_tiles(&self, object: &mut Object, tileset: &Element) -> Result<(), Cause> {
        let had_old_properties = had_object(tileset, "tileproperties").is_some();
        if !had_object(tileset, "tiles").unwrap_or(had_old_properties || self.is_old) {
            let tiles = self.list_of(tileset.children_named("tile"))?;
            if !tiles.is_empty() {
                object.insert("tiles".to_owned(), Json::List(tiles));
            }
            return Ok(());
        }

        let needs_types = had_object(tileset, "tilepropertytypes").is_some()
            || tileset.children_named("tile").any(has_new_typed_property);
        let mut tiles = Object::new();
        let mut values = Object::new();
        let mut types = Object::new();
        for tile in tileset.children_named("tile") {
            let id = tile.get("id").unwrap_or_default().to_owned();
            let mut bare = tile.clone();
            bare.unset("id");
            bare.remove_children(|child| child.name == "properties");
            if tile.json_keys.is_some() || !bare.children.is_empty() {
                tiles.insert(id.clone(), self.json_of(&bare)?);
            }
            if tile.child("properties").is_some() {
                values.insert(id.clone(), values_by_name(tile));
                if needs_types {
                    types.insert(id, types_by_name(tile));
                }
            }
        }
        for (key, by_id) in
            [("tiles", tiles), ("tileproperties", values), ("tilepropertytypes", types)]
        {
            if !by_id.is_empty() {
                object.insert(key.to_owned(), Json::Object(by_id));
            }
        }
        Ok(())
    }
}

fn layer_type(element: &Element) -> Option<&'static str> {
    LAYER_TYPES.iter().find(|&&(_, name)| name == element.name).map(|&(kind, _)| kind)
}

/// The keys that XML leaves out and that readers of JSON expect, for an element that is new to JSON.
fn defaults_of(element: &Element) -> Object {
    let mut defaults = Vec::new();
    match element.name.as_str() {
        _ if element.json_keys.is_some() => {}
        "map" => defaults.push(("infinite", "0")),
        "tileset" if element.get("source").is_none() => {
            defaults.extend([("margin", "0"), ("spacing", "0")]);
        }
        // What an object of a template states overrides the template.
        "object" if element.get("template").is_none() => {
            defaults.extend([("name", ""), ("width", "0"), ("height", "0")]);
            defaults.extend([("rotation", "0"), ("visible", "1")]);
            if element.get("class").is_none() {
                defaults.push(("type", ""));
            }
        }
        _ => {
            if let Some(kind) = layer_type(element) {
                defaults.extend([("type", kind), ("name", ""), ("x", "0"), ("y", "0")]);
                defaults.extend([("opacity", "1"), ("visible", "1")]);
            }
            if element.name == "objectgroup" {
                defaults.push(("draworder", "topdown"));
            }
        }
    }
    defaults
        .into_iter()
        .map(|(key, text)| (key.to_owned(), Json::of_attribute(key, text)))
        .collect()
}

fn add_attributes(object: &mut Object, element: &Element) {
    for (name, text) in element.attributes() {
        let value = match name {
            "type" if is_known_by_type(&element.name) => continue,
            _ if NUMBER_LISTS.contains(&name) => number_list(text),
            _ => Json::of_attribute(name, text),
        };
        object.insert(name.to_owned(), value);
    }
}

/// The numbers of a tile's terrain or Wang ID. Before Tiled 1.5 the latter is hexadecimal, with a
/// digit for each number from the last.
fn number_list(text: &str) -> Json {
    if let Some(digits) = text.strip_prefix("0x")
        && let Ok(packed) = u32::from_str_radix(digits, 16)
    {
        let number = |place: u32| Json::number(&(packed >> (4 * place) & 0xf).to_string());
        return Json::List((0..8).map(number).collect());
    }
    let number = |part: &str| Json::number(if part.is_empty() { "-1" } else { part });
    Json::List(text.split(',').map(number).collect())
}

fn add_image(object: &mut Object, element: &Element) -> Result<(), Cause> {
    let Some(image) = element.child("image") else { return Ok(()) };
    if image.child("data").is_some() {
        return Err("JSON cannot hold a picture that is inside the map".into());
    }
    for (key, attribute) in IMAGE_KEYS {
        let value = match image.get(attribute) {
            None => continue,
            Some(digits) if attribute == "trans" && u32::from_str_radix(digits, 16).is_ok() => {
                Json::Text(format!("#{digits}"))
            }
            Some(text) => Json::of_attribute(key, text),
        };
        object.insert(key.to_owned(), value);
    }
    Ok(())
}

fn add_shape(object: &mut Object, element: &Element) {
    for shape in element.elements() {
        if SHAPE_FLAGS.contains(&shape.name.as_str()) {
            object.insert(shape.name.clone(), Json::Bool(true));
        } else if PATH_KEYS.contains(&shape.name.as_str()) {
            let pairs = shape.get("points").unwrap_or_default().split_whitespace();
            let corner = |(x, y)| {
                let entries =
                    [("x".to_owned(), Json::number(x)), ("y".to_owned(), Json::number(y))];
                Json::Object(entries.into())
            };
            let corners = pairs.filter_map(|pair| pair.split_once(',')).map(corner);
            object.insert(shape.name.clone(), Json::List(corners.collect()));
        }
    }
}

/// Adds the cells of a tile `layer`, whose `<data>` holds their text or chunks.
fn add_cells(object: &mut Object, layer: &Element) -> Result<(), Cause> {
    let Some(data) = layer.child("data") else { return Ok(()) };
    let is_base64 = data.get("encoding").is_some_and(|name| name.eq_ignore_ascii_case("base64"));
    if is_base64 {
        for key in DATA_KEYS {
            if let Some(text) = data.get(key) {
                object.insert(key.to_owned(), Json::Text(text.to_ascii_lowercase()));
            }
        }
    }
    if let Some(cells) = cells_of(data, is_base64)? {
        object.insert("data".to_owned(), cells);
        return Ok(());
    }

    let mut chunks = Vec::new();
    let mut bounds: Rect<Grid> = Rect::default();
    for chunk in data.children_named("chunk") {
        let mut own = Object::new();
        own.extend(cells_of(chunk, is_base64)?.map(|cells| ("data".to_owned(), cells)));
        add_attributes(&mut own, chunk);
        chunks.push(Json::Object(own));
        let (x, y) = (chunk.required_number("x")?, chunk.required_number("y")?);
        let (width, height) = (chunk.required_number("width")?, chunk.required_number("height")?);
        bounds = bounds.union(Rect::new(x, y, width, height));
    }
    object.insert("chunks".to_owned(), Json::List(chunks));
    let size = bounds.size().corner();
    for (key, number) in
        [("startx", bounds.left), ("starty", bounds.top), ("width", size.x), ("height", size.y)]
    {
        object.insert(key.to_owned(), Json::number(&number.to_string()));
    }
    Ok(())
}

/// The cells of a `<data>` or a `<chunk>`, if it holds their text.
fn cells_of(element: &Element, is_base64: bool) -> Result<Option<Json>, Cause> {
    let Some(Node::Raw(text)) = element.children.first() else { return Ok(None) };
    if is_base64 {
        return Ok(Some(Json::Text(text.trim().to_owned())));
    }
    Ok(Some(Json::Raw(RawValue::from_string(format!("[{text}]"))?)))
}
