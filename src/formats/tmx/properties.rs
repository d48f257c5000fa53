//! Custom properties, colours, and tile attributes as properties.

use std::mem::discriminant;

use crate::formats::Cause;
use crate::formats::xml::{Element, Node};
use crate::level::{Attributes, Properties, Value};
use crate::raster::Color;

/// Short for all four solid sides.
const SOLID: &str = "solid";
/// The top four bits of a tile's byte in an ATT file.
const SPARE_BITS: &str = "att-spare-bits";

/// The properties of `owner`. A value that is not of its stated type is read as text.
pub(super) fn read(owner: &Element) -> Properties {
    let property = |property: &Element| {
        let text = property.get("value").map_or_else(|| property.text(), str::to_owned);
        let typed = match property.get("type") {
            Some("bool") => property.switch("value").map(Value::Bool),
            Some("int" | "object") => text.trim().parse().ok().map(Value::Int),
            Some("float") => text.trim().parse().ok().map(Value::Float),
            _ => None,
        };
        Some((property.get("name")?.to_owned(), typed.unwrap_or(Value::Text(text))))
    };
    owner.all("properties").flat_map(|list| list.all("property")).filter_map(property).collect()
}

/// Their element, unless there are none.
pub(super) fn write(properties: &Properties) -> Option<Element> {
    let list = Element::new("properties")
        .with_children(properties.iter().map(|(name, value)| write_one(name, value)));
    Some(list).filter(|list| !list.children.is_empty())
}

fn write_one(name: &str, value: &Value) -> Element {
    let kind = match value {
        Value::Bool(_) => "bool",
        Value::Int(_) => "int",
        Value::Float(_) => "float",
        Value::Text(_) => "string",
    };
    Element::new("property")
        .with("name", name)
        .with_unless("type", kind, "string")
        .with("value", value)
}

/// Changes the properties of `owner` from `old` to `new`. Those that are the same keep their XML.
pub(super) fn update(owner: &mut Element, old: &Properties, new: &Properties) {
    if old == new {
        return;
    }
    if owner.child("properties").is_none() {
        owner.children.insert(0, Node::Element(Element::new("properties")));
    }
    let list = owner.child_mut("properties").expect("it was just made");
    list.remove(|own| own.get("name").is_some_and(|name| new.get(name).is_none()));
    for (name, value) in new.iter().filter(|&(name, _)| old.get(name) != new.get(name)) {
        let is_named =
            |own: &&mut Element| own.get("name").is_some_and(|own| own.eq_ignore_ascii_case(name));
        let own = list.elements_mut().find(is_named);
        match own {
            // Types that we do not know, such as a colour or a file, are read as one that we do.
            Some(own) if old.get(name).map(discriminant) == Some(discriminant(value)) => {
                own.children.clear();
                own.set("value", value);
            }
            Some(own) => *own = write_one(name, value),
            None => list.push(write_one(name, value)),
        }
    }
    owner.remove(|list| list.name == "properties" && list.children.is_empty());
}

/// `properties`, with those that state attributes replaced.
pub(super) fn with_attributes(properties: &Properties, attributes: Attributes) -> Properties {
    let mut changed = properties.clone();
    for name in Attributes::NAMED.map(|(name, _)| name).into_iter().chain([SOLID, SPARE_BITS]) {
        changed.remove(name);
        changed.remove(&name.replace('-', "_"));
    }
    of_attributes(attributes).iter().for_each(|(name, value)| changed.set(name, value.clone()));
    changed
}

/// Whether a property is on. Old maps have no types, so text counts too.
pub(super) fn is_on(value: &Value) -> bool {
    ["true", "1", "yes"].iter().any(|on| value.to_string().trim().eq_ignore_ascii_case(on))
}

pub(super) fn to_attributes(properties: &Properties) -> Attributes {
    let spare = if let Some(&Value::Int(bits)) = properties.get(SPARE_BITS) {
        (bits as u8) << 4
    } else {
        0
    };
    // A side that is named overrides the short form.
    [(SOLID, Attributes::SOLID)].iter().chain(&Attributes::NAMED).fold(
        Attributes::from_byte(spare),
        |all, &(name, flag)| {
            let value = properties.get(name).or_else(|| properties.get(&name.replace('-', "_")));
            value.map_or(all, |value| all.with(flag, is_on(value)))
        },
    )
}

pub(super) fn of_attributes(attributes: Attributes) -> Properties {
    let flags = Attributes::NAMED.iter().filter(|&&(_, flag)| attributes.contains(flag));
    let spare = Some(attributes.to_byte() >> 4)
        .filter(|&bits| bits != 0)
        .map(|bits| (SPARE_BITS.into(), Value::Int(bits.into())));
    flags.map(|&(name, _)| (name.into(), Value::Bool(true))).chain(spare).collect()
}

/// An attribute of the form `#RRGGBB` or `#AARRGGBB`, if it is there.
pub(super) fn color(element: &Element, name: &str) -> Result<Option<Color>, Cause> {
    let Some(text) = element.get(name).map(str::trim).filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let digits = text.trim_start_matches('#');
    match (u32::from_str_radix(digits, 16).map(u32::to_be_bytes), digits.len()) {
        (Ok([_, red, green, blue]), 6) => Ok(Some(Color::rgb(red, green, blue))),
        (Ok([alpha, red, green, blue]), 8) => Ok(Some(Color::rgba(red, green, blue, alpha))),
        _ => {
            Err(format!("<{}> has {name}={text:.40?}, which is not a colour", element.name).into())
        }
    }
}

/// `#RRGGBB`.
pub(super) fn hex(color: Color) -> String {
    let [red, green, blue, _] = color.to_rgba();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
