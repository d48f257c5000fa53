//! One class of object: its shape, its properties and its look. `assets/classes.toml` has examples.

use modex::geom::{Point, Rect, Size, World};
use modex::input::Key;
use modex::level::{Object, Value};
use serde::{Deserialize, Deserializer};

use super::property::{Choice, Number, Property};

/// The length of a new path, in cells.
const EXAMPLE_PATH_CELLS: i32 = 4;

/// How an object takes up room in the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// The object stands on the middle of its bottom edge.
    #[default]
    Spot,
    /// The object fills its rectangle.
    Area,
    /// The object is a platform that travels along its polyline.
    Path,
}

/// The size of the platform that travels along a path.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlatformSize {
    /// The name of the numeric property that holds the width, in pixels.
    width_property: String,
    height: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectClass {
    pub name: String,
    /// The key that chooses the class in the editor's list.
    #[serde(deserialize_with = "key_by_name")]
    pub key: Key,
    #[serde(default)]
    pub shape: Shape,
    #[serde(default)]
    pub properties: Vec<Property>,
    /// Whether the player starts at such an object.
    #[serde(default)]
    pub is_start: bool,
    /// Whether a level has only one, so that a new one takes the place of the old.
    #[serde(default)]
    pub is_unique: bool,
    /// Whether only its edge takes a click, so that other objects can be placed inside it.
    #[serde(default)]
    pub is_held_by_edge: bool,
    /// The animation clips that show the class: none, one, or one for each value of its
    /// [`choice`](Self::choice).
    #[serde(default)]
    clips: Vec<String>,
    /// The frame that shows, or with one clip and a choice, the frame for the first value.
    #[serde(default)]
    frame: u32,
    platform: Option<PlatformSize>,
}

/// The frame of a clip that shows an object at rest.
pub(super) struct Look<'a> {
    pub(super) clip: &'a str,
    pub(super) frame: u32,
}

impl ObjectClass {
    /// The class's first property that is one of a list of words, such as a key's colour.
    pub fn choice(&self) -> Option<&Choice> {
        self.properties.iter().find_map(|property| match property {
            Property::Choice(choice) => Some(choice),
            _ => None,
        })
    }

    /// The property with this name, if it is a number.
    pub fn number(&self, name: &str) -> Option<&Number> {
        self.properties.iter().find_map(|property| match property {
            Property::Number(number) if number.name == name => Some(number),
            _ => None,
        })
    }

    pub fn has_picture(&self) -> bool {
        !self.clips.is_empty()
    }

    /// An object with the usual properties, in the top left cell of a level with cells of this size.
    pub fn example(&self, cell: Size<World>) -> Object {
        let mut object = Object::new(&self.name, cell.bounds());
        for property in &self.properties {
            object.properties.set(property.name(), property.usual());
        }
        if self.shape == Shape::Path {
            object.area = Rect::default();
            object.path = vec![Point::ZERO, Point::new(EXAMPLE_PATH_CELLS * cell.corner().x, 0)];
        }
        object
    }

    /// The size of the platform of `object`, if the class has one.
    pub fn platform_size(&self, object: &Object) -> Option<Size<World>> {
        let platform = self.platform.as_ref()?;
        let number = self.number(&platform.width_property)?;
        let width = match object.properties.get(&number.name) {
            Some(&Value::Int(width)) => width.clamp(number.min.into(), number.max.into()) as i32,
            _ => number.usual,
        };
        Some(Size::new(width.max(1) as u32, platform.height))
    }

    /// The greatest width that the class's platform can have, or 0 if it has none.
    pub(super) fn widest_platform(&self) -> i32 {
        let width = self.platform.as_ref().and_then(|own| self.number(&own.width_property));
        width.map_or(0, |number| number.max)
    }

    pub(super) fn look(&self, object: &Object) -> Option<Look<'_>> {
        let chosen = self.choice().and_then(|choice| choice.of(object)).unwrap_or(0);
        match self.clips.as_slice() {
            [only] => Some(Look { clip: only, frame: self.frame.saturating_add(chosen as u32) }),
            clips => Some(Look { clip: clips.get(chosen)?, frame: self.frame }),
        }
    }

    /// Says what is wrong with the class, as the end of a sentence that starts with its name.
    pub(super) fn check(&self) -> Result<(), String> {
        for property in &self.properties {
            if !property.has_usual_value() {
                return Err(format!("has no usual value that its {} allows", property.name()));
            }
        }
        let values = self.choice().map_or(1, |choice| choice.values.len());
        if self.clips.len() > 1 && self.clips.len() != values {
            return Err("needs one clip, or one for each value of its choice".to_owned());
        }
        let width = self.platform.as_ref().and_then(|own| self.number(&own.width_property));
        if self.shape == Shape::Path && width.is_none() {
            return Err("is a path, so it needs a platform whose width is a number".to_owned());
        }
        Ok(())
    }
}

fn key_by_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Key, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}
