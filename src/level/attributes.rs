//! How a tile acts on what touches it. This file needs only `core`, as collision does.

use core::ops::BitOr;

use serde::{Deserialize, Serialize};

/// How a tile acts on what touches it: a set of flags, which `|` combines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attributes(u16);

impl Attributes {
    /// No flag: things pass through the tile.
    pub const NONE: Self = Self(0);
    /// Things land on the tile. Alone, this makes a one-way platform.
    pub const SOLID_TOP: Self = Self(1);
    /// Things cannot jump into the tile.
    pub const SOLID_BOTTOM: Self = Self(2);
    /// Things moving right run into the tile.
    pub const SOLID_LEFT: Self = Self(4);
    /// Things moving left run into the tile.
    pub const SOLID_RIGHT: Self = Self(8);
    /// All four sides are solid.
    pub const SOLID: Self = Self(15);
    /// The tile can be climbed.
    pub const LADDER: Self = Self(0x100);
    /// The tile hurts whoever touches it.
    pub const HAZARD: Self = Self(0x200);
    /// A shot removes the tile.
    pub const BREAKABLE: Self = Self(0x400);

    /// Each single flag, with the name of its tile property in a TMX map. New flags are added at
    /// the end, so a flag keeps its place.
    pub const NAMED: &[(&str, Self)] = &[
        ("solid-top", Self::SOLID_TOP),
        ("solid-bottom", Self::SOLID_BOTTOM),
        ("solid-left", Self::SOLID_LEFT),
        ("solid-right", Self::SOLID_RIGHT),
        ("ladder", Self::LADDER),
        ("hazard", Self::HAZARD),
        ("breakable", Self::BREAKABLE),
    ];

    /// The attributes in a byte of an ATT file, the 1994 format that has a byte for each tile. The
    /// top four bits mean nothing to us, and are kept.
    pub const fn from_byte(byte: u8) -> Self {
        Self(byte as u16)
    }

    /// The byte of an ATT file, which has no room for ladders, hazards or breaking.
    pub const fn to_byte(self) -> u8 {
        self.0 as u8
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// Whether the set has all of `flags`.
    pub const fn contains(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }

    /// Whether the set has any of `flags`.
    pub const fn intersects(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    /// These attributes, with `flags` set or cleared.
    #[must_use]
    pub const fn with(self, flags: Self, set: bool) -> Self {
        Self(if set { self.0 | flags.0 } else { self.0 & !flags.0 })
    }
}

impl BitOr for Attributes {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.with(other, true)
    }
}
