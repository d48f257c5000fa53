//! The tile page as a cache of blocks, for a level that the 1994 programs could not show.

use super::CELL;
use super::tile_page::{SLOTS, Slots};
use crate::geom::{Cell, Point, Vram};
use crate::level::{Depth, Flat};
use crate::raster::{Bitmap, Color, Matcher, Palette};
use crate::vga::Vga;

/// Tells the front part of a block from the whole of it.
const FRONT: u64 = 0x5851_f42d_4c95_7f2d;

/// Redrawing a page draws each of its cells, and some fronts.
const DRAWS_PER_PAGE: u64 = 400;

/// What a slot holds.
#[derive(Clone, Copy, Debug)]
enum Kind {
    /// Nothing: its block has no front part.
    Clear,
    Opaque,
    /// A front part, with this index where it is transparent.
    Keyed(u8),
}

#[derive(Clone, Debug)]
pub(super) struct BlockCache {
    slots: Slots,
    matcher: Matcher,
    /// For each slot that is in use, its key.
    keys: Vec<u64>,
    /// For each, what it holds and when it was last drawn.
    entries: Vec<(Kind, u64)>,
    draws: u64,
    colors: Bitmap<Color>,
    front: Bitmap<Color>,
    indices: Bitmap<u8>,
}

impl BlockCache {
    pub(super) fn new(slots: Slots, palette: Palette) -> Self {
        Self {
            slots,
            matcher: Matcher::new(palette),
            keys: Vec::with_capacity(SLOTS.area()),
            entries: Vec::with_capacity(SLOTS.area()),
            draws: 0,
            colors: Bitmap::new(CELL.cast()),
            front: Bitmap::new(CELL.cast()),
            indices: Bitmap::new(CELL.cast()),
        }
    }

    pub(super) fn draw(
        &mut self,
        vga: &mut Vga,
        flat: Flat<'_>,
        block: Cell,
        key: u64,
        to: Point<Vram>,
    ) {
        let (slot, _) = self.fetch(vga, key, |cache| {
            cache.flatten(flat, block);
            Kind::Opaque
        });
        self.slots.draw(vga, slot, to, None);
    }

    /// Draws the block again wherever its front layers are mostly opaque, if that is anywhere.
    pub(super) fn draw_front(
        &mut self,
        vga: &mut Vga,
        flat: Flat<'_>,
        block: Cell,
        key: u64,
        to: Point<Vram>,
    ) -> bool {
        if flat.level.drawn_at(Depth::Front).next().is_none() {
            return false;
        }
        match self.fetch(vga, key ^ FRONT, |cache| cache.flatten_front(flat, block)) {
            (_, Kind::Clear) => return false,
            (slot, Kind::Opaque) => self.slots.draw(vga, slot, to, None),
            (slot, Kind::Keyed(index)) => self.slots.draw(vga, slot, to, Some(index)),
        }
        true
    }

    /// The slot that holds `key`. If none does, `make` fills `indices`, and the slot that has gone
    /// unused the longest takes them.
    fn fetch(
        &mut self,
        vga: &mut Vga,
        key: u64,
        make: impl FnOnce(&mut Self) -> Kind,
    ) -> (Cell, Kind) {
        let slot = |place: usize| {
            Cell::new(place as i32 % SLOTS.corner().x, place as i32 / SLOTS.corner().x)
        };
        let place = self.keys.iter().position(|&held| held == key).unwrap_or_else(|| {
            if self.keys.len() < SLOTS.area() {
                self.keys.push(key);
                self.entries.push((Kind::Clear, 0));
            }
            let last_drawn = |&place: &usize| self.entries[place].1;
            let oldest = (0..self.keys.len()).min_by_key(last_drawn).unwrap_or(0);
            // A page can have more blocks than there are slots. Redrawing it would then lose each just
            // before it is needed again, were the newest not the one to go.
            let is_crowded =
                last_drawn(&oldest) > 0 && self.draws - last_drawn(&oldest) < DRAWS_PER_PAGE;
            let place = if is_crowded {
                (0..self.keys.len()).max_by_key(last_drawn).unwrap_or(0)
            } else {
                oldest
            };
            (self.keys[place], self.entries[place].0) = (key, make(self));
            if !matches!(self.entries[place].0, Kind::Clear) {
                self.slots.load(vga, slot(place), self.indices.view());
            }
            place
        });
        self.draws += 1;
        self.entries[place].1 = self.draws;
        (slot(place), self.entries[place].0)
    }

    fn flatten(&mut self, flat: Flat<'_>, block: Cell) {
        flat.paint(block, self.colors.view_mut());
        for (index, color) in self.indices.rows_mut().flatten().zip(self.colors.pixels()) {
            *index = self.matcher.index_of(color.through_dac());
        }
    }

    fn flatten_front(&mut self, flat: Flat<'_>, block: Cell) -> Kind {
        self.front.fill(Color::TRANSPARENT);
        flat.paint_layers(
            block,
            self.front.view_mut(),
            Color::TRANSPARENT,
            flat.level.drawn_at(Depth::Front),
        );
        if !self.front.pixels().iter().any(|color| color.is_mostly_opaque()) {
            return Kind::Clear;
        }
        self.flatten(flat, block);
        let covers = self.front.pixels().iter().map(|color| color.is_mostly_opaque());
        let mut is_used = [false; 256];
        for (&index, covers) in self.indices.pixels().iter().zip(covers.clone()) {
            is_used[usize::from(index)] |= covers;
        }
        // A block has 256 pixels, so if one is transparent there is an index to spare for it.
        let Some(key) = (0..=u8::MAX).find(|&index| !is_used[usize::from(index)]) else {
            return Kind::Opaque;
        };
        self.indices
            .rows_mut()
            .flatten()
            .zip(covers)
            .filter(|(_, covers)| !covers)
            .for_each(|(index, _)| *index = key);
        Kind::Keyed(key)
    }
}
