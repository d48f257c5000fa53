//! Inflating a PML file, a level of the game *Purple Martians*, and making a level of its cells and
//! objects.
//!
//! In a PML each cell has flags of its own, such as solid. They become a hidden layer of flag
//! tiles, each of which stands for one set of attributes.

use std::io::Read;

use flate2::read::ZlibDecoder;

use super::enemies::read_enemies;
use super::items::read_items;
use super::layout::{LEVEL_SIZE, Record, TILE_NUMBERS, TILE_SIZE, Version};
use super::lifts::read_lifts;
use crate::formats::column_order::column_order_index;
use crate::formats::error::Cause;
use crate::geom::Cell;
use crate::level::{
    Attributes, Content, Depth, Layer, LayerStyle, Level, Object, Tile, TileGrid, Tileset, flags,
};

/// The most bytes that we read or inflate. Even stored without compression, a level is shorter.
pub(crate) const MAX_BYTES: u64 = 1 << 20;

// A cell has these flags above its tile's number.
const SOLID_FLAG: u32 = 1 << 16;
const ONE_WAY_FLAG: u32 = 1 << 21;
/// What a bomb breaks, and what a shot breaks. Both count as breakable.
const BREAKABLE_FLAGS: u32 = (1 << 24) | (1 << 25);
/// Ladders and ropes. Both count as ladders.
const CLIMBABLE_FLAGS: u32 = (1 << 27) | (1 << 28);

/// The contents of a PML file.
pub(crate) struct Pml {
    inflated: Vec<u8>,
    version: Version,
}

impl Pml {
    /// Inflates a file. Fails if it is damaged, or is not of a version that we read.
    pub(crate) fn decode(compressed: &[u8]) -> Result<Self, Cause> {
        let mut inflated = Vec::new();
        let mut inflater = ZlibDecoder::new(compressed).take(MAX_BYTES);
        if let Err(error) = inflater.read_to_end(&mut inflated) {
            return Err(format!("it is cut off or is no PML level: {error}").into());
        }
        match Version::of_length(inflated.len()) {
            Some(version) => Ok(Self { inflated, version }),
            None => Err(unknown_length(inflated.len())),
        }
    }

    /// Where the game keeps the picture of its tiles, from the level's folder.
    pub(crate) fn usual_sheet(&self) -> &'static str {
        self.version.sheet_path
    }

    /// A level with a layer of tiles, a hidden layer of flags and a layer of objects.
    pub(crate) fn to_level(&self, tileset: Tileset) -> Result<Level, Cause> {
        let tiles = TileGrid::from_fn(LEVEL_SIZE, |cell| drawn_tile(self.bits_of(cell), &tileset));
        let flag_tiles = TileGrid::from_fn(LEVEL_SIZE, |cell| flag_tile(self.bits_of(cell)));
        let shown = LayerStyle::at(Depth::Behind);
        let hidden = LayerStyle { visible: false, ..shown };

        let mut level = Level::new(LEVEL_SIZE, TILE_SIZE, tileset)?;
        level.add_layer(Layer::new("Blocks", shown, Content::Tiles(tiles)))?;
        level.add_layer(Layer::new(flags::NAME, hidden, Content::Flags(flag_tiles)))?;
        level.add_layer(Layer::new("Objects", shown, Content::Objects(self.objects())))?;
        Ok(level)
    }

    /// The tile's number and the flags of `cell`.
    fn bits_of(&self, cell: Cell) -> u32 {
        let field = column_order_index(cell, LEVEL_SIZE);
        Record::new(&self.inflated).integer(field).cast_unsigned()
    }

    fn objects(&self) -> Vec<Object> {
        let mut objects = read_items(&self.inflated, self.version);
        objects.extend(read_enemies(&self.inflated));
        objects.extend(read_lifts(&self.inflated, self.version));
        for (object, id) in objects.iter_mut().zip(1..) {
            object.id = id;
        }
        objects
    }
}

fn unknown_length(length: usize) -> Cause {
    let at_least = if length as u64 == MAX_BYTES { "at least " } else { "" };
    let known = format!("{} or {}", Version::OLD.length, Version::NEW.length);
    format!("it inflates to {at_least}{length} bytes; the PML versions that we read have {known}")
        .into()
}

/// The tile to draw for a cell with these `bits`. Number 0, or one that is not on the sheet, is
/// none.
fn drawn_tile(bits: u32, tileset: &Tileset) -> Tile {
    let number = bits % TILE_NUMBERS;
    let tile = Tile::new(number);
    if number != 0 && tileset.art(tile).is_some() { tile } else { Tile::EMPTY }
}

/// The flag tile that gives a cell with these `bits` its attributes.
fn flag_tile(bits: u32) -> Tile {
    let has_any = |flags: u32| bits & flags != 0;
    let attributes = Attributes::NONE
        .with(Attributes::SOLID, has_any(SOLID_FLAG) && !has_any(ONE_WAY_FLAG))
        .with(Attributes::SOLID_TOP, has_any(SOLID_FLAG | ONE_WAY_FLAG))
        .with(Attributes::BREAKABLE, has_any(BREAKABLE_FLAGS))
        .with(Attributes::LADDER, has_any(CLIMBABLE_FLAGS));
    if attributes == Attributes::NONE { Tile::EMPTY } else { flags::tile(TILE_NUMBERS, attributes) }
}
