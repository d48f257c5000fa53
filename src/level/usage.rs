//! Counting which tiles a layer's grid uses. The counts are updated as cells change, so that nobody
//! has to search a large level.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use super::limits::MAX_TILES;
use super::tile::Tile;
use crate::raster::Flip;

/// The counts start with room for every tile number of a level in the 1994 LEV format, so that
/// editing one never grows them.
const LEAST_SLOTS: usize = 512;
/// Each layer has its own counts, so one high number must not cost megabytes.
const MOST_SLOTS: usize = 1 << 14;

#[derive(Clone, Debug, Default)]
pub(super) struct Usage {
    /// How many cells hold each tile, at the index that [`Tile::slot`] gives.
    counts: Vec<u32>,
    /// The counts of the slots from [`MOST_SLOTS`] on that are in use.
    high_counts: BTreeMap<usize, u32>,
    flipped_cells: usize,
    /// The XOR of a hash of each slot in use.
    fingerprint: u64,
}

impl Usage {
    /// Counts so many more `cells` that hold `tile`.
    pub(super) fn add(&mut self, tile: Tile, cells: usize) {
        if cells > 0 {
            self.change_count(tile, cells as isize);
        }
    }

    /// Counts one more cell for each of `tiles`.
    pub(super) fn add_each(&mut self, tiles: &[Tile]) {
        for run in tiles.chunk_by(Tile::eq) {
            self.change_count(run[0], run.len() as isize);
        }
    }

    /// Counts one cell fewer for each of `tiles`.
    pub(super) fn remove_each(&mut self, tiles: &[Tile]) {
        for run in tiles.chunk_by(Tile::eq) {
            self.change_count(run[0], -(run.len() as isize));
        }
    }

    /// The tiles that some cell holds, without their flips, from [`Tile::EMPTY`] up.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        let low = (0..self.counts.len()).filter(|&slot| self.counts[slot] > 0);
        low.chain(self.high_counts.keys().copied()).map(|slot| Tile::from_gid(slot as u32))
    }

    pub(super) fn count(&self, tile: Tile) -> usize {
        let count = self.counts.get(tile.slot()).or_else(|| self.high_counts.get(&tile.slot()));
        count.map_or(0, |&count| count as usize)
    }

    pub(super) fn has_flips(&self) -> bool {
        self.flipped_cells > 0
    }

    /// Hashes which tiles are in use and whether any is flipped, but not how often.
    pub(super) fn hash_tiles(&self, hasher: &mut impl Hasher) {
        self.fingerprint.hash(hasher);
        self.has_flips().hash(hasher);
    }

    fn change_count(&mut self, tile: Tile, change: isize) {
        if tile.flip() != Flip::NONE {
            self.flipped_cells = self.flipped_cells.wrapping_add_signed(change);
        }
        // Numbers past the limit have no art, so one of them stands for all.
        let slot = tile.slot().min(MAX_TILES as usize + 1);
        if (self.counts.len()..MOST_SLOTS).contains(&slot) {
            self.counts.resize((slot + 1).next_power_of_two().max(LEAST_SLOTS), 0);
        }
        let count =
            self.counts.get_mut(slot).unwrap_or_else(|| self.high_counts.entry(slot).or_default());
        let before = *count;
        let after = before.wrapping_add_signed(change as i32);
        *count = after;
        if after == 0 {
            self.high_counts.remove(&slot);
        }
        if before == 0 || after == 0 {
            self.fingerprint ^= FixedState::default().hash_one(slot);
        }
    }
}
