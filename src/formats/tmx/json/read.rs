//! From Tiled's JSON to the tree of elements that its XML would give.

use std::collections::BTreeMap;
use std::fmt::Write;

use quick_xml::escape::escape;
use serde_json::value::RawValue;

use super::fields::{Fields, attribute_text, is_object, items};
use super::names::{
    DATA_KEYS, IMAGE_KEYS, LAYER_TYPES, LISTS, NUMBER_LISTS, PATH_KEYS, SHAPE_FLAGS,
    is_known_by_type, single_keys,
};
use super::read_properties::{properties_of_object, take_properties};
use crate::formats::error::Cause;
use crate::formats::xml::{Element, Node};

/// Parses `text` into a nameless element that holds the root, which must be of the kind `root`.
pub(crate) fn parse(text: &str, root: &str) -> Result<Element, Cause> {
    let fields = Fields::of_file(text)?;
    let needed_key = match root {
        "map" => "layers",
        "template" => "object",
        _ => "tilewidth",
    };
    match fields.text("type") {
        Some(kind) if kind != root => {
            return Err(format!("it holds a {kind:.40}, not a {root}").into());
        }
        None if fields.get(needed_key).is_none() => {
            return Err(format!("it is JSON, but not a Tiled {root}").into());
        }
        _ => {}
    }
    let mut file = Element::default();
    file.push(element_of(root, fields)?);
    Ok(file)
}

/// The element called `name` for an object. Its children come in the order that Tiled reads XML in.
fn element_of(name: &str, mut fields: Fields<'_>) -> Result<Element, Cause> {
    let mut element = Element::new(name);
    if let Some(properties) = take_properties(&mut fields)? {
        element.push(properties);
    }
    for &key in single_keys(name) {
        if let Some(child) = fields.take_object(key)? {
            element.push(element_of(key, child)?);
        }
    }
    add_image(&mut element, &fields);
    if name == "tileset" {
        add_tiles(&mut element, &mut fields)?;
    }
    add_lists(&mut element, &mut fields)?;
    match name {
        "map" | "group" => add_layers(&mut element, &mut fields)?,
        "layer" => element.push(data_of(&mut fields)?),
        "object" => add_shape(&mut element, &mut fields)?,
        "text" => element.children.extend(fields.text("text").map(Node::Text)),
        _ => {}
    }
    add_attributes(&mut element, &fields)?;
    fields.leave_in(&mut element);
    Ok(element)
}

fn add_attributes(element: &mut Element, fields: &Fields<'_>) -> Result<(), Cause> {
    for (key, raw) in fields.iter() {
        if NUMBER_LISTS.contains(&key) && raw.get().starts_with('[') {
            // XML leaves out the terrain of a corner that has none.
            let numbers = items(key, raw)?.into_iter().map(RawValue::get);
            let texts: Vec<_> = numbers.map(|text| if text == "-1" { "" } else { text }).collect();
            element.add(key, texts.join(","));
        } else if is_attribute(&element.name, key)
            && let Some(text) = attribute_text(raw)
        {
            element.add(key, text);
        }
    }
    Ok(())
}

fn is_attribute(element: &str, key: &str) -> bool {
    let is_xml_name = key.starts_with(|first: char| first.is_ascii_alphabetic())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter));
    let is_elsewhere = match element {
        _ if key == "type" => is_known_by_type(element),
        "layer" => DATA_KEYS.contains(&key) || ["startx", "starty"].contains(&key),
        "object" => SHAPE_FLAGS.contains(&key),
        "text" => key == "text",
        _ => IMAGE_KEYS.iter().any(|&(image_key, _)| image_key == key),
    };
    is_xml_name && !is_elsewhere
}

fn add_image(element: &mut Element, fields: &Fields<'_>) {
    let has_picture = matches!(element.name.as_str(), "tileset" | "tile" | "imagelayer");
    if has_picture && fields.text("image").is_some_and(|link| !link.is_empty()) {
        let mut image = Element::new("image");
        for (key, attribute) in IMAGE_KEYS {
            if let Some(text) = fields.text(key) {
                image.add(attribute, text);
            }
        }
        element.push(image);
    }
}

fn add_lists(element: &mut Element, fields: &mut Fields<'_>) -> Result<(), Cause> {
    for list in &LISTS {
        if list.owner != element.name {
            continue;
        }
        let mut wrapper = Element::new(list.wrapper.unwrap_or_default());
        fields.take_each(list.key, |item| {
            wrapper.push(element_of(list.item, item)?);
            Ok(())
        })?;
        if list.wrapper.is_none() {
            element.children.append(&mut wrapper.children);
        } else if !wrapper.children.is_empty() {
            element.push(wrapper);
        }
    }
    Ok(())
}

fn add_layers(parent: &mut Element, fields: &mut Fields<'_>) -> Result<(), Cause> {
    fields.take_each("layers", |layer| {
        let kind = layer.text("type").unwrap_or_default();
        let Some(&(_, name)) = LAYER_TYPES.iter().find(|&&(known, _)| known == kind) else {
            return Err(format!("we do not know the type of layer {kind:.40?}").into());
        };
        parent.push(element_of(name, layer)?);
        Ok(())
    })
}

/// Adds a tileset's tiles. Before Tiled 1.2 they are an object by ID, and their properties another.
fn add_tiles(tileset: &mut Element, fields: &mut Fields<'_>) -> Result<(), Cause> {
    let mut by_id = BTreeMap::new();
    let id_of =
        |key: &str| key.parse::<u32>().map_err(|_| format!("{key:.40?} is not a tile's ID"));
    if !fields.get("tiles").is_some_and(is_object) {
        fields.take_each("tiles", |tile| {
            tileset.push(element_of("tile", tile)?);
            Ok(())
        })?;
    } else if let Some(tiles) = fields.take_object("tiles")? {
        for (key, tile) in tiles.iter() {
            by_id.insert(id_of(key)?, element_of("tile", tiles.child(key, tile)?)?);
        }
    }

    let all_types = fields.take_object("tilepropertytypes")?.unwrap_or_else(|| fields.empty());
    if let Some(all_values) = fields.take_object("tileproperties")? {
        for (key, values) in all_values.iter() {
            let types = all_types.get(key).map(|types| all_types.child(key, types)).transpose()?;
            let properties = properties_of_object(&all_values.child(key, values)?, types.as_ref())?;
            let tile = by_id.entry(id_of(key)?).or_insert_with(|| Element::new("tile"));
            tile.children.insert(0, Node::Element(properties));
        }
    }
    for (id, tile) in by_id {
        tileset.push(tile.with("id", id));
    }
    Ok(())
}

fn add_shape(object: &mut Element, fields: &mut Fields<'_>) -> Result<(), Cause> {
    for name in SHAPE_FLAGS {
        if fields.text(name).is_some_and(|flag| flag == "1") {
            object.push(Element::new(name));
        }
    }
    for name in PATH_KEYS {
        let mut pairs = Vec::new();
        fields.take_each(name, |corner| {
            let [x, y] = ["x", "y"].map(|key| corner.text(key).unwrap_or_else(|| "0".to_owned()));
            pairs.push(format!("{x},{y}"));
            Ok(())
        })?;
        if !pairs.is_empty() {
            object.push(Element::new(name).with("points", pairs.join(" ")));
        }
    }
    Ok(())
}

/// The `<data>` of a tile layer. It holds the markup that the same cells have in XML.
fn data_of(layer: &mut Fields<'_>) -> Result<Element, Cause> {
    let encoding = layer.text("encoding").filter(|name| !name.is_empty());
    let mut data = Element::new("data").with("encoding", encoding.as_deref().unwrap_or("csv"));
    if let Some(compression) = layer.text("compression") {
        data.set("compression", compression);
    }
    let mut markup = cells_markup(layer)?;
    layer.take_each("chunks", |mut chunk| {
        markup.push_str("<chunk");
        for name in ["x", "y", "width", "height"] {
            write!(markup, r#" {name}="{}""#, escape(chunk.text(name).unwrap_or_default()))?;
        }
        write!(markup, ">{}</chunk>", cells_markup(&mut chunk)?)?;
        Ok(())
    })?;
    data.children.push(Node::Raw(markup));
    Ok(data)
}

/// Takes the cells of a layer or a chunk: a list of numbers, which is CSV, or base64 text.
fn cells_markup(owner: &mut Fields<'_>) -> Result<String, Cause> {
    let Some(raw) = owner.take("data") else { return Ok(String::new()) };
    let markup = match raw.get().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(numbers) => numbers.to_owned(),
        None => attribute_text(raw).ok_or("a layer's data is neither a list nor text")?,
    };
    if markup.contains(['<', '&']) {
        return Err("a layer's data is damaged".into());
    }
    Ok(markup)
}
