//! One class of object: what it does, its properties and its look.

use modex::geom::{Point, Rect, Size, World};
use modex::input::Key;
use modex::level::Object;
use modex::raster::Art;

use super::behaviour::{Behaviour, Shape};
use super::look::Look;
use super::property::{Choice, Number, Property};

/// The length of a new path, in cells.
const EXAMPLE_PATH_CELLS: i32 = 4;
/// The frame of a lift's clip that is repeated between its ends.
const LIFT_MIDDLE: u32 = 1;

#[derive(Clone, Debug)]
pub struct ObjectClass {
    pub name: String,
    /// The key that chooses the class in the editor's list.
    pub key: Option<Key>,
    /// A line on what it does.
    pub about: String,
    /// There is one variant, unless an object's property `kind` chooses among several.
    pub(super) variants: Vec<ClassVariant>,
    pub(super) kinds: Option<Choice>,
}

/// What the objects of a class do, or those of one of its kinds.
#[derive(Clone, Debug)]
pub struct ClassVariant {
    /// Its place among the variants of all the project's classes.
    pub number: usize,
    pub behaviour: Behaviour,
    /// Its properties, after the choice of kind if its class has one.
    pub properties: Vec<Property>,
    pub look: Look,
    /// The size of the box that is touched.
    pub size: Size<World>,
    /// How many pixels below that box the picture ends.
    pub sink: i32,
}

impl ObjectClass {
    /// The variant that `object` is of.
    pub fn variant(&self, object: &Object) -> &ClassVariant {
        &self.variants[self.kinds.as_ref().and_then(|kinds| kinds.of(object)).unwrap_or(0)]
    }

    /// The keys that lead to the table in `game.toml` of the variant that `object` is of.
    pub fn table_of(&self, object: &Object) -> Vec<&str> {
        let kind = self
            .kinds
            .iter()
            .flat_map(|kinds| ["kind", &kinds.values[kinds.of(object).unwrap_or(0)]]);
        ["class", &self.name].into_iter().chain(kind).collect()
    }

    pub fn first_variant(&self) -> &ClassVariant {
        &self.variants[0]
    }

    /// The property by which objects of the class differ at a glance, such as a key's colour.
    pub fn choice(&self) -> Option<&Choice> {
        self.first_variant().choices().find(|choice| !choice.is_optional)
    }

    /// An object with the usual properties, in the top left cell of a level with cells of this size.
    pub fn example(&self, cell: Size<World>) -> Object {
        let variant = self.first_variant();
        let mut object = Object::new(&self.name, cell.bounds());
        for property in variant.properties.iter().filter(|property| !property.is_optional()) {
            object.properties.set(property.name(), property.usual());
        }
        if variant.behaviour.shape() == Shape::Path {
            object.area = Rect::default();
            object.path = vec![Point::ZERO, Point::new(EXAMPLE_PATH_CELLS * cell.corner().x, 0)];
        }
        object
    }
}

impl ClassVariant {
    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.properties.iter().filter_map(|property| match property {
            Property::Choice(choice) => Some(choice),
            _ => None,
        })
    }

    pub fn choice(&self, name: &str) -> Option<&Choice> {
        self.choices().find(|choice| choice.name == name)
    }

    /// The property with this name, if it is a number.
    pub fn number(&self, name: &str) -> Option<&Number> {
        self.properties.iter().find_map(|property| match property {
            Property::Number(number) if number.name == name => Some(number),
            _ => None,
        })
    }

    /// The size of the platform of `object`, if it is a lift.
    pub fn platform_size(&self, object: &Object) -> Option<Size<World>> {
        let number = self.number("width")?;
        let width = number.of(object).unwrap_or(number.usual);
        Some(Size::new(width as u32, self.size.height))
    }

    /// What shows `object` at rest, unless it is never drawn.
    pub fn picture(&self, object: &Object) -> Option<&Art> {
        let color =
            self.choice("color").map(|color| color.of(object).unwrap_or(color.usual) as u32);
        let frame =
            if self.behaviour == Behaviour::Lift { LIFT_MIDDLE } else { color.unwrap_or(0) };
        Some(self.look.get("idle")?.frame(frame))
    }

    /// -1 if `object` faces left or 1 if right, or 0 if neither it nor its class has been turned.
    pub fn facing(&self, object: &Object) -> i32 {
        let Some(facing) = self.choice("facing") else { return 0 };
        let is_turned = object.properties.get(facing.name).is_some()
            || facing.is_stated
            || self.behaviour.starts_turned();
        match facing.of(object).unwrap_or(facing.usual) {
            0 if is_turned => -1,
            0 => 0,
            _ => 1,
        }
    }

    /// The value of the property with this name, as text, if the class gives one.
    pub fn stated_text(&self, name: &str) -> Option<&String> {
        self.properties.iter().filter(|property| property.name() == name).find_map(|property| {
            match property {
                Property::Text(text) if text.is_stated => Some(&text.usual),
                Property::Choice(choice) if choice.is_stated => Some(&choice.values[choice.usual]),
                _ => None,
            }
        })
    }
}
