//! The tile page, which is the part of video memory that the screen's tiles are copied from, used
//! as a cache of blocks. That serves a level whose own tiles cannot be loaded there as they are.
//!
//! A block is a 16x16 square of the level with all its layers flattened, and its key is a hash of
//! the art on it. Its front part is what must be drawn again over sprites. A slot is the room for
//! one block on the tile page.

use super::blocks::BlockPainter;
use super::dimensions::SLOTS;
use super::slots::Slots;
use crate::geom::{Cell, Point, Vram};
use crate::level::Depth;
use crate::raster::Palette;
use crate::scene::Scene;
use crate::vga::Vga;

/// This is XORed into a block's key, to tell its front part from the whole of it.
const FRONT_KEY_MASK: u64 = 0x5851_f42d_4c95_7f2d;

/// Redrawing a scrolling page, which is a little over a screenful, takes about this many draws: one
/// for each of its cells, and some front parts.
const DRAWS_PER_PAGE: u64 = 400;

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SlotContent {
    /// The slot holds nothing, because its block has no front part.
    Clear,
    Opaque,
    /// The slot holds a front part, which has this index where it is transparent.
    Keyed(u8),
}

/// The record of a slot that is in use.
#[derive(Clone, Copy, Debug)]
struct Entry {
    kind: SlotContent,
    /// The count of draws when the slot was last drawn, or 0 if it never was.
    last_drawn: u64,
}

#[derive(Clone, Debug)]
pub(super) struct BlockCache {
    slots: Slots,
    /// It holds the indices of the block that is being loaded.
    painter: BlockPainter,
    /// The key of each slot that is in use. The keys are kept apart from the entries, to be
    /// searched quickly.
    keys: Vec<u64>,
    entries: Vec<Entry>,
    draws: u64,
}

impl BlockCache {
    pub(super) fn new(slots: Slots, palette: Palette) -> Self {
        Self {
            slots,
            painter: BlockPainter::with_palette(palette),
            keys: Vec::with_capacity(SLOTS.area()),
            entries: Vec::with_capacity(SLOTS.area()),
            draws: 0,
        }
    }

    /// Replaces the cell at `to` with `block` of the level.
    pub(super) fn draw(
        &mut self,
        vga: &mut Vga,
        scene: &Scene<'_>,
        block: Cell,
        key: u64,
        to: Point<Vram>,
    ) {
        let number = self.fetch(vga, key, |cache| {
            cache.painter.paint(scene, block);
            SlotContent::Opaque
        });
        self.slots.draw(vga, slot(number), to, None);
    }

    /// Draws the block again wherever its front layers are mostly opaque. Returns whether that is anywhere.
    pub(super) fn draw_front(
        &mut self,
        vga: &mut Vga,
        scene: &Scene<'_>,
        block: Cell,
        key: u64,
        to: Point<Vram>,
    ) -> bool {
        if scene.level.drawn_at(Depth::Front).next().is_none() {
            return false;
        }
        let number =
            self.fetch(vga, key ^ FRONT_KEY_MASK, |cache| cache.flatten_front(scene, block));
        let transparent = match self.entries[number].kind {
            SlotContent::Clear => return false,
            SlotContent::Opaque => None,
            SlotContent::Keyed(index) => Some(index),
        };
        self.slots.draw(vga, slot(number), to, transparent);
        true
    }

    /// The number of the slot that holds `key`. If none does, `make` fills the painter's indices for a slot to take.
    fn fetch(
        &mut self,
        vga: &mut Vga,
        key: u64,
        make: impl FnOnce(&mut Self) -> SlotContent,
    ) -> usize {
        let number = match self.keys.iter().position(|&held| held == key) {
            Some(number) => number,
            None => {
                let kind = make(self);
                self.store(vga, key, kind)
            }
        };
        self.draws += 1;
        self.entries[number].last_drawn = self.draws;
        number
    }

    /// Loads the painter's indices into a slot, and returns that slot's number.
    fn store(&mut self, vga: &mut Vga, key: u64, kind: SlotContent) -> usize {
        let entry = Entry { kind, last_drawn: 0 };
        let mut number = self.keys.len();
        if number < SLOTS.area() {
            self.keys.push(key);
            self.entries.push(entry);
        } else {
            number = self.slot_to_reuse();
            self.keys[number] = key;
            self.entries[number] = entry;
        }
        if kind != SlotContent::Clear {
            self.slots.load(vga, slot(number), self.painter.indices.view());
        }
        number
    }

    /// The number of the slot that has gone unused the longest, as a rule.
    ///
    /// A page can have more blocks than there are slots. Redrawing it would then lose each block just
    /// before it is needed again, so in that case the newest is the one to go.
    fn slot_to_reuse(&self) -> usize {
        let last_drawn = |number: &usize| self.entries[*number].last_drawn;
        let oldest = (0..self.entries.len()).min_by_key(last_drawn).unwrap_or(0);
        let is_crowded = self.draws - last_drawn(&oldest) < DRAWS_PER_PAGE;
        if is_crowded {
            (0..self.entries.len()).max_by_key(last_drawn).unwrap_or(0)
        } else {
            oldest
        }
    }

    /// Fills the painter's indices with the part of the block in which the front layers are mostly opaque.
    fn flatten_front(&mut self, scene: &Scene<'_>, block: Cell) -> SlotContent {
        let front = self.painter.front_mask(scene, block);
        if front == [0; 16] {
            return SlotContent::Clear;
        }
        self.painter.paint(scene, block);
        let is_in_front = |pixel: usize| front[pixel / 16] >> (pixel % 16) & 1 == 1;

        let mut is_used = [false; 256];
        for (pixel, &index) in self.painter.indices.pixels().iter().enumerate() {
            is_used[usize::from(index)] |= is_in_front(pixel);
        }
        // A block has 256 pixels, so if one is transparent there is an index to spare for it.
        let Some(spare) = (0..=u8::MAX).find(|&index| !is_used[usize::from(index)]) else {
            return SlotContent::Opaque;
        };
        for (pixel, index) in self.painter.indices.rows_mut().flatten().enumerate() {
            if !is_in_front(pixel) {
                *index = spare;
            }
        }
        SlotContent::Keyed(spare)
    }
}

/// The slot with this number, counted from 0 along each row.
fn slot(number: usize) -> Cell {
    let columns = SLOTS.width as usize;
    Cell::new((number % columns) as i32, (number / columns) as i32)
}
