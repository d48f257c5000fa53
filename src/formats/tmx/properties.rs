//! The custom properties that a Tiled map, a layer, a tile or an object has in its `<properties>`.

use std::mem::discriminant;

use crate::formats::xml::{Element, Node};
use crate::level::{Properties, Value};

/// The properties of `owner`. A value that is not of its stated type is read as text.
pub(super) fn read(owner: &Element) -> Properties {
    let mut entries = Vec::new();
    for list in owner.children_named("properties") {
        for property in list.children_named("property") {
            if let Some(name) = property.get("name") {
                entries.push((name.to_owned(), read_value(property)));
            }
        }
    }
    Properties::from_iter(entries)
}

fn read_value(property: &Element) -> Value {
    // Tiled puts a value of several lines inside the element.
    let text = match property.get("value") {
        Some(value) => value.to_owned(),
        None => property.text(),
    };
    let typed = match property.get("type") {
        Some("bool") => property.boolean("value").map(Value::Bool),
        Some("int" | "object") => text.trim().parse().ok().map(Value::Int),
        Some("float") => text.trim().parse().ok().map(Value::Float),
        _ => None,
    };
    typed.unwrap_or(Value::Text(text))
}

/// Adds a `<properties>` after the other children of a new `owner`, unless it would be empty.
pub(super) fn append(owner: &mut Element, properties: &Properties) {
    let mut list = Element::new("properties");
    for (name, value) in properties.iter() {
        list.push(new_property(name, value));
    }
    if !list.children.is_empty() {
        owner.push(list);
    }
}

fn new_property(name: &str, value: &Value) -> Element {
    let type_name = match value {
        Value::Bool(_) => "bool",
        Value::Int(_) => "int",
        Value::Float(_) => "float",
        Value::Text(_) => "string",
    };
    Element::new("property")
        .with("name", name)
        .with_unless("type", type_name, "string")
        .with("value", value)
}

/// Changes the properties of `owner` from `old` to `new`. Each that is the same keeps its XML.
pub(super) fn update(owner: &mut Element, old: &Properties, new: &Properties) {
    if old == new {
        return;
    }
    if owner.child("properties").is_none() {
        owner.children.insert(0, Node::Element(Element::new("properties")));
    }
    if let Some(list) = owner.child_mut("properties") {
        update_list(list, old, new);
    }
    owner.remove_children(|child| child.name == "properties" && child.children.is_empty());
}

fn update_list(list: &mut Element, old: &Properties, new: &Properties) {
    list.remove_children(|property| {
        property.get("name").is_some_and(|name| new.get(name).is_none())
    });
    for (name, value) in new.iter() {
        let old_value = old.get(name);
        if old_value == new.get(name) {
            continue;
        }
        let Some(property) = list.elements_mut().find(|property| is_named(property, name)) else {
            list.push(new_property(name, value));
            continue;
        };
        let keeps_type = old_value.map(discriminant) == Some(discriminant(value));
        if keeps_type {
            // The element stays, since its type may be one that we read as another, such as a
            // colour.
            property.children.clear();
            property.set("value", value);
        } else {
            *property = new_property(name, value);
        }
    }
}

fn is_named(property: &Element, wanted: &str) -> bool {
    property.get("name").is_some_and(|name| name.eq_ignore_ascii_case(wanted))
}
