//! The properties that objects of a class have, and the values that each may take.

use std::sync::Arc;

use modex::level::{Object, Value};

/// A property of a class of object.
#[derive(Clone, Debug)]
pub enum Property {
    Choice(Choice),
    Number(Number),
    Text(Text),
}

/// A property that is any text.
#[derive(Clone, Debug)]
pub struct Text {
    pub name: &'static str,
    pub usual: String,
    /// Whether the class gives the usual value, so that an object need not.
    pub is_stated: bool,
}

/// A property that is one of a list of words.
#[derive(Clone, Debug)]
pub struct Choice {
    pub name: &'static str,
    /// There is at least one.
    pub values: Arc<[String]>,
    /// The place in `values` of the usual one.
    pub usual: usize,
    /// Whether the class gives the usual value, so that an object need not.
    pub is_stated: bool,
    pub is_optional: bool,
}

/// A property that is a whole number from `min` to `max`.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub name: &'static str,
    /// What it counts, in a few letters for a form.
    pub unit: &'static str,
    pub min: i32,
    pub max: i32,
    pub usual: i32,
    pub is_optional: bool,
}

impl Property {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Choice(choice) => choice.name,
            Self::Number(number) => number.name,
            Self::Text(text) => text.name,
        }
    }

    /// The name with any unit, for a form.
    pub fn label(&self) -> String {
        match self {
            Self::Number(number) => number.label(),
            _ => self.name().to_owned(),
        }
    }

    /// The value of an object that states none.
    pub fn usual(&self) -> Value {
        match self {
            Self::Choice(choice) => Value::Text(choice.values[choice.usual].clone()),
            Self::Number(number) => Value::Int(number.usual.into()),
            Self::Text(text) => Value::Text(text.usual.clone()),
        }
    }

    /// Whether a new object leaves the property out, and so follows any later change to its class.
    pub fn is_optional(&self) -> bool {
        match self {
            Self::Choice(choice) => choice.is_optional,
            Self::Number(number) => number.is_optional,
            Self::Text(_) => false,
        }
    }
}

impl Choice {
    pub(super) fn new(
        name: &'static str,
        values: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self::among(name, values.into_iter().map(Into::into).collect())
    }

    /// Like [`new`](Self::new), with a list that many classes share.
    pub(super) fn among(name: &'static str, values: Arc<[String]>) -> Self {
        Self { name, values, usual: 0, is_stated: false, is_optional: false }
    }

    /// The place in `values` of the value that `object` has, if it has one of them.
    pub fn of(&self, object: &Object) -> Option<usize> {
        let own = object.properties.get(self.name)?;
        let is_same = |value: &String| match own {
            Value::Text(text) => text.trim().eq_ignore_ascii_case(value),
            other => other.to_string() == *value,
        };
        self.values.iter().position(is_same)
    }
}

impl Number {
    /// An optional property.
    pub(super) const fn new(
        name: &'static str,
        unit: &'static str,
        min: i32,
        max: i32,
        usual: i32,
    ) -> Self {
        Self { name, unit, min, max, usual, is_optional: true }
    }

    pub(super) const fn stated(self) -> Self {
        Self { is_optional: false, ..self }
    }

    pub fn allows(&self, value: i32) -> bool {
        (self.min..=self.max).contains(&value)
    }

    /// The value that `object` has, if that is a number in range.
    pub fn of(&self, object: &Object) -> Option<i32> {
        let number = object.properties.get(self.name)?.to_string().trim().parse().ok()?;
        self.allows(number).then_some(number)
    }

    /// The name with its unit, for a form.
    pub fn label(&self) -> String {
        let name = self.name.replace('_', " ");
        if self.unit.is_empty() { name } else { format!("{name} ({})", self.unit) }
    }
}
