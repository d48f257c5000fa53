//! The book's tile page, as a cache: blocks are unpacked into spare video memory, and copied from
//! there to the pages through the latches.

use super::blocks::Blocks;
use super::memory_map::TILE_CACHE;
use crate::pc::video_memory::{Address, Latches, PITCH, VideoMemory};

/// A slot is the rows of a block one after another, each of four addresses.
const SLOT_LENGTH: Address = 64;
const SLOTS: usize = (Address::MAX - TILE_CACHE) as usize / SLOT_LENGTH as usize;

pub struct TileCache {
    /// The block in each slot. A block can be in only one slot, which its number gives.
    held: [Option<u16>; SLOTS],
}

impl TileCache {
    pub fn new() -> Self {
        Self { held: [None; _] }
    }

    pub fn draw(&mut self, blocks: &Blocks<'_>, number: u16, to: Address) {
        let slot = self.fetch(blocks, number);
        Latches::new().copy_block(slot, to);
    }

    /// Draws again the pixels of a block that are in front of sprites.
    pub fn draw_front(&mut self, blocks: &Blocks<'_>, number: u16, mut to: Address) {
        let mask = blocks.blocks[usize::from(number)].front_mask;
        if mask == 0 {
            return;
        }
        let mut from = self.fetch(blocks, number);
        let latches = Latches::new();
        for mut row in blocks.front_masks[usize::from(mask)] {
            let mut column = 0;
            while row != 0 {
                if row & 0xf != 0 {
                    latches.copy_masked(from + column, to + column, row as u8 & 0xf);
                }
                row >>= 4;
                column += 1;
            }
            from += 4;
            to += PITCH;
        }
    }

    fn fetch(&mut self, blocks: &Blocks<'_>, number: u16) -> Address {
        let slot = usize::from(number) % SLOTS;
        let address = TILE_CACHE + slot as Address * SLOT_LENGTH;
        if self.held[slot].replace(number) != Some(number) {
            unpack(blocks, number, address);
        }
        address
    }
}

fn unpack(blocks: &Blocks<'_>, number: u16, slot: Address) {
    /// Where each patch starts in a slot, by its quarter and then its place in that.
    const STARTS: [[u8; 4]; 4] =
        [[0, 1, 16, 17], [2, 3, 18, 19], [32, 33, 48, 49], [34, 35, 50, 51]];
    let mut patches = [&blocks.patches[0]; 16];
    for (four, quarter) in
        patches.as_chunks_mut::<4>().0.iter_mut().zip(blocks.blocks[usize::from(number)].quarters)
    {
        for (patch, number) in four.iter_mut().zip(&blocks.quarters[usize::from(quarter)]) {
            *patch = &blocks.patches[usize::from(*number)];
        }
    }
    for plane in 0..4 {
        let memory = VideoMemory::with_planes(1 << plane);
        for (patch, &start) in patches.iter().zip(STARTS.as_flattened()) {
            memory.write_spaced::<4>(
                slot + Address::from(start),
                &blocks.columns[usize::from(patch[plane])],
            );
        }
    }
}
