//! What the user has said of a map's ground, in place of our guess.

use super::role::Role;
use super::words::Word;
use crate::level::level::Level;
use crate::level::properties::{Properties, Value};

/// Something that the user can say of a map. Each is a property of the level, so a map can hold it
/// for good.
///
/// Its text is a list of names with commas between them: of layers, of classes, of objects or of
/// properties. Only what has one of those names then has that role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Override {
    /// What is solid.
    Solid,
    /// What is a one-way floor.
    OneWay,
    /// What hurts.
    Hazard,
    /// What can be climbed.
    Ladder,
    /// What has no role, whatever it is called. Other things keep theirs.
    Ignore,
    /// The name or the class of the object to start at, or the place of the player's feet as `X,Y`.
    Start,
}

impl Override {
    /// The name of the level's property that holds the choice.
    pub const fn property(self) -> &'static str {
        match self {
            Self::Solid => "modex-solid",
            Self::OneWay => "modex-one-way",
            Self::Hazard => "modex-hazard",
            Self::Ladder => "modex-ladder",
            Self::Ignore => "modex-ignore",
            Self::Start => "modex-start",
        }
    }

    /// Makes the choice for `level`.
    pub fn set(self, level: &mut Level, text: &str) {
        level.settings.properties.set(self.property(), Value::Text(text.to_owned()));
    }

    pub(super) fn text(self, properties: &Properties) -> Option<String> {
        properties.get(self.property()).map(Value::to_string)
    }

    const fn of_role(role: Role) -> Self {
        match role {
            Role::Solid => Self::Solid,
            Role::OneWay => Self::OneWay,
            Role::Hazard => Self::Hazard,
            Role::Ladder => Self::Ladder,
            Role::Open => Self::Ignore,
        }
    }
}

/// The names that the user has given for each role.
pub(super) struct Choices {
    /// The roles that the user has spoken of. A list may be empty, so that nothing has that role.
    lists: Vec<(Role, Vec<String>)>,
}

impl Choices {
    pub(super) fn of(properties: &Properties) -> Self {
        let names_in = |text: String| {
            let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
            names.map(str::to_owned).collect()
        };
        let list = |role| Some((role, names_in(Override::of_role(role).text(properties)?)));
        // What is to be ignored is looked at first.
        Self { lists: Role::ALL.into_iter().rev().filter_map(list).collect() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.lists.iter().flat_map(|(_, names)| names).map(String::as_str)
    }

    /// The role that the user has given to this name.
    pub(super) fn role_of(&self, name: &str) -> Option<Role> {
        let is_listed = |names: &[String]| names.iter().any(|own| is_same_name(own, name));
        self.lists.iter().find(|(_, names)| is_listed(names)).map(|&(role, _)| role)
    }

    /// Whether we may guess that something has `role`, which is so unless the user has said what has.
    pub(super) fn may_guess(&self, role: Role) -> bool {
        role == Role::Open || self.lists.iter().all(|&(own, _)| own != role)
    }

    /// The role of `name`: the user's, or else what `guess` makes of its `word`.
    pub(super) fn role_or(
        &self,
        name: &str,
        word: impl FnOnce(&str) -> Word,
        guess: impl FnOnce(&Word) -> Option<Role>,
    ) -> Option<Role> {
        if name.is_empty() {
            return None;
        }
        self.role_of(name).or_else(|| guess(&word(name)).filter(|&role| self.may_guess(role)))
    }
}

pub(super) fn is_same_name(wanted: &str, name: &str) -> bool {
    let small = |text: &'_ str| {
        text.trim().chars().flat_map(char::to_lowercase).take(256).collect::<String>()
    };
    small(wanted) == small(name)
}
