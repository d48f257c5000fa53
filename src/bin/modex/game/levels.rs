//! The levels that are built into the game, and which of them a player is in.

use modex::files::LevelFile;
use modex::level::Level;

use crate::project::bundled;

/// The names of the levels' files, in the order of play.
pub const LEVELS: [&str; 6] =
    ["1-landing", "2-treetops", "3-hollow", "4-abyss", "5-foundry", "6-launch"];

/// Where the players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// Among the gates that lead to the levels.
    Hub,
    /// In one of [`LEVELS`].
    Level(usize),
    /// In a level of the user's own.
    UserLevel,
}

pub(super) fn hub() -> Level {
    open("hub/hub.tmx")
}

/// One of [`LEVELS`].
pub(super) fn numbered(number: usize) -> Level {
    open(&format!("levels/{}.tmx", LEVELS[number]))
}

fn open(path: &str) -> Level {
    LevelFile::open_in(&bundled::storage(), path, None).expect(bundled::CHECKED).into_level()
}
