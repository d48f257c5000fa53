//! Deciding what role a layer, a tile or an object has, from its names and its properties.

use super::choices::Choices;
use super::findings::Findings;
use super::role::Role;
use super::words::Word;
use crate::level::attributes::Attributes;
use crate::level::layer::{Layer, Parallax};
use crate::level::properties::{Properties, Value};

/// Each object gets its own copy of its tile's corners. Past this many, its rectangle stands for them.
pub(super) const MOST_COPIED_CORNERS: usize = 1 << 22;

/// How far a search for the ground goes. The next is tried only if nothing solid has been found.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Marks count, but not on the tiles of a layer such as `Background`.
    Marks,
    /// Marks count in every layer.
    Scenery,
    /// A tile layer such as `Ground` is solid too.
    GroundLayers,
}

/// A role, and the name that gave it.
#[derive(Clone, Copy)]
pub(super) struct Named<'a> {
    pub(super) role: Role,
    /// What sort of name it is, such as `layer`.
    pub(super) kind: &'static str,
    pub(super) name: &'a str,
}

/// What a tile or an object says of itself.
#[derive(Clone, Default)]
pub(super) struct Marks<'a> {
    pub(super) roles: Vec<Named<'a>>,
    /// Whether a property says that it is not solid.
    pub(super) denies_solid: bool,
}

impl Marks<'_> {
    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.iter().any(|named| named.role == role)
    }
}

/// One search of a level.
pub(super) struct Survey<'a> {
    pub(super) choices: &'a Choices,
    pub(super) reach: Reach,
    pub(super) findings: Findings,
    /// How many corners the objects so far have copied from their tiles' shapes.
    pub(super) copied_corners: usize,
}

impl<'s> Survey<'s> {
    pub(super) fn new(choices: &'s Choices, reach: Reach) -> Self {
        Self { choices, reach, findings: Findings::default(), copied_corners: 0 }
    }

    pub(super) fn has_too_many_corners(&self) -> bool {
        self.copied_corners > MOST_COPIED_CORNERS
    }

    pub(super) fn layer_role<'l>(&self, layer: &'l Layer) -> Option<Named<'l>> {
        let holds_objects = layer.grid().is_none();
        let guess = |word: &Word| {
            let is_ground = self.reach == Reach::GroundLayers && word.is_ground_layer();
            if is_ground { Some(Role::Solid) } else { word.layer_role(holds_objects) }
        };
        let names = || [&layer.name].into_iter().chain(&layer.labels.0);
        let chosen = names().find_map(|name| self.choices.role_of(name));
        let guessed = || {
            let role = names().find_map(|name| self.choices.role_or(name, Word::of_layer, guess));
            role.filter(|_| layer.style.parallax == Parallax::NONE)
        };
        Some(Named { role: chosen.or_else(guessed)?, kind: "layer", name: &layer.name })
    }

    /// Whether the marks on the tiles of `layer`, which has no role, are to be passed over.
    pub(super) fn is_scenery(&self, layer: &Layer) -> bool {
        layer.style.parallax != Parallax::NONE
            || (self.reach == Reach::Marks && Word::of_layer(&layer.name).is_scenery_layer())
    }

    /// The marks of a tile or an object that has this class and these properties.
    pub(super) fn marks<'m>(&self, class: &'m str, properties: &'m Properties) -> Marks<'m> {
        let mut marks = Marks::default();
        if let Some(role) = self.choices.role_or(class, Word::of, Word::class_role) {
            marks.roles.push(Named { role, kind: "class", name: class });
        }
        for (name, value) in properties.iter() {
            let is_static = name.eq_ignore_ascii_case("bodyType")
                && matches!(value, Value::Text(text) if text.eq_ignore_ascii_case("static"));
            let guess =
                |word: &Word| if is_static { Some(Role::Solid) } else { word.property_role() };
            match self.choices.role_or(name, Word::of_property, guess) {
                Some(role) if is_static || is_set(value) => {
                    marks.roles.push(Named { role, kind: "property", name });
                }
                Some(Role::Solid) => marks.denies_solid = true,
                _ => {}
            }
        }
        marks
    }

    /// The attributes of something with these `marks` that is otherwise `usual`. It records what
    /// decided them.
    pub(super) fn settle(&mut self, marks: &Marks<'_>, usual: Option<Named<'_>>) -> Attributes {
        if let Some(open) = marks.roles.iter().find(|named| named.role == Role::Open) {
            if usual.is_some() {
                self.findings.add(Role::Open, open.kind, open.name);
            }
            return Attributes::NONE;
        }
        // A layer's floors and walls give way to any mark, but all of a layer `Lava` hurts.
        let is_overruled = |named: &Named<'_>| {
            matches!(named.role, Role::Solid | Role::OneWay)
                && (marks.denies_solid || !marks.roles.is_empty())
        };
        let mut attributes = Attributes::NONE;
        for named in marks.roles.iter().copied().chain(usual.filter(|named| !is_overruled(named))) {
            // A one-way floor is often marked as colliding too.
            if named.role == Role::Solid && (marks.has(Role::OneWay) || marks.denies_solid) {
                continue;
            }
            self.findings.add(named.role, named.kind, named.name);
            attributes = attributes | named.role.attributes();
        }
        attributes
    }
}

/// Whether a property marks its owner. Old maps have no types, and may leave the value empty.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Bool(is_on) => *is_on,
        Value::Int(number) => *number != 0,
        Value::Float(number) => *number != 0.0,
        Value::Text(text) => {
            !["false", "0", "no", "none"].iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
        }
    }
}
