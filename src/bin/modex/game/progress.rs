//! The levels that the user has finished, and the best results, as `progress.toml` keeps them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::levels::LEVELS;

/// The best time, the best score and the most crew rescued, each from any run of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) ticks: u32,
    pub(super) score: u32,
    pub(super) crew: u32,
}

/// The user's results. The methods take a level by its place in [`LEVELS`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The finished levels, by name.
    levels: BTreeMap<String, Best>,
}

impl Progress {
    pub(super) fn best(&self, level: usize) -> Option<Best> {
        self.levels.get(LEVELS[level]).copied()
    }

    /// The first level is always open, and each other opens when the one before it is finished.
    pub(super) fn is_open(&self, level: usize) -> bool {
        level == 0 || self.best(level - 1).is_some()
    }

    /// The most crew rescued in each level, added up.
    pub(super) fn crew_rescued(&self) -> u32 {
        let finished = (0..LEVELS.len()).filter_map(|level| self.best(level));
        finished.fold(0, |total, best| total.saturating_add(best.crew))
    }

    pub(super) fn record(&mut self, level: usize, run: Best) {
        let best = self.levels.entry(LEVELS[level].to_owned()).or_insert(run);
        best.ticks = best.ticks.min(run.ticks);
        best.score = best.score.max(run.score);
        best.crew = best.crew.max(run.crew);
    }
}
