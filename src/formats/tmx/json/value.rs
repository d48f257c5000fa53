//! The JSON that is about to be written, and merging it with the keys that an element was read from.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::value::RawValue;

use super::fields::{attribute_text, is_object};
use super::names::{BOOLEAN_ATTRIBUTES, OPTIONAL_KEYS, SHAPE_FLAGS, TEXT_ATTRIBUTES};
use crate::formats::xml::{Element, JsonSource};

pub(super) type Object = IndexMap<String, Json>;

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Json {
    Raw(Box<RawValue>),
    Bool(bool),
    Text(String),
    List(Vec<Json>),
    Object(Object),
}

impl Json {
    /// The value of the attribute `name`, in the type that Tiled gives it.
    pub(super) fn of_attribute(name: &str, text: &str) -> Self {
        if BOOLEAN_ATTRIBUTES.contains(&name) {
            Self::Bool(text != "0" && !text.eq_ignore_ascii_case("false"))
        } else if TEXT_ATTRIBUTES.contains(&name) {
            Self::Text(text.to_owned())
        } else {
            Self::number(text)
        }
    }

    /// The number in `text`, or the text itself if it is none.
    pub(super) fn number(text: &str) -> Self {
        let Some(number) = text.trim().parse().ok().filter(|number: &f64| number.is_finite())
        else {
            return Self::Text(text.to_owned());
        };
        // XML allows spellings, such as `.5` and `+1`, that JSON does not.
        let spelt = RawValue::from_string(text.trim().to_owned());
        let raw = spelt.or_else(|_| RawValue::from_string(number.to_string()));
        raw.map_or_else(|_| Self::Text(text.to_owned()), Self::Raw)
    }

    /// Whether the value says what `raw` does, though perhaps in another type.
    fn is_like(&self, raw: &RawValue) -> bool {
        let own = match self {
            Self::Raw(own) => attribute_text(own),
            Self::Bool(is_on) => Some(u8::from(*is_on).to_string()),
            Self::Text(text) => Some(text.clone()),
            Self::List(_) | Self::Object(_) => None,
        };
        own.is_some() && own == attribute_text(raw)
    }
}

/// The value that `element` was read with under `key`, if its text was kept.
pub(super) fn source_text<'a>(element: &'a Element, key: &str) -> Option<&'a RawValue> {
    match element.json_keys.as_ref()?.get(key)? {
        JsonSource::Text(raw) => Some(raw),
        JsonSource::List | JsonSource::Object => None,
    }
}

/// Whether `element` was read with an object under `key`, if it had that key at all.
pub(super) fn had_object(element: &Element, key: &str) -> Option<bool> {
    Some(match element.json_keys.as_ref()?.get(key)? {
        JsonSource::Text(raw) => is_object(raw),
        JsonSource::List => false,
        JsonSource::Object => true,
    })
}

/// The `fresh` values of `element`, merged with the keys that it was read from. Those keep their
/// order, and their text where it has not changed.
pub(super) fn merged(element: &Element, mut fresh: Object) -> Object {
    let Some(keys) = &element.json_keys else { return fresh };
    let mut object = Object::new();
    for (key, source) in keys.iter() {
        let value = match (fresh.swap_remove(key), source) {
            (Some(value), JsonSource::Text(raw)) if value.is_like(raw) => Json::Raw(raw.clone()),
            (Some(value), _) => value,
            // XML says that something is visible by saying nothing.
            (None, JsonSource::Text(raw)) if key == "visible" && raw.get() == "false" => {
                Json::Bool(true)
            }
            (None, JsonSource::Text(raw))
                if SHAPE_FLAGS.contains(&key.as_str()) && raw.get() == "true" =>
            {
                continue;
            }
            // XML says nothing of a value that is the usual one, and readers of JSON expect an opacity.
            (None, JsonSource::Text(_)) if key == "opacity" => Json::number("1"),
            (None, JsonSource::Text(_)) if OPTIONAL_KEYS.contains(&key.as_str()) => continue,
            (None, JsonSource::Text(raw)) => Json::Raw(raw.clone()),
            (None, JsonSource::List | JsonSource::Object) => continue,
        };
        object.insert(key.clone(), value);
    }
    fresh.sort_keys();
    object.extend(fresh);
    object
}
