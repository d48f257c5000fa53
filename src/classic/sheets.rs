//! Loading a level's tile sheets, as they are, on the tile page: the part of video memory that the
//! screen's tiles are copied from, with a slot for each tile.
//!
//! This serves a level in the form of the 1994 engine that classic mode follows, whose sizes are in
//! `book`. Such a level has a background sheet, and perhaps a foreground sheet that covers sprites.
//!
//! | Slots | Tiles |
//! |---|---|
//! | 20 columns of 12 rows | The background sheet |
//! | The last 2 columns | The foreground sheet |
//! | The last row | Tiles 240 to 255, which the original read from past its sheet |

use super::cell_set::{Keys, columns_where};
use super::dimensions::{CELL, SLOTS};
use super::slots::Slots;
use crate::geom::{Cell, Point, Rect, Vram};
use crate::level::{Depth, Layer, Level, Tile, book};
use crate::raster::{Color, Flip};
use crate::vga::Vga;

/// The highest global tile ID that the two sheets have.
const LAST_GID: u32 = book::FIRST_FOREGROUND + book::FOREGROUND_TILES;
/// A cell's key identifies its picture. It holds the global ID of the background tile, and this
/// many bits higher that of the foreground tile.
const FOREGROUND_SHIFT: u32 = 32;
/// The index at which a foreground tile is transparent.
const TRANSPARENT_INDEX: u8 = 0;

/// The keys of a page's row of cells that starts at the level's cell `first`.
#[inline]
pub(super) fn keys(level: &Level, first: Cell) -> Keys {
    let mut keys = Keys::default();
    add_to_keys(&mut keys, level, Depth::Behind, first, 0);
    add_to_keys(&mut keys, level, Depth::Front, first, FOREGROUND_SHIFT);
    keys
}

#[inline]
fn add_to_keys(keys: &mut Keys, level: &Level, depth: Depth, first: Cell, shift: u32) {
    let Some(grid) = level.drawn_at(depth).find_map(Layer::tiles) else {
        return;
    };
    let columns_before_level = first.x.min(0).unsigned_abs() as usize;
    let tiles = grid.row(first.y).get(first.x.max(0) as usize..).unwrap_or_default();
    for (key, tile) in keys.iter_mut().skip(columns_before_level).zip(tiles) {
        *key |= u64::from(tile.with_flip(Flip::NONE).gid()) << shift;
    }
}

/// A bit for each cell that has one of the sheets' tiles in front.
#[inline]
pub(super) fn columns_with_front(keys: &Keys) -> u32 {
    columns_where(|x| (1..=LAST_GID).contains(&foreground_gid(keys[x])))
}

#[inline]
fn background_gid(key: u64) -> u32 {
    key as u32
}

#[inline]
fn foreground_gid(key: u64) -> u32 {
    (key >> FOREGROUND_SHIFT) as u32
}

/// A level's two sheets, loaded on the tile page.
#[derive(Clone, Debug)]
pub(super) struct Sheets {
    slots: Slots,
    /// The slot of each tile that has art, by global tile ID.
    slots_by_gid: Vec<Option<Cell>>,
    /// The darkest colour, which shows beyond the level.
    blank: u8,
}

impl Sheets {
    pub(super) fn load(vga: &mut Vga, slots: Slots, level: &Level) -> Self {
        vga.set_clip(slots.area());
        vga.fill_rect(slots.area(), 0);
        let mut slots_by_gid = Vec::with_capacity(LAST_GID as usize + 1);
        for gid in 0..=LAST_GID {
            slots_by_gid.push(load_tile(vga, slots, level, Tile::from_gid(gid)));
        }
        Self { slots, slots_by_gid, blank: vga.palette().nearest(Color::BLACK) }
    }

    /// Replaces the cell at `to` with the background tile of `key`.
    #[inline]
    pub(super) fn draw(&self, vga: &mut Vga, key: u64, to: Point<Vram>) {
        if let Some(slot) = self.slot_of(background_gid(key)) {
            self.slots.draw(vga, slot, to, None);
        } else {
            vga.set_clip(Rect::at(to, CELL));
            vga.fill_rect(Rect::at(to, CELL), self.blank);
        }
    }

    /// Draws the foreground tile of `key` over the cell at `to`. Returns whether there is one.
    #[inline]
    pub(super) fn draw_front(&self, vga: &mut Vga, key: u64, to: Point<Vram>) -> bool {
        let Some(slot) = self.slot_of(foreground_gid(key)) else {
            return false;
        };
        self.slots.draw(vga, slot, to, Some(TRANSPARENT_INDEX));
        true
    }

    #[inline]
    fn slot_of(&self, gid: u32) -> Option<Cell> {
        *self.slots_by_gid.get(gid as usize)?
    }
}

/// Loads `tile` if it has art, and returns its slot.
fn load_tile(vga: &mut Vga, slots: Slots, level: &Level, tile: Tile) -> Option<Cell> {
    let indices = level.tileset().indices(tile)?.0;
    let slot = slot_for(tile.number()?);
    slots.load(vga, slot, indices);
    Some(slot)
}

/// The slot of the tile with this number, by the table at the top of the file.
fn slot_for(number: u32) -> Cell {
    let slot = |x: u32, y: u32| Cell::new(x as i32, y as i32);
    if number < book::BACKGROUND_TILES {
        slot(number % book::SHEET.width, number / book::SHEET.width)
    } else if number < book::FIRST_FOREGROUND {
        slot(number - book::BACKGROUND_TILES, SLOTS.height - 1)
    } else {
        slot(book::SHEET.width + number % 2, (number - book::FIRST_FOREGROUND) / 2)
    }
}
