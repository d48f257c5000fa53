//! Tiles: their numbers, their art and how they block movement.

use super::{LevelError, MAX_TILE_SIDE};
use crate::geom::{Size, World};
use crate::raster::{Art, Palette};

/// What a cell holds: a place in the level's [`Tileset`]. One past its end draws nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u32);

impl Tile {
    /// No tile.
    pub const EMPTY: Self = Self(u32::MAX);

    /// The tile with this number, counted from 0.
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// Its number.
    pub const fn number(self) -> u32 {
        self.0
    }
}

/// A side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// What things land on.
    Top,
    /// What things jump into.
    Bottom,
    /// What things moving right run into.
    Left,
    /// What things moving left run into.
    Right,
}

impl Side {
    /// All four, in the order of their bits in an ATT file.
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

/// How a tile blocks movement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attributes(u8);

impl Attributes {
    /// From a byte of an ATT file. The top four bits mean nothing to us, and are kept.
    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    /// The byte of an ATT file.
    pub const fn to_byte(self) -> u8 {
        self.0
    }

    /// Whether nothing can enter through `side`. The top alone makes a one-way platform.
    pub const fn is_solid(self, side: Side) -> bool {
        self.0 & (1 << side as u8) != 0
    }
}

/// Tiles of one size that share a palette.
#[derive(Clone, Debug)]
pub struct Tileset {
    tile_size: Size<World>,
    palette: Palette,
    tiles: Vec<(Art, Attributes)>,
}

impl Tileset {
    /// A set with no tiles yet.
    pub fn new(tile_size: Size<World>, palette: Palette) -> Result<Self, LevelError> {
        if tile_size.area() == 0 || tile_size.width.max(tile_size.height) > MAX_TILE_SIDE {
            return Err(LevelError::TileSize(tile_size));
        }
        Ok(Self { tile_size, palette, tiles: Vec::new() })
    }

    /// Adds the next tile.
    pub fn add(&mut self, art: Art, attributes: Attributes) -> Result<Tile, LevelError> {
        if art.size() != self.tile_size.cast() {
            return Err(LevelError::UnevenTiles(art.size()));
        }
        self.tiles.push((art, attributes));
        Ok(Tile(self.tiles.len() as u32 - 1))
    }

    /// The size of every tile.
    pub fn tile_size(&self) -> Size<World> {
        self.tile_size
    }

    /// The colours that classic mode gives to the indices of tiles and sprites.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// What `tile` looks like, if the set has it.
    #[inline]
    pub fn art(&self, tile: Tile) -> Option<&Art> {
        self.tiles.get(tile.0 as usize).map(|(art, _)| art)
    }

    /// How `tile` blocks movement. One that the set lacks does not.
    pub fn attributes(&self, tile: Tile) -> Attributes {
        self.tiles.get(tile.0 as usize).map(|&(_, attributes)| attributes).unwrap_or_default()
    }
}
