//! What a part of a map is to a game.

use crate::level::attributes::Attributes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Solid,
    OneWay,
    Hazard,
    Ladder,
    /// Things pass through it, though it is among what is solid.
    Open,
}

impl Role {
    pub(super) const ALL: [Self; 5] =
        [Self::Solid, Self::OneWay, Self::Hazard, Self::Ladder, Self::Open];

    pub(super) const fn attributes(self) -> Attributes {
        match self {
            Self::Solid => Attributes::SOLID,
            Self::OneWay => Attributes::SOLID_TOP,
            Self::Hazard => Attributes::HAZARD,
            Self::Ladder => Attributes::LADDER,
            Self::Open => Attributes::NONE,
        }
    }

    /// The role in a word for the user.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::OneWay => "one-way",
            Self::Hazard => "hazards",
            Self::Ladder => "ladders",
            Self::Open => "not solid",
        }
    }
}
