//! The cells around a stroke of terrain, while their looks are worked out.
//!
//! A point of a cell is shared with one neighbour if it is an edge, and with three if it is a corner.

use super::catalogue::Look;
use crate::geom::{Cell, Grid, Rect};
use crate::level::wang_id::WangId;

#[derive(Clone, Copy, Default)]
pub(super) struct PatchCell {
    pub(super) look: Look,
    /// Whether the cell is no part of the terrain, and joins anything.
    pub(super) is_wild: bool,
    pub(super) is_painted: bool,
    /// Whether the look has been set since the patch was made.
    pub(super) is_touched: bool,
    /// Whether mending must leave the cell's points as they are.
    pub(super) is_fixed: bool,
    /// Whether the set has no tile for the look, and the cell waits its turn to be mended.
    pub(super) is_waiting: bool,
}

pub(super) struct Patch {
    pub(super) area: Rect<Grid>,
    /// All the cells of the level.
    pub(super) level: Rect<Grid>,
    cells: Vec<PatchCell>,
}

impl Patch {
    pub(super) fn new(
        area: Rect<Grid>,
        level: Rect<Grid>,
        cell: impl FnMut(Cell) -> PatchCell,
    ) -> Self {
        Self { area, level, cells: area.points().map(cell).collect() }
    }

    pub(super) fn get(&self, cell: Cell) -> Option<&PatchCell> {
        self.cells.get(self.index_of(cell)?)
    }

    pub(super) fn get_mut(&mut self, cell: Cell) -> Option<&mut PatchCell> {
        let index = self.index_of(cell)?;
        self.cells.get_mut(index)
    }

    /// The cell, or for one outside the level the nearest one inside. So terrain runs on past the
    /// level's edge, and has no rim there.
    pub(super) fn get_nearest(&self, cell: Cell) -> Option<&PatchCell> {
        self.get(cell.clamp(Cell::ZERO, self.level.end() - Cell::new(1, 1)))
    }

    /// Whether mending may change this `point` of `cell`.
    pub(super) fn is_free(&self, cell: Cell, point: usize) -> bool {
        sharing(cell, point).all(|(other, _)| match self.get(other) {
            Some(own) => !own.is_fixed,
            None => !self.level.contains(other),
        })
    }

    /// Gives `terrain` to a `point` of `cell`, and of the cells that share it. `before_change` is told
    /// of each cell that is about to change.
    pub(super) fn set_point(
        &mut self,
        cell: Cell,
        point: usize,
        terrain: u8,
        mut before_change: impl FnMut(Cell, PatchCell),
    ) {
        for (other, point) in sharing(cell, point) {
            if let Some(own) = self.get_mut(other)
                && !own.is_wild
                && own.look.points.0[point] != terrain
            {
                before_change(other, *own);
                let was_of = own.look.terrain();
                own.look.points.0[point] = terrain;
                own.look.alone = if own.look.points == WangId::NONE { was_of } else { 0 };
                own.is_touched = true;
            }
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        let inside = cell - self.area.origin();
        let width = self.area.size().width as usize;
        self.area.contains(cell).then(|| inside.y as usize * width + inside.x as usize)
    }
}

/// Each cell that has this `point` of `cell`, itself first, with its own number for the point.
pub(super) fn sharing(cell: Cell, point: usize) -> impl Iterator<Item = (Cell, usize)> {
    let beyond =
        |toward: usize, turn: usize| (cell + WangId::DIRECTIONS[toward % 8], (point + turn) % 8);
    let all = [(cell, point), beyond(point, 4), beyond(point + 7, 2), beyond(point + 1, 6)];
    let is_corner = point % 2 == 1;
    all.into_iter().take(if is_corner { 4 } else { 2 })
}
