//! The form for an object's name, place, size and properties.

use std::ops::RangeInclusive;

use modex::geom::Rect;
use modex::level::{MAX_SIDE, MAX_TILE_SIDE, Object, Value};
use modex::ui::{Panel, Row};

use super::decision::Decision;
use super::dialog::Dialog;
use super::rows::{RowId, field, form_buttons};
use crate::editor::document::Attempt;
use crate::editor::document::objects::ObjectPlace;
use crate::editor::edition::{Edition, Novelty};
use crate::project::{ObjectClasses, Property};

/// The side of the largest level, in pixels.
const MAX_SIDE_PIXELS: u32 = MAX_SIDE * MAX_TILE_SIDE;
const COORDINATES: RangeInclusive<i32> = -(MAX_SIDE_PIXELS as i32)..=MAX_SIDE_PIXELS as i32;

const NEW_NAME: &str = "New property";
const NEW_VALUE: &str = "  its value";

/// A property that the form has a row for.
struct PropertyRow {
    name: String,
    /// The object's own value, or else its class's usual one.
    value: Value,
    /// The class's description of the property. One that was added in Tiled may have none.
    known: Option<Property>,
}

pub fn object(
    place: ObjectPlace,
    object: &Object,
    classes: &ObjectClasses,
    edition: Edition,
) -> Dialog {
    let is_full = edition.has(Novelty::FullObjectForm);
    let class_name = if object.class.is_empty() { "object" } else { &object.class };
    let in_pixels = |label: &'static str, value: i64| {
        let unit = if is_full { " (px)" } else { "" };
        Row::field(&format!("{label}{unit}"), value, RowId::Field(label))
    };
    let mut panel = Panel::new(&format!("{class_name:.20} {}", object.id))
        .row(field("Name", &object.name))
        .row(in_pixels("X", object.area.left.into()))
        .row(in_pixels("Y", object.area.top.into()))
        .row(in_pixels("Box width", object.area.size().width.into()))
        .row(in_pixels("Box height", object.area.size().height.into()));

    let first_property = panel.rows().len();
    let properties = property_rows(object, classes, is_full);
    for (number, PropertyRow { name, value, known }) in properties.iter().enumerate() {
        let id = RowId::Property(number);
        panel = panel.row(match known {
            Some(Property::Choice(choice)) => {
                Row::options(name, &choice.values, choice.of(object).unwrap_or(choice.usual), id)
            }
            Some(property) if is_full => Row::field(&property.label(), value, id),
            _ => Row::field(name, value, id),
        });
    }
    if is_full {
        panel = panel.row(field(NEW_NAME, "")).row(field(NEW_VALUE, ""));
    }
    // The place and the size can be dragged, so the form is mostly opened for a property.
    if !properties.is_empty() {
        panel = panel.with_selected(first_property);
    }

    let original = object.clone();
    Dialog::form(panel.with_rows(form_buttons("Change")), move |form| {
        let mut changed = read_object(form, original.clone(), &properties, is_full)?;
        add_new_property(form, &mut changed)?;
        Ok(Decision::ReplaceObject(place, Box::new(changed)))
    })
}

/// The properties of the object's class, and then any others that it has.
fn property_rows(
    object: &Object,
    classes: &ObjectClasses,
    with_optional: bool,
) -> Vec<PropertyRow> {
    let of_class = classes.variant_of(object).map_or(&[][..], |variant| &variant.properties);
    let of_class: Vec<_> =
        of_class.iter().filter(|property| with_optional || !property.is_optional()).collect();
    let mut rows = Vec::new();
    for &property in &of_class {
        let value = match property {
            // The row cannot show a word that is not in its list, and that must not count as a change.
            Property::Choice(choice) if choice.of(object).is_none() => property.usual(),
            _ => {
                object.properties.get(property.name()).cloned().unwrap_or_else(|| property.usual())
            }
        };
        rows.push(PropertyRow {
            name: property.name().to_owned(),
            value,
            known: Some(property.clone()),
        });
    }
    for (name, value) in object.properties.iter() {
        if !of_class.iter().any(|property| property.name().eq_ignore_ascii_case(name)) {
            rows.push(PropertyRow { name: name.to_owned(), value: value.clone(), known: None });
        }
    }
    rows
}

/// Adds the property that the last two fields give, if they do. Its type is the first that its value fits.
fn add_new_property(form: &Panel<RowId>, object: &mut Object) -> Attempt {
    let name = form.value(RowId::Field(NEW_NAME)).trim();
    let text = form.value(RowId::Field(NEW_VALUE));
    if name.is_empty() {
        return if text.is_empty() { Ok(()) } else { Err("The new property needs a name".into()) };
    }
    let typed = [Value::Bool(false), Value::Int(0), Value::Float(0.0)]
        .iter()
        .find_map(|like| parse_like(like, text).ok());
    object.properties.set(name, typed.unwrap_or_else(|| Value::Text(text.to_owned())));
    Ok(())
}

/// Writes the form into `object`. A property that was not changed keeps its value and its type.
fn read_object(
    form: &Panel<RowId>,
    mut object: Object,
    properties: &[PropertyRow],
    removes_emptied: bool,
) -> Attempt<Object> {
    let width = form.number(RowId::Field("Box width"), 0..=MAX_SIDE_PIXELS)?;
    let height = form.number(RowId::Field("Box height"), 0..=MAX_SIDE_PIXELS)?;
    let x = form.number(RowId::Field("X"), COORDINATES)?;
    let y = form.number(RowId::Field("Y"), COORDINATES)?;
    object.area = Rect::new(x, y, width, height);
    object.name = form.value(RowId::Field("Name")).to_owned();

    for (number, property) in properties.iter().enumerate() {
        let id = RowId::Property(number);
        let text = form.value(id.clone());
        if text == property.value.to_string() {
            continue;
        }
        if removes_emptied
            && text.is_empty()
            && property.known.as_ref().is_none_or(Property::is_optional)
        {
            object.properties.remove(&property.name);
            continue;
        }
        let value = match &property.known {
            Some(Property::Number(known)) => {
                Value::Int(form.number(id, known.min..=known.max)?.into())
            }
            Some(_) => Value::Text(text.to_owned()),
            None => parse_like(&property.value, text)
                .map_err(|kind| format!("{} must be {kind}", property.name))?,
        };
        object.properties.set(&property.name, value);
    }
    Ok(object)
}

/// Reads `text` as a value of the same type as `old`, or says what it should have been.
fn parse_like(old: &Value, text: &str) -> Result<Value, &'static str> {
    let trimmed = text.trim();
    match old {
        Value::Bool(_) => trimmed.parse().map(Value::Bool).map_err(|_| "true or false"),
        Value::Int(_) => trimmed.parse().map(Value::Int).map_err(|_| "a whole number"),
        Value::Float(_) => match trimmed.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Value::Float(number)),
            _ => Err("a number"),
        },
        _ => Ok(Value::Text(text.to_owned())),
    }
}
