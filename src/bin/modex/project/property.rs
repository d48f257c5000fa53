//! The properties that objects of a class have, and the values that each may take.

use modex::level::{Object, Value};
use serde::Deserialize;

/// A property of a class of object.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Property {
    Choice(Choice),
    Number(Number),
    Text(Text),
}

/// A property that is one of a list of words.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub name: String,
    /// There is at least one, and the first is the usual value.
    pub values: Vec<String>,
}

/// A property that is a whole number from `min` to `max`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Number {
    pub name: String,
    pub min: i32,
    pub max: i32,
    pub usual: i32,
}

/// A property that is any text.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub name: String,
    pub usual: String,
}

impl Property {
    pub fn name(&self) -> &str {
        match self {
            Self::Choice(choice) => &choice.name,
            Self::Number(number) => &number.name,
            Self::Text(text) => &text.name,
        }
    }

    /// The value that a new object has.
    pub fn usual(&self) -> Value {
        match self {
            Self::Choice(choice) => Value::Text(choice.values[0].clone()),
            Self::Number(number) => Value::Int(number.usual.into()),
            Self::Text(text) => Value::Text(text.usual.clone()),
        }
    }

    /// Whether the property has a usual value, and allows it.
    pub(super) fn has_usual_value(&self) -> bool {
        match self {
            Self::Choice(choice) => !choice.values.is_empty(),
            Self::Number(number) => number.allows(number.usual),
            Self::Text(_) => true,
        }
    }
}

impl Choice {
    /// The place in `values` of the value that `object` has, if it has one of them.
    pub fn of(&self, object: &Object) -> Option<usize> {
        let Value::Text(own) = object.properties.get(&self.name)? else {
            return None;
        };
        self.values.iter().position(|value| own.trim().eq_ignore_ascii_case(value))
    }
}

impl Number {
    pub fn allows(&self, value: i32) -> bool {
        (self.min..=self.max).contains(&value)
    }
}
