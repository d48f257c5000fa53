//! What the players share: what they have found, and how far they have come.

use modex::geom::Point;
use modex::level::collision::Fine;

use super::thing::{KEY_COLORS, Kind, Thing};

/// What has been found, of how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: u32,
    pub all: u32,
}

#[derive(Clone, Debug)]
pub struct Team {
    /// How many keys of each colour are held.
    pub keys: [u32; KEY_COLORS],
    pub coins: Tally,
    pub rescued: Tally,
    /// Where a dead player starts again: the last checkpoint, or else the start.
    pub(super) respawn: Point<Fine>,
    pub(super) has_reached_exit: bool,
}

impl Team {
    /// A team at `start` that has found none of `things` yet.
    pub(super) fn new(start: Point<Fine>, things: &[Thing]) -> Self {
        let tally = |kind: Kind| {
            let all = things.iter().filter(|thing| thing.kind == kind).count();
            Tally { found: 0, all: all as u32 }
        };
        Self {
            keys: [0; KEY_COLORS],
            coins: tally(Kind::Coin),
            rescued: tally(Kind::Rescue),
            respawn: start,
            has_reached_exit: false,
        }
    }
}
