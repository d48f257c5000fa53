//! Mending a cell for which a terrain set has no tile, by changing as few cells around it as will do.
//!
//! Few sets have a tile for every case. Where brick is painted against cobbles, and each joins only
//! sand, this is what puts sand between them.

use super::catalogue::{Catalogue, Look};
use super::patch::{Patch, PatchCell};
use crate::geom::Cell;
use crate::level::wang_id::WangId;

/// A search may settle so many cells, and each of these is tried in turn.
const CELL_LIMITS: [u32; 5] = [1, 2, 4, 8, 16];
/// A search gives up after trying so many looks.
const MOST_TRIES: u32 = 400;
/// Only so many of the nearest looks are tried for one cell.
const LOOKS_TRIED: usize = 12;

pub(super) struct Mender<'a> {
    patch: &'a mut Patch,
    catalogue: &'a Catalogue,
    /// The terrain that is being painted, or 0 while erasing.
    terrain: u8,
    /// What each cell was before each change, so that a failed try can be taken back.
    changes: Vec<(Cell, PatchCell)>,
    tries_left: u32,
}

impl<'a> Mender<'a> {
    pub(super) fn new(patch: &'a mut Patch, catalogue: &'a Catalogue, terrain: u8) -> Self {
        Self { patch, catalogue, terrain, changes: Vec::new(), tries_left: 0 }
    }

    /// Mends every touched cell that it can. No cell that has a tile is left without.
    pub(super) fn mend_all(&mut self) {
        let is_faulty = |&cell: &Cell| {
            self.patch.get(cell).is_some_and(|own| own.is_touched) && !self.is_sound(cell)
        };
        let faulty: Vec<Cell> = self.patch.area.points().filter(is_faulty).collect();
        for &cell in &faulty {
            self.edit(cell, |own| own.is_waiting = true);
        }
        for cell in faulty {
            self.edit(cell, |own| own.is_waiting = false);
            self.mend(cell);
        }
    }

    fn mend(&mut self, cell: Cell) {
        self.changes.clear();
        for limit in CELL_LIMITS {
            self.tries_left = MOST_TRIES;
            if self.settle(&[cell], limit) {
                break;
            }
        }
        // A cell is fixed only for the search that settled it. Its first record says what it was.
        for (cell, before) in std::mem::take(&mut self.changes).into_iter().rev() {
            if let Some(own) = self.patch.get_mut(cell) {
                own.is_fixed = before.is_fixed;
            }
        }
    }

    /// Gives each of `cells` a look that has a tile, and then each cell that this changes. If that
    /// takes more than `limit` cells, it changes nothing and returns false.
    fn settle(&mut self, cells: &[Cell], limit: u32) -> bool {
        let Some(place) = cells.iter().position(|&cell| !self.is_sound(cell)) else { return true };
        if limit == 0 {
            return false;
        }
        let cell = cells[place];
        for points in self.candidates(cell) {
            if self.tries_left == 0 {
                return false;
            }
            self.tries_left -= 1;
            let start = self.changes.len();
            self.give(cell, points);

            let changed = self.changes[start..].iter().filter(|(_, before)| !before.is_waiting);
            let others: Vec<Cell> =
                cells[place + 1..].iter().copied().chain(changed.map(|&(cell, _)| cell)).collect();
            if self.settle(&others, limit - 1) {
                return true;
            }
            for (cell, before) in self.changes.drain(start..).rev() {
                if let Some(own) = self.patch.get_mut(cell) {
                    *own = before;
                }
            }
        }
        false
    }

    /// A cell that only its neighbours have left alone may become empty. One that was painted may not.
    fn is_sound(&self, cell: Cell) -> bool {
        self.patch.get(cell).is_none_or(|own| {
            let may_go =
                !own.is_painted && own.look.points == WangId::NONE && self.catalogue.is_open;
            own.is_wild || may_go || self.catalogue.has(own.look)
        })
    }

    /// The points that `cell` may be given, from the least change.
    fn candidates(&self, cell: Cell) -> Vec<WangId> {
        let Some(own) = self.patch.get(cell) else { return Vec::new() };
        let is_free: [bool; 8] = std::array::from_fn(|point| self.patch.is_free(cell, point));
        // It is more to be expected that the painted terrain spreads than that another does.
        let cost_of = |points: WangId| {
            let changed = (0..8).filter(|&point| points.0[point] != own.look.points.0[point]);
            let cost = |point: usize| if points.0[point] == self.terrain { 2 } else { 3 };
            changed.map(|point| is_free[point].then(|| cost(point))).sum::<Option<u32>>()
        };
        let nothing = (self.catalogue.is_open && !own.is_painted).then_some(WangId::NONE);
        let keeps_paint = |points: &WangId| !own.is_painted || points.0.contains(&self.terrain);
        let all = self.catalogue.all_points.iter().copied().chain(nothing).filter(keeps_paint);
        let mut costs: Vec<_> = all.filter_map(|points| Some((cost_of(points)?, points))).collect();
        costs.sort_by_key(|&(cost, _)| cost);
        costs.into_iter().take(LOOKS_TRIED).map(|(_, points)| points).collect()
    }

    fn give(&mut self, cell: Cell, points: WangId) {
        let before = self.patch.get(cell).map_or(Look::default(), |own| own.look).points;
        for point in (0..8).filter(|&point| points.0[point] != before.0[point]) {
            self.patch.set_point(cell, point, points.0[point], |cell, before| {
                self.changes.push((cell, before))
            });
        }
        self.edit(cell, |own| own.is_fixed = true);
    }

    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut PatchCell)) {
        if let Some(own) = self.patch.get_mut(cell) {
            self.changes.push((cell, *own));
            change(own);
        }
    }
}
