//! Writing custom properties as Tiled's JSON, in its new spelling or in that of before Tiled 1.2.

use super::read_properties::value_text;
use super::value::{Json, Object, had_object, merged, source_text};
use crate::formats::xml::Element;

/// Adds the properties of `owner` to its `object`. If it was read with none, `is_old` chooses the
/// spelling.
pub(super) fn add_properties(object: &mut Object, owner: &Element, is_old: bool) {
    if properties_of(owner).next().is_none() {
        return;
    }
    if !had_object(owner, "properties").unwrap_or(is_old) {
        let list = properties_of(owner).map(list_item).collect();
        object.insert("properties".to_owned(), Json::List(list));
        return;
    }
    object.insert("properties".to_owned(), values_by_name(owner));
    if had_object(owner, "propertytypes").is_some() || has_new_typed_property(owner) {
        object.insert("propertytypes".to_owned(), types_by_name(owner));
    }
}

pub(super) fn values_by_name(owner: &Element) -> Json {
    Json::Object(properties_of(owner).map(|own| (name_of(own), value_of(own))).collect())
}

pub(super) fn types_by_name(owner: &Element) -> Json {
    let entry = |own| (name_of(own), Json::Text(type_of(own).to_owned()));
    Json::Object(properties_of(owner).map(entry).collect())
}

/// Whether `owner` has gained a property that is not text, so that types must be written.
pub(super) fn has_new_typed_property(owner: &Element) -> bool {
    properties_of(owner).any(|own| own.json_keys.is_none() && type_of(own) != "string")
}

fn properties_of(owner: &Element) -> impl Iterator<Item = &Element> {
    owner.children_named("properties").flat_map(|list| list.children_named("property"))
}

fn list_item(property: &Element) -> Json {
    let mut object = Object::new();
    if property.name == "property" {
        object.insert("name".to_owned(), Json::Text(name_of(property)));
    }
    object.insert("type".to_owned(), Json::Text(type_of(property).to_owned()));
    if let Some(custom_type) = property.get("propertytype") {
        object.insert("propertytype".to_owned(), Json::Text(custom_type.to_owned()));
    }
    object.insert("value".to_owned(), value_of(property));
    Json::Object(merged(property, object))
}

fn value_of(property: &Element) -> Json {
    let stated = property.get("value");
    if let Some(raw) = source_text(property, "value")
        && value_text(raw).as_deref() == stated
    {
        return Json::Raw(raw.to_owned());
    }
    let text = stated.map_or_else(|| property.text(), str::to_owned);
    match type_of(property) {
        "bool" => Json::Bool(property.boolean("value").unwrap_or(false)),
        "int" | "float" | "object" => Json::number(&text),
        "class" if stated.is_none() => values_by_name(property),
        "list" if stated.is_none() => {
            Json::List(property.children_named("item").map(list_item).collect())
        }
        _ => Json::Text(text),
    }
}

fn name_of(property: &Element) -> String {
    property.get("name").unwrap_or_default().to_owned()
}

fn type_of(property: &Element) -> &str {
    property.get("type").unwrap_or("string")
}
