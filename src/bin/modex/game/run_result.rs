//! How a game has gone, and the line of JSON that says so.

use std::fmt;

use modex::geom::{Point, World};

use super::rules::Outcome;

/// The outcome and the score stay as they were when a level was first completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunResult {
    /// Every tick so far, in menus too.
    pub ticks: u64,
    pub outcome: Outcome,
    pub score: u32,
    /// The middle of the first player's feet, at the end.
    pub feet: Point<World>,
    pub is_grounded: bool,
}

impl fmt::Display for RunResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ticks, outcome, score, feet, is_grounded } = self;
        let outcome = match outcome {
            Outcome::Playing => "playing",
            Outcome::Dead => "dead",
            Outcome::Complete => "complete",
        };
        let player = format!(r#"{{"x": {}, "y": {}, "grounded": {is_grounded}}}"#, feet.x, feet.y);
        write!(
            f,
            r#"{{"ticks": {ticks}, "outcome": "{outcome}", "score": {score}, "player": {player}}}"#
        )
    }
}
