//! The older list of object classes, for the callers that do not use `crate::project` yet.

use std::ops::RangeInclusive;

use super::levels::LEVELS;
use crate::project::{ObjectSprites, bundled};
use modex::geom::{Point, Rect, Size, World};
use modex::level::{Object, Value};
use modex::raster::Color;
use modex::scene::Sprite;

/// The side of the blocks that doors and lifts are drawn with.
pub(super) const BLOCK: i32 = 16;
pub(super) const LIFT_HEIGHT: u32 = 8;

pub(super) const COLOR: Choice = Choice { name: "color", values: &["red", "green", "blue", "yellow"] };
pub(super) const ENEMY: Choice = Choice { name: "kind", values: &["walker", "flyer", "shooter"] };
pub(super) const SPRING_HEIGHT: Number = Number { name: "height", range: 1..=40, usual: 8 };
pub(super) const FUEL: Number = Number { name: "fuel", range: 1..=36_000, usual: 240 };
pub(super) const LIFT_WIDTH: Number = Number { name: "width", range: 1..=4096, usual: 48 };
pub(super) const LIFT_SPEED: Number = Number { name: "speed", range: 1..=240, usual: 60 };

pub struct Choice {
    pub name: &'static str,
    /// The first is the usual one.
    pub values: &'static [&'static str],
}

pub struct Number {
    pub name: &'static str,
    pub range: RangeInclusive<i32>,
    pub usual: i32,
}

pub enum Property {
    Choice(Choice),
    Number(Number),
    /// Its name, and what a new object has.
    Text(&'static str, &'static str),
}

/// What of an object's place matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// It stands on the middle of its bottom edge.
    Spot,
    Area,
    Path,
}

pub struct Class {
    pub name: &'static str,
    pub shape: Shape,
    pub properties: &'static [Property],
}

const fn spot(
    name: &'static str,
    properties: &'static [Property],
) -> Class {
    Class { name, shape: Shape::Spot, properties }
}

pub static CLASSES: [Class; 16] = [
    spot("start", &[]),
    spot("exit", &[]),
    spot("coin", &[]),
    spot("key", &[Property::Choice(COLOR)]),
    Class {
        name: "door",
        shape: Shape::Area,
        properties: &[Property::Choice(COLOR)],
    },
    spot("enemy", &[Property::Choice(ENEMY)]),
    spot("checkpoint", &[]),
    spot("health", &[]),
    spot("crew", &[]),
    spot("spring", &[Property::Number(SPRING_HEIGHT)]),
    spot("mine", &[]),
    spot("rocket", &[Property::Number(FUEL)]),
    Class {
        name: "lift",
        shape: Shape::Path,
        properties: &[Property::Number(LIFT_WIDTH), Property::Number(LIFT_SPEED)],
    },
    spot("message", &[Property::Text("text", "Hello!")]),
    Class { name: "hider", shape: Shape::Area, properties: &[] },
    spot("gate", &[Property::Choice(Choice { name: "level", values: &LEVELS })]),
];

impl Choice {
    /// Which value `object` has, if it has one of them.
    pub fn of(&self, object: &Object) -> Option<usize> {
        let Value::Text(own) = object.properties.get(self.name)? else { return None };
        self.values.iter().position(|value| own.trim().eq_ignore_ascii_case(value))
    }
}

impl Property {
    pub fn name(&self) -> &'static str {
        match *self {
            Self::Choice(Choice { name, .. })
            | Self::Number(Number { name, .. })
            | Self::Text(name, _) => name,
        }
    }

    pub fn usual(&self) -> Value {
        match self {
            Self::Choice(choice) => Value::Text(choice.values[0].to_owned()),
            Self::Number(number) => Value::Int(number.usual.into()),
            Self::Text(_, text) => Value::Text((*text).to_owned()),
        }
    }
}

impl Class {
    pub fn of(object: &Object) -> Option<&'static Self> {
        CLASSES.iter().find(|class| object.is(class.name))
    }

    /// The property that it comes in several of, such as a key's colour.
    pub fn choice(&self) -> Option<&Choice> {
        self.properties.iter().find_map(|property| {
            if let Property::Choice(choice) = property { Some(choice) } else { None }
        })
    }

    /// One with the usual properties, in the top left cell of a level with cells of this size.
    pub fn example(&self, cell: Size<World>) -> Object {
        let mut object = Object::new(self.name, cell.bounds());
        self.properties
            .iter()
            .for_each(|property| object.properties.set(property.name(), property.usual()));
        if self.shape == Shape::Path {
            (object.area, object.path) =
                (Rect::default(), vec![Point::ZERO, Point::new(4 * cell.corner().x, 0)]);
        }
        object
    }
}

/// Where an object can be taken hold of: its area, or a lift's platform, or around a mere point.
pub fn footprint(object: &Object) -> Rect<World> {
    let start = object.area.origin() + object.path.first().copied().unwrap_or_default();
    if Class::of(object).is_some_and(|class| class.shape == Shape::Path) {
        let width = match object.properties.get(LIFT_WIDTH.name) {
            Some(&Value::Int(width)) => width.clamp(1, (*LIFT_WIDTH.range.end()).into()) as u32,
            _ => LIFT_WIDTH.usual as u32,
        };
        Rect::at(start, Size::new(width, LIFT_HEIGHT))
    } else if object.area.is_empty() {
        Rect::new(-BLOCK / 2, -BLOCK, BLOCK as u32, BLOCK as u32) + start
    } else {
        object.area
    }
}

pub struct Likenesses(ObjectSprites);

impl Likenesses {
    pub fn new() -> Self {
        Self(ObjectSprites::new(bundled::classes(), bundled::sprite_sheets()))
    }

    pub fn colors(&self) -> Vec<Color> {
        self.0.colors()
    }

    pub fn add(&self, object: &Object, shift: Point<World>, view: Rect<World>, sprites: &mut Vec<Sprite>) {
        self.0.add(object, shift, view, sprites);
    }
}
