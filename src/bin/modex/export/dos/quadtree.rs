//! The distinct blocks of a level, and the distinct quarters, patches and columns that they are made of.

use std::array;
use std::hash::Hash;

use indexmap::IndexSet;
use modex::raster::BitmapRef;

use super::format::{Block, Column, FrontMask, Patch, Quarter};

pub struct Quadtree {
    pub blocks: IndexSet<Block>,
    pub quarters: IndexSet<Quarter>,
    pub patches: IndexSet<Patch>,
    pub columns: IndexSet<Column>,
    pub front_masks: IndexSet<FrontMask>,
}

impl Quadtree {
    pub fn new() -> Self {
        Self {
            blocks: IndexSet::new(),
            quarters: IndexSet::new(),
            patches: IndexSet::new(),
            columns: IndexSet::new(),
            front_masks: IndexSet::from([FrontMask::default()]),
        }
    }

    /// Returns the block's number.
    pub fn add(&mut self, pixels: BitmapRef<'_, u8>, front: FrontMask) -> u16 {
        let quarters = array::from_fn(|quarter| {
            let patches = array::from_fn(|patch| {
                let left = quarter % 2 * 8 + patch % 2 * 4;
                let top = quarter / 2 * 8 + patch / 2 * 4;
                let column = |x: usize| array::from_fn(|y| pixels.row((top + y) as i32)[left + x]);
                let columns = array::from_fn(|x| number_in(&mut self.columns, column(x)));
                number_in(&mut self.patches, columns)
            });
            number_in(&mut self.quarters, patches)
        });
        let front_mask = number_in(&mut self.front_masks, front);
        number_in(&mut self.blocks, Block { quarters, front_mask })
    }

    pub fn bytes(&self) -> usize {
        self.blocks.len() * size_of::<Block>()
            + self.quarters.len() * size_of::<Quarter>()
            + self.patches.len() * size_of::<Patch>()
            + self.columns.len() * size_of::<Column>()
            + self.front_masks.len() * size_of::<FrontMask>()
    }
}

/// A set whose numbers overflow gets its level refused.
pub fn number_in<T: Hash + Eq>(set: &mut IndexSet<T>, value: T) -> u16 {
    set.insert_full(value).0 as u16
}
