//! Reading custom properties from Tiled's JSON. They are a list, or before Tiled 1.2 an object with
//! their types in a second one.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::fields::{Fields, attribute_text, is_object};
use crate::formats::error::Cause;
use crate::formats::xml::{Element, JsonKeys, JsonSource, replace_illegal};

/// Takes the properties out of `owner`, and returns their `<properties>` if there are any.
pub(super) fn take_properties(owner: &mut Fields<'_>) -> Result<Option<Element>, Cause> {
    let mut list = Element::new("properties");
    if owner.get("properties").is_some_and(is_object) {
        let types = owner.take_object("propertytypes")?;
        if let Some(values) = owner.take_object("properties")? {
            list = properties_of_object(&values, types.as_ref())?;
        }
    } else {
        owner.take_each("properties", |fields| {
            let name = fields.text("name").unwrap_or_default();
            let mut property =
                new_property(&name, fields.text("type"), fields.get("value"), &fields)?;
            if let Some(custom_type) = fields.text("propertytype") {
                property.set("propertytype", custom_type);
            }
            fields.leave_in(&mut property);
            list.push(property);
            Ok(())
        })?;
    }
    Ok((!list.children.is_empty()).then_some(list))
}

/// The `<properties>` for an object of names and `values`.
pub(super) fn properties_of_object(
    values: &Fields<'_>,
    types: Option<&Fields<'_>>,
) -> Result<Element, Cause> {
    let mut list = Element::new("properties");
    for (name, value) in values.iter() {
        let stated_type = types.and_then(|types| types.text(name));
        let mut property = new_property(name, stated_type, Some(value), values)?;
        let keys = JsonKeys::from([("value".to_owned(), JsonSource::Text(value.to_owned()))]);
        property.json_keys = Some(Arc::new(keys));
        list.push(property);
    }
    Ok(list)
}

/// A `<property>` whose `value` is inside `parent`.
fn new_property<'a>(
    name: &str,
    stated_type: Option<String>,
    value: Option<&'a RawValue>,
    parent: &Fields<'a>,
) -> Result<Element, Cause> {
    let type_name = stated_type.unwrap_or_else(|| value.map_or("string", type_of).to_owned());
    let mut property = Element::new("property").with("name", replace_illegal(name)).with_unless(
        "type",
        type_name.as_str(),
        "string",
    );
    match value {
        Some(members) if is_object(members) => {
            property.push(properties_of_object(&parent.child(name, members)?, None)?);
        }
        Some(items) if items.get().starts_with('[') && type_name == "list" => {
            for item in serde_json::from_str::<Vec<&RawValue>>(items.get())? {
                property.push(new_item(&parent.child(name, item)?)?);
            }
        }
        Some(raw) => {
            if let Some(text) = value_text(raw) {
                property.set("value", text);
            }
        }
        None => {}
    }
    Ok(property)
}

/// The `<item>` of a property that is a list.
fn new_item(fields: &Fields<'_>) -> Result<Element, Cause> {
    let mut item = new_property("", fields.text("type"), fields.get("value"), fields)?;
    item.name = "item".into();
    item.unset("name");
    if let Some(custom_type) = fields.text("propertytype") {
        item.set("propertytype", custom_type);
    }
    Ok(item)
}

/// A property's value as XML has it, which unlike an attribute spells out true and false.
pub(super) fn value_text(raw: &RawValue) -> Option<String> {
    if type_of(raw) == "bool" { Some(raw.get().to_owned()) } else { attribute_text(raw) }
}

/// The type of a property that states none.
fn type_of(value: &RawValue) -> &'static str {
    match value.get() {
        "true" | "false" => "bool",
        text if text.starts_with('{') => "class",
        text if text.parse::<i64>().is_ok() => "int",
        text if text.parse::<f64>().is_ok() => "float",
        _ => "string",
    }
}
