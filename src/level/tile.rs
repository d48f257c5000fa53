//! What a cell holds: the number of a tile, and its flips.

use std::fmt;

use crate::raster::Flip;

/// As in the global tile IDs of the Tiled map editor, the top three bits are the flips.
const FLIP_SHIFT: u32 = 29;
/// Below the flips, Tiled keeps one more flag, which only hexagonal maps use.
const NUMBER_MASK: u32 = (1 << 28) - 1;

/// The number of a tile in the level's [`Tileset`](crate::level::Tileset), with its flips. A tile
/// with no art draws nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u32);

impl Tile {
    /// No tile.
    pub const EMPTY: Self = Self(0);

    /// The tile with this number, counted from 0.
    pub const fn new(number: u32) -> Self {
        Self(if number < NUMBER_MASK { number + 1 } else { NUMBER_MASK })
    }

    /// The tile's number, unless it is empty.
    #[inline]
    pub const fn number(self) -> Option<u32> {
        (self.0 & NUMBER_MASK).checked_sub(1)
    }

    /// How the tile is laid down.
    #[inline]
    pub const fn flip(self) -> Flip {
        Flip::from_bits((self.0 >> FLIP_SHIFT) as u8)
    }

    /// The same tile, laid down with `flip` instead.
    #[must_use]
    pub const fn with_flip(self, flip: Flip) -> Self {
        Self(self.0 & NUMBER_MASK | (flip.bits() as u32) << FLIP_SHIFT)
    }

    /// The tile with this global ID, as Tiled writes it.
    pub const fn from_gid(gid: u32) -> Self {
        Self(gid)
    }

    /// The tile's global ID: 0 if it is empty, else its number plus 1, with the flips in the top
    /// bits.
    pub const fn gid(self) -> u32 {
        self.0
    }

    /// The tile's place in a table whose first entry is for no tile.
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
