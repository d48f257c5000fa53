//! Things in a level that are not tiles, and the named values that they carry.

use std::fmt;

use super::Tile;
use crate::geom::{Point, Rect, World};

/// Something for a game to act on, such as a start, a coin or a lift.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// What tells it from the level's other objects; 0 if it has none yet.
    pub id: u32,
    /// What to call it.
    pub name: String,
    /// What kind of thing it is.
    pub class: String,
    /// Where it is, in the level's pixels. A point has no width or height.
    pub area: Rect<World>,
    /// The corners of its polyline or polygon, from the top left of `area`.
    pub path: Vec<Point<World>>,
    /// The tile that it looks like, or [`Tile::EMPTY`].
    pub tile: Tile,
    /// Whatever else is known of it.
    pub properties: Properties,
}

impl Object {
    /// A nameless object of this class.
    pub fn new(class: impl Into<String>, area: Rect<World>) -> Self {
        let (name, path, properties) = Default::default();
        Self { id: 0, name, class: class.into(), area, path, tile: Tile::EMPTY, properties }
    }

    /// Whether it is of this class, in any letter case.
    pub fn is(&self, class: &str) -> bool {
        self.class.eq_ignore_ascii_case(class)
    }

    /// Sends its top left and each corner of its path through `moved`.
    pub fn shift(&mut self, moved: impl Fn(Point<World>) -> Point<World>) {
        let (old, new) = (self.area.origin(), moved(self.area.origin()));
        self.path.iter_mut().for_each(|corner| *corner = moved(old + *corner) - new);
        self.area = Rect::at(new, self.area.size());
    }
}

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

/// Named values, in the order in which they were first set. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(Vec<(String, Value)>);

impl Properties {
    /// The value with this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds or replaces a value.
    pub fn set(&mut self, name: &str, value: Value) {
        match self.0.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }

    /// Removes a value.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
    }

    /// Every name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }
}

/// Of two values with one name, [`get`](Properties::get) finds the first.
impl FromIterator<(String, Value)> for Properties {
    fn from_iter<I: IntoIterator<Item = (String, Value)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}
