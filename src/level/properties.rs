//! The named values that a level and its objects carry.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

/// The value of a property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any number.
    Float(f64),
    /// Text, and whatever is none of the others.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
        }
    }
}

impl Value {
    /// Whether a property with this value is on. Old maps have no types, so text counts too.
    pub(crate) fn is_on(&self) -> bool {
        match self {
            Self::Bool(is_on) => *is_on,
            Self::Int(number) => *number == 1,
            Self::Float(number) => *number == 1.0,
            Self::Text(text) => {
                ["true", "1", "yes"].iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
            }
        }
    }
}

/// Named values, in the order in which they were first set. Names match in any letter case.
///
/// What an object takes from its template or its tile comes after its own values, and is shared
/// with the other objects that take it.
#[derive(Clone, Debug, Default)]
pub struct Properties(Entries);

#[derive(Clone, Debug, Default)]
struct Entries {
    own: Vec<Entry>,
    /// The values that count where `own` has none of that name. No two of them have one name.
    inherited: Option<Arc<[Entry]>>,
}

type Entry = (String, Value);

impl Properties {
    /// The value with this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        find(&self.0.own, name).or_else(|| find(self.inherited(), name))
    }

    /// Adds or replaces a value.
    pub fn set(&mut self, name: &str, value: Value) {
        match self.0.own.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.0.own.push((name.to_owned(), value)),
        }
    }

    /// Removes a value.
    pub fn remove(&mut self, name: &str) {
        let is_kept = |(own, _): &Entry| !own.eq_ignore_ascii_case(name);
        self.0.own.retain(is_kept);
        if find(self.inherited(), name).is_some() {
            self.0.inherited =
                Some(self.inherited().iter().filter(|entry| is_kept(entry)).cloned().collect());
        }
    }

    /// Every name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        let inherited =
            self.inherited().iter().filter(|(name, _)| find(&self.0.own, name).is_none());
        self.0.own.iter().chain(inherited).map(|(name, value)| (name.as_str(), value))
    }

    /// The values of all of `lists`, ready to be [inherited](Self::inheriting). Of two with one
    /// name, the first counts.
    pub(crate) fn shared<'a>(lists: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut names_seen = HashSet::new();
        let mut entries = Vec::new();
        for (name, value) in lists.into_iter().flat_map(Self::iter) {
            if names_seen.insert(name.to_ascii_lowercase()) {
                entries.push((name.to_owned(), value.clone()));
            }
        }
        Self(Entries { own: Vec::new(), inherited: (!entries.is_empty()).then(|| entries.into()) })
    }

    /// These values, over those that [`shared`](Self::shared) made. Nothing is copied.
    pub(crate) fn inheriting(self, shared: &Self) -> Self {
        Self(Entries { own: self.0.own, inherited: shared.0.inherited.clone() })
    }

    /// About how many bytes the names and the values take.
    pub(crate) fn memory_held(&self) -> usize {
        let size = |(name, value): (&str, &Value)| match value {
            Value::Text(text) => size_of::<Entry>() + name.len() + text.len(),
            _ => size_of::<Entry>() + name.len(),
        };
        self.iter().map(size).sum()
    }

    fn inherited(&self) -> &[Entry] {
        self.0.inherited.as_deref().unwrap_or_default()
    }
}

fn find<'a>(entries: &'a [Entry], name: &str) -> Option<&'a Value> {
    let (_, value) = entries.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
    Some(value)
}

impl PartialEq for Properties {
    fn eq(&self, other: &Self) -> bool {
        // What is shared need not be compared, and it may be long.
        let shares = std::ptr::eq(self.inherited(), other.inherited());
        (shares && self.0.own == other.0.own) || self.iter().eq(other.iter())
    }
}

/// Of two values with one name, [`get`](Properties::get) finds the first.
impl FromIterator<(String, Value)> for Properties {
    fn from_iter<I: IntoIterator<Item = (String, Value)>>(entries: I) -> Self {
        Self(Entries { own: entries.into_iter().collect(), inherited: None })
    }
}
