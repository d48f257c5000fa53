//! A set of terrains, and the tiles that join them. The Tiled map editor calls it a Wang set.

use super::tile::Tile;
use super::wang_id::WangId;
use crate::raster::{Color, Flip};

/// The points of a tile at which its terrains must match those of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TerrainKind {
    /// The four corners.
    Corner,
    /// The middles of the four edges.
    Edge,
    /// All eight points.
    Mixed,
}

impl TerrainKind {
    /// The points that count, as a [mask](WangId::of_mask).
    pub const fn mask(self) -> u8 {
        match self {
            Self::Corner => 0b1010_1010,
            Self::Edge => 0b0101_0101,
            Self::Mixed => 0b1111_1111,
        }
    }
}

/// One terrain of a set, such as grass. The Tiled map editor calls it a Wang colour.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Terrain {
    /// The name that its author gave it.
    pub name: String,
    /// The colour that marks it in an editor.
    pub color: Color,
    /// The tile that stands for it, or [`Tile::EMPTY`]. If that is no tile of an edge or a mixed set,
    /// it is also the tile for a cell that stands alone.
    pub icon: Tile,
}

/// A tile of a set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TerrainTile {
    /// The tile, with no flips.
    pub tile: Tile,
    /// Its terrains.
    pub points: WangId,
    /// How often it is chosen, against the other tiles that have the same points.
    pub probability: f64,
}

/// Terrains that can meet, and the tiles of one sheet that show them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TerrainSet {
    /// The name that its author gave it.
    pub name: String,
    /// Which points of its tiles count.
    pub kind: TerrainKind,
    /// The terrains, of which the first has the number 1.
    pub terrains: Vec<Terrain>,
    /// The tiles.
    pub tiles: Vec<TerrainTile>,
    /// The side of a texture that runs across several tiles, or else 1. Tiles that have the same
    /// points, and are as many as fill that square, are chosen by their place and not by chance.
    pub repeat: u32,
    /// The name of the set whose inside this one shades, if it does. It is then painted with that
    /// set, on the cells that have that set's terrain all round.
    pub inside_of: Option<String>,
    /// The number of the first tile of the sheet that the set belongs to.
    pub(crate) first_tile: u32,
    /// The flips that may make up for a tile that the set lacks.
    pub(crate) flips: Vec<Flip>,
}
