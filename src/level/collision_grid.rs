//! A level as the grid that boxes collide with.
//!
//! This is outside the `collision` module because that must build without `std`, and `Level` cannot.

use super::attributes::Attributes;
use super::collision::AttributeGrid;
use super::level::Level;
use crate::geom::{Cell, Size, World};

/// The level's left and right sides are walls of any height. Its top and bottom are open.
impl AttributeGrid for Level {
    fn cell_size(&self) -> Size<World> {
        self.tile_size()
    }

    fn attributes(&self, cell: Cell) -> Attributes {
        let columns = 0..self.size().corner().x;
        if columns.contains(&cell.x) { self.attributes_at(cell) } else { Attributes::SOLID }
    }
}
