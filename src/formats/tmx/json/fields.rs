//! One JSON object, whose values are parsed only when they are asked for. A layer's millions of
//! cells thus never become a tree.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::value::RawValue;

use crate::formats::error::Cause;
use crate::formats::xml::{Element, JsonSource, MAX_DEPTH, replace_illegal};

pub(super) struct Fields<'a> {
    /// Each value, until it is taken. It then says whether it was a list or an object.
    values: IndexMap<String, Result<&'a RawValue, JsonSource>>,
    /// How many objects this one is inside.
    depth: usize,
}

impl<'a> Fields<'a> {
    /// Parses the whole of a file.
    pub(super) fn of_file(text: &'a str) -> Result<Self, Cause> {
        Self::new(text, 0).map_err(|cause| format!("its JSON is damaged: {cause}").into())
    }

    fn new(text: &'a str, depth: usize) -> serde_json::Result<Self> {
        let values: IndexMap<String, &RawValue> = serde_json::from_str(text)?;
        Ok(Self { values: values.into_iter().map(|(key, raw)| (key, Ok(raw))).collect(), depth })
    }

    /// An object with no keys, at this one's depth.
    pub(super) fn empty(&self) -> Self {
        Self { values: IndexMap::new(), depth: self.depth }
    }

    /// Parses `raw`, which is inside this object under `key`.
    pub(super) fn child(&self, key: &str, raw: &'a RawValue) -> Result<Self, Cause> {
        if self.depth >= MAX_DEPTH {
            return Err(format!("objects are nested past the limit of {MAX_DEPTH} deep").into());
        }
        Self::new(raw.get(), self.depth + 1)
            .map_err(|_| format!("{key:.40?} is not an object").into())
    }

    /// The value of `key`, unless it is missing, null or taken.
    pub(super) fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.values.get(key)?.as_ref().ok().copied().filter(|raw| raw.get() != "null")
    }

    /// The value of `key` as an attribute would have it, if it is text, a number, true or false.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        attribute_text(self.get(key)?)
    }

    /// Each key that has not been taken, with its value.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &'a RawValue)> {
        self.values.iter().filter_map(|(key, raw)| Some((key.as_str(), *raw.as_ref().ok()?)))
    }

    /// The value of `key`, which will be written from the element's children. An empty list or
    /// object has none, so its text is kept.
    pub(super) fn take(&mut self, key: &str) -> Option<&'a RawValue> {
        let raw = self.get(key)?;
        let inside = raw.get().trim_start_matches(['[', '{']).trim_start();
        if inside != "]" && inside != "}" {
            self.values[key] =
                Err(if is_object(raw) { JsonSource::Object } else { JsonSource::List });
        }
        Some(raw)
    }

    /// [Takes](Self::take) an object.
    pub(super) fn take_object(&mut self, key: &str) -> Result<Option<Self>, Cause> {
        self.take(key).map(|raw| self.child(key, raw)).transpose()
    }

    /// [Takes](Self::take) a list of objects, and gives each to `read`.
    pub(super) fn take_each(
        &mut self,
        key: &str,
        mut read: impl FnMut(Self) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        if let Some(raw) = self.take(key) {
            for item in items(key, raw)? {
                read(self.child(key, item)?)?;
            }
        }
        Ok(())
    }

    /// Notes in `element` that it was read from this object.
    pub(super) fn leave_in(self, element: &mut Element) {
        let source = |value: Result<&RawValue, JsonSource>| match value {
            Ok(raw) => JsonSource::Text(raw.to_owned()),
            Err(taken) => taken,
        };
        let keys = self.values.into_iter().map(|(key, value)| (key, source(value)));
        element.json_keys = Some(Arc::new(keys.collect()));
    }
}

pub(super) fn is_object(raw: &RawValue) -> bool {
    raw.get().starts_with('{')
}

/// The items of the list `raw`, which is the value of `key`.
pub(super) fn items<'a>(key: &str, raw: &'a RawValue) -> Result<Vec<&'a RawValue>, Cause> {
    serde_json::from_str(raw.get()).map_err(|_| format!("{key:?} is not a list").into())
}

/// A value as an attribute would have it, if it is text, a number, true or false.
pub(super) fn attribute_text(raw: &RawValue) -> Option<String> {
    match raw.get() {
        "null" => None,
        "true" => Some("1".to_owned()),
        "false" => Some("0".to_owned()),
        text if text.starts_with(['[', '{']) => None,
        text if text.starts_with('"') => {
            Some(replace_illegal(&serde_json::from_str::<String>(text).ok()?))
        }
        number => Some(number.to_owned()),
    }
}
