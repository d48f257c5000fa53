//! What happens in a tick, for the rest of the game to show and to sound.

extern crate alloc;

use alloc::vec::Vec;

use modex::geom::{Cell, Point};
use modex::level::collision::Fine;

/// Room for the events of a busy tick, so that a tick does not allocate.
const USUAL_MOST_EVENTS: usize = 32;

/// Something to be seen or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jump,
    Land,
    Shoot,
    Coin,
    /// A key or a heart is picked up.
    Collect,
    Unlock,
    Spring,
    Hurt,
    /// An enemy is beaten.
    Defeat,
    /// An enemy is hit, and is not beaten yet.
    Hit,
    /// The block in this cell breaks.
    Break(Cell),
    Explode,
    Checkpoint,
    Rescue,
    /// A rocket takes off.
    Launch,
    /// An enemy is about to attack.
    Warn,
    /// A shot glances off armour.
    Glance,
    /// A trap is set off.
    Crack,
    /// A trap falls to pieces.
    Shatter,
    /// A boss shakes the ground.
    Slam,
    Complete,
}

/// An event, and where it took place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Happening {
    pub event: Event,
    pub at: Point<Fine>,
}

/// The events of the last tick, and the points of all events so far.
#[derive(Clone, Debug)]
pub(super) struct EventLog {
    happenings: Vec<Happening>,
    score: u32,
}

impl EventLog {
    pub(super) fn new() -> Self {
        Self { happenings: Vec::with_capacity(USUAL_MOST_EVENTS), score: 0 }
    }

    pub(super) fn start_tick(&mut self) {
        self.happenings.clear();
    }

    pub(super) fn add(&mut self, event: Event, at: Point<Fine>) {
        self.happenings.push(Happening { event, at });
    }

    pub(super) fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub(super) fn happenings(&self) -> &[Happening] {
        &self.happenings
    }

    pub(super) fn score(&self) -> u32 {
        self.score
    }
}
