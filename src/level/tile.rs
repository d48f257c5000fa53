//! What a cell holds, and how a tile acts on what touches it.

use std::fmt;
use std::ops::BitOr;

use crate::raster::Flip;

const FLIP_SHIFT: u32 = 29;
/// Below the flips, Tiled keeps one more flag, which only hexagonal maps use.
const NUMBER_MASK: u32 = (1 << 28) - 1;

/// A place in the level's [`Tileset`](super::Tileset), with its flips. One with no art draws nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u32);

impl Tile {
    /// No tile.
    pub const EMPTY: Self = Self(0);

    /// The tile with this number, counted from 0.
    pub const fn new(number: u32) -> Self {
        Self(if number < NUMBER_MASK { number + 1 } else { NUMBER_MASK })
    }

    /// Its number, unless it is empty.
    #[inline]
    pub const fn number(self) -> Option<u32> {
        (self.0 & NUMBER_MASK).checked_sub(1)
    }

    /// How it is laid down.
    #[inline]
    pub const fn flip(self) -> Flip {
        Flip::from_bits((self.0 >> FLIP_SHIFT) as u8)
    }

    /// The same tile, laid down with `flip` instead.
    #[must_use]
    pub const fn with_flip(self, flip: Flip) -> Self {
        Self(self.0 & NUMBER_MASK | (flip.bits() as u32) << FLIP_SHIFT)
    }

    /// From a global tile ID, as Tiled writes it.
    pub const fn from_gid(gid: u32) -> Self {
        Self(gid)
    }

    /// Its global tile ID: 0 if it is empty, else its number plus 1, under the flags.
    pub const fn gid(self) -> u32 {
        self.0
    }

    /// Its place in a table whose first entry is for no tile.
    #[inline]
    pub(super) const fn slot(self) -> usize {
        (self.0 & NUMBER_MASK) as usize
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({:?}, {:?})", self.number(), self.flip())
    }
}

/// How a tile acts on what touches it: a set of flags, which `|` combines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attributes(u16);

impl Attributes {
    /// It does nothing.
    pub const NONE: Self = Self(0);
    /// Things land on it. Alone, this makes a one-way platform.
    pub const SOLID_TOP: Self = Self(1);
    /// Things cannot jump into it.
    pub const SOLID_BOTTOM: Self = Self(2);
    /// Things moving right run into it.
    pub const SOLID_LEFT: Self = Self(4);
    /// Things moving left run into it.
    pub const SOLID_RIGHT: Self = Self(8);
    /// All four sides.
    pub const SOLID: Self = Self(15);
    /// It can be climbed.
    pub const LADDER: Self = Self(0x100);
    /// It hurts.
    pub const HAZARD: Self = Self(0x200);
    /// A shot removes it.
    pub const BREAKABLE: Self = Self(0x400);

    /// Each flag, with the name of its tile property in a TMX.
    #[doc(hidden)]
    pub const NAMED: [(&str, Self); 7] = [
        ("solid-top", Self::SOLID_TOP),
        ("solid-bottom", Self::SOLID_BOTTOM),
        ("solid-left", Self::SOLID_LEFT),
        ("solid-right", Self::SOLID_RIGHT),
        ("ladder", Self::LADDER),
        ("hazard", Self::HAZARD),
        ("breakable", Self::BREAKABLE),
    ];

    /// From a byte of an ATT file. The top four bits mean nothing to us, and are kept.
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

    /// Whether it has all of `flags`.
    pub const fn contains(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }

    /// Whether it has any of `flags`.
    pub const fn intersects(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    /// The same, with `flags` set or cleared.
    #[must_use]
    pub const fn with(self, flags: Self, set: bool) -> Self {
        Self(if set { self.0 | flags.0 } else { self.0 & !flags.0 })
    }

    /// What [`flipped`](Self::flipped) makes into these. Any flip, done four times, is none.
    pub(super) fn unflipped(self, flip: Flip) -> Self {
        self.flipped(flip).flipped(flip).flipped(flip)
    }

    /// The solid sides move with the picture.
    pub(super) fn flipped(self, flip: Flip) -> Self {
        let swaps = [
            (Flip::DIAGONAL, Self::SOLID_TOP, Self::SOLID_LEFT),
            (Flip::DIAGONAL, Self::SOLID_BOTTOM, Self::SOLID_RIGHT),
            (Flip::HORIZONTAL, Self::SOLID_LEFT, Self::SOLID_RIGHT),
            (Flip::VERTICAL, Self::SOLID_TOP, Self::SOLID_BOTTOM),
        ];
        let wanted = swaps.into_iter().filter(|&(part, ..)| flip.contains(part));
        wanted.fold(self, |old, (_, a, b)| old.with(a, old.contains(b)).with(b, old.contains(a)))
    }
}

impl BitOr for Attributes {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.with(other, true)
    }
}
