//! The parts of the world that a player or an enemy acts on.

extern crate alloc;

use alloc::vec::Vec;

use modex::geom::{Cell, Point};
use modex::level::collision::Fine;

use super::event::{Event, EventLog};
use super::terrain::{Terrain, within_top};
use super::thing::{Act, Kind, Thing};
use super::tuning::Tuning;

const BOSS_REELING_TICKS: u32 = 70;

#[derive(Clone)]
pub(super) struct Surroundings {
    pub(super) terrain: Terrain,
    /// The level's own things, whose indices never change, and after them any shots.
    pub(super) things: Vec<Thing>,
    pub(super) events: EventLog,
}

impl Surroundings {
    /// Marks the thing at `index` as used up, with an event in its middle, and gives its points.
    pub(super) fn spend(&mut self, index: usize, event: Event) {
        let thing = &mut self.things[index];
        thing.is_spent = true;
        self.events.add(event, thing.area.middle());
        self.events.add_points(thing.tuning.points);
    }

    /// Hits the enemy at `index`, which beats it if that was the last hit that it takes.
    pub(super) fn hit(&mut self, index: usize) {
        let enemy = &mut self.things[index];
        let is_boss = matches!(enemy.kind, Kind::Boss { .. });
        if is_boss {
            enemy.begin(Act::Reeling, BOSS_REELING_TICKS);
        }
        if enemy.tuning.hits > 1 {
            enemy.tuning.hits -= 1;
            self.events.add(Event::Hit, enemy.area.middle());
        } else {
            self.spend(index, if is_boss { Event::Slam } else { Event::Defeat });
        }
    }

    /// Exits are shut until every boss is beaten.
    pub(super) fn has_boss(&self) -> bool {
        self.things.iter().any(Thing::is_unbeaten_boss)
    }

    pub(super) fn break_block(&mut self, cell: Cell) {
        let cell = within_top(cell);
        self.terrain.break_block(cell);
        self.events.add(Event::Break(cell), cell.area(self.terrain.cell()).middle());
    }

    /// Fires a shot of this kind, to the left if `facing` is -1.
    pub(super) fn fire(&mut self, kind: Kind, from: Point<Fine>, facing: i32, tuning: Tuning) {
        self.things.push(Thing::shot(kind, from, facing, tuning));
        self.events.add(Event::Shoot, from);
    }
}
