//! How far each cell of a level is from some things, for a hero who could fly and were of no size.
//!
//! That guides a search. And where even such a hero has no way, there is none.

use std::collections::VecDeque;

use foldhash::HashSet;
use modex::geom::{Cell, Grid, Rect, Size};
use modex::level::Attributes;
use modex::level::collision::{AttributeGrid, Fine};

use crate::game::rules::World;

const NO_WAY: u32 = u32::MAX;

pub struct Distances {
    cells: Rect<Grid>,
    cell_size: Size<Fine>,
    /// The steps from each cell, row by row.
    steps: Vec<u32>,
}

impl Distances {
    /// Spreads out from `targets`, through all that is open or can be broken, but not through `doors`.
    pub fn to(
        world: &World,
        targets: impl IntoIterator<Item = Rect<Fine>>,
        doors: &[Rect<Fine>],
    ) -> Self {
        let terrain = world.terrain();
        let cell_size = terrain.cell();
        let cells = terrain.bounds().cells(cell_size);
        let cells_behind = |door: &Rect<Fine>| door.cells(cell_size).intersect(cells).points();
        let shut: HashSet<Cell> = doors
            .iter()
            .flat_map(|door| {
                cells_behind(door).filter(|cell| door.contains(cell.area(cell_size).middle()))
            })
            .collect();
        let is_open = |cell: Cell| {
            let attributes = terrain.attributes(cell);
            let is_wall = attributes.contains(Attributes::SOLID)
                && !attributes.contains(Attributes::BREAKABLE);
            !is_wall && !shut.contains(&cell)
        };

        let mut distances = Self { cells, cell_size, steps: vec![NO_WAY; cells.size().area()] };
        let mut queue = VecDeque::new();
        for cell in targets
            .into_iter()
            .flat_map(|area| distances.cells_of(area.inset(-1)).points())
            .collect::<Vec<_>>()
        {
            if is_open(cell) {
                distances.set(cell, 0);
                queue.push_back(cell);
            }
        }
        while let Some(cell) = queue.pop_front() {
            for side in [Cell::new(1, 0), Cell::new(-1, 0), Cell::new(0, 1), Cell::new(0, -1)] {
                let next = cell + side;
                if cells.contains(next) && distances.get(next) == NO_WAY && is_open(next) {
                    distances.set(next, distances.get(cell) + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// The fewest steps from a box that fills `area`, if it has a way.
    pub fn of(&self, area: Rect<Fine>) -> Option<u32> {
        self.cells_of(area)
            .points()
            .map(|cell| self.get(cell))
            .min()
            .filter(|&steps| steps != NO_WAY)
    }

    pub fn memory_held(&self) -> usize {
        size_of_val(&*self.steps)
    }

    /// The cells that `area` touches, or the nearest if it is outside the level.
    fn cells_of(&self, area: Rect<Fine>) -> Rect<Grid> {
        let touched = area.cells(self.cell_size);
        let last = self.cells.end() - Cell::new(1, 1);
        let [start, end] = [touched.origin(), touched.end() - Cell::new(1, 1)]
            .map(|cell| cell.clamp(Cell::ZERO, last));
        Rect::spanning(start, end)
    }

    fn get(&self, cell: Cell) -> u32 {
        self.steps[(cell.y * self.cells.right + cell.x) as usize]
    }

    fn set(&mut self, cell: Cell, steps: u32) {
        self.steps[(cell.y * self.cells.right + cell.x) as usize] = steps;
    }
}
