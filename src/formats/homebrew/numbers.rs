//! The layers of a level that is exported as CSV, raw binary or C, and the number that stands for
//! each of their cells.

use crate::level::{Tile, TileGrid};

/// A layer of tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileLayer<'a> {
    pub(super) name: &'a str,
    pub(super) grid: &'a TileGrid,
}

/// The number of `tile` from 0, with its flips in the top bits. An empty cell has none.
pub(super) fn number_with_flips(tile: Tile) -> Option<u32> {
    if tile.number().is_some() { Some(tile.gid() - 1) } else { None }
}

/// How wide the numbers of an export are. An empty cell has every bit set.
#[derive(Clone, Copy, Debug)]
pub(super) enum NumberWidth {
    Bits8,
    Bits16,
    Bits32,
}

impl NumberWidth {
    /// The narrowest width that holds every number in `layers`, and has one left for an empty cell.
    pub(super) fn needed_for(layers: &[TileLayer<'_>]) -> Self {
        let tiles = layers.iter().flat_map(|layer| layer.grid.rows().flatten());
        let largest = tiles.copied().filter_map(number_with_flips).max().unwrap_or(0);
        if largest < Self::Bits8.empty_cell() {
            Self::Bits8
        } else if largest < Self::Bits16.empty_cell() {
            Self::Bits16
        } else {
            Self::Bits32
        }
    }

    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Bits8 => 1,
            Self::Bits16 => 2,
            Self::Bits32 => 4,
        }
    }

    /// The number that stands for a cell with no tile.
    pub(super) fn empty_cell(self) -> u32 {
        match self {
            Self::Bits8 => u8::MAX.into(),
            Self::Bits16 => u16::MAX.into(),
            Self::Bits32 => u32::MAX,
        }
    }

    /// The number that stands for a cell that holds `tile`, which may be empty.
    pub(super) fn cell(self, tile: Tile) -> u32 {
        number_with_flips(tile).unwrap_or(self.empty_cell())
    }
}
