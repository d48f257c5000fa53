//! Where things are in a PML file, a level of the game *Purple Martians*, once it is inflated. We
//! read two versions of the format.

use crate::geom::{Grid, Rect, Size, World};

/// The columns and rows of every level. The cells start the file, column by column.
pub(super) const LEVEL_SIZE: Size<Grid> = Size::new(100, 100);
/// The size of a tile, and also of an item or an enemy.
pub(super) const TILE_SIZE: Size<World> = Size::new(20, 20);
/// A cell's low bits are its tile, which is one of this many. Our flag tiles, which give cells
/// their attributes, are numbered after them.
pub(super) const TILE_NUMBERS: u32 = 1 << 11;

pub(super) const ITEMS: Table = Table { start: 40_000, count: 500, record_bytes: 64 };
/// Each enemy has a record of integers in this table, and one of floats in the next.
pub(super) const ENEMY_INTEGERS: Table = Table { start: 72_000, count: 100, record_bytes: 128 };
pub(super) const ENEMY_FLOATS: Table = Table { start: 84_800, count: 100, record_bytes: 64 };

const LIFTS_START: usize = 91_200;
const LIFT_COUNT: usize = 40;
const STEPS_PER_LIFT: usize = 40;
pub(super) const LIFT_STEP_BYTES: usize = 24;
const MESSAGE_BYTES: usize = 500;

/// What differs between the two versions, which only their length tells apart.
#[derive(Clone, Copy)]
pub(super) struct Version {
    /// The length of the inflated file.
    pub(super) length: usize,
    lift_bytes: usize,
    /// The field of a lift that says how many steps it has.
    pub(super) step_count_field: usize,
    /// Where the game keeps the picture of its tiles, from the level's folder.
    pub(super) sheet_path: &'static str,
}

impl Version {
    pub(super) const OLD: Self = Self {
        length: 384_080,
        lift_bytes: 112,
        step_count_field: 15,
        sheet_path: "../bitmaps/block_tiles.bmp",
    };
    pub(super) const NEW: Self = Self {
        length: 384_720,
        lift_bytes: 128,
        step_count_field: 19,
        sheet_path: "../bitmaps/tiles.png",
    };

    /// The version whose files inflate to this `length`.
    pub(super) fn of_length(length: usize) -> Option<Self> {
        [Self::OLD, Self::NEW].into_iter().find(|version| version.length == length)
    }

    pub(super) fn lifts(self) -> Table {
        Table { start: LIFTS_START, count: LIFT_COUNT, record_bytes: self.lift_bytes }
    }

    /// The table with a record for each lift, which holds all its steps.
    pub(super) fn lift_steps(self) -> Table {
        let record_bytes = STEPS_PER_LIFT * LIFT_STEP_BYTES;
        Table { start: self.lifts().end(), count: LIFT_COUNT, record_bytes }
    }

    /// The table with a record for each item, which holds its text if it is a message.
    pub(super) fn messages(self) -> Table {
        Table { start: self.lift_steps().end(), count: ITEMS.count, record_bytes: MESSAGE_BYTES }
    }
}

/// An array of records in the inflated file.
#[derive(Clone, Copy)]
pub(super) struct Table {
    /// The offset of the first record, in bytes.
    start: usize,
    count: usize,
    record_bytes: usize,
}

impl Table {
    pub(super) fn records(self, file: &[u8]) -> impl Iterator<Item = Record<'_>> {
        file[self.start..].chunks(self.record_bytes).take(self.count).map(Record::new)
    }

    fn end(self) -> usize {
        self.start + self.count * self.record_bytes
    }
}

/// Some bytes of the file, read as fields of 32 little-endian bits that are numbered from 0.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub(super) bytes: &'a [u8],
}

impl<'a> Record<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes }
    }

    pub(super) fn integer(self, field: usize) -> i32 {
        i32::from_le_bytes(self.field_bytes(field))
    }

    pub(super) fn float(self, field: usize) -> f32 {
        f32::from_le_bytes(self.field_bytes(field))
    }

    /// The rectangle whose x, y, width and height are in four fields from `first_field` on.
    pub(super) fn rectangle(self, first_field: usize) -> Rect<World> {
        let x = self.integer(first_field);
        let y = self.integer(first_field + 1);
        let width = self.integer(first_field + 2).max(0) as u32;
        let height = self.integer(first_field + 3).max(0) as u32;
        Rect::new(x, y, width, height)
    }

    fn field_bytes(self, field: usize) -> [u8; 4] {
        self.bytes.as_chunks().0[field]
    }
}
