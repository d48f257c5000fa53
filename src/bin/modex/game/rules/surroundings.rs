//! The parts of the world that a player or an enemy acts on.

extern crate alloc;

use alloc::vec::Vec;

use modex::geom::{Cell, Point};
use modex::level::collision::Fine;

use super::event::{Event, EventLog};
use super::terrain::{Terrain, within_top};
use super::thing::{Kind, Thing};

#[derive(Clone)]
pub(super) struct Surroundings {
    pub(super) terrain: Terrain,
    /// The level's own things, whose indices never change, and after them any shots.
    pub(super) things: Vec<Thing>,
    pub(super) events: EventLog,
}

impl Surroundings {
    pub(super) fn break_block(&mut self, cell: Cell) {
        let cell = within_top(cell);
        self.terrain.break_block(cell);
        self.events.add(Event::Break(cell), cell.area(self.terrain.cell()).middle());
    }

    /// Fires a shot of this kind. With a negative speed it flies left.
    pub(super) fn fire(&mut self, kind: Kind, from: Point<Fine>, speed: i32) {
        self.things.push(Thing::shot(kind, from, speed));
        self.events.add(Event::Shoot, from);
    }
}
