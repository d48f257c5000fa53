//! The levels that the user has finished, and the best results, as `progress.toml` keeps them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The best time, the best score and the most rescued, each from any run of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) ticks: u32,
    pub(super) score: u32,
    #[serde(rename = "crew")]
    pub(super) rescued: u32,
}

/// The user's results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The finished levels, by name.
    pub(super) levels: BTreeMap<String, Best>,
}

impl Progress {
    pub(super) fn best(&self, level: &str) -> Option<Best> {
        self.levels.get(level).copied()
    }

    pub(super) fn record(&mut self, level: &str, run: Best) {
        let best = self.levels.entry(level.to_owned()).or_insert(run);
        best.ticks = best.ticks.min(run.ticks);
        best.score = best.score.max(run.score);
        best.rescued = best.rescued.max(run.rescued);
    }
}
