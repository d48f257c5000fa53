//! Checking a level: what is broken or missing in it, and whether its exits can be reached.

mod distances;
mod findings;
mod frontier;
mod game_findings;
mod picture_remarks;
mod reach_picture;
mod replay;
mod search;
mod state_key;

pub use findings::{Finding, place_of, quick_findings};
pub use game_findings::{file_findings, game_findings, manifest_findings, open_level};
pub use reach_picture::draw_reach;
pub use replay::{script_of, whole_game_script};
pub use search::{Goal, Limits, Search, Verdict};
