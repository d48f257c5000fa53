//! Finding a level of a project, and what follows it.

use std::ops::Range;

use super::ending::{Ending, Interlude, Occasion};
use super::game_project::Project;

impl Project {
    /// The screens that follow `level`: its interludes, the ending, and then those that are earned. That
    /// run of it has brought the count of the rescued from the start of `rescued` to its end.
    pub fn endings_after(
        &self,
        level: usize,
        rescued: Range<u32>,
    ) -> impl Iterator<Item = &Ending> {
        let due = self
            .interludes
            .iter()
            .filter(move |own| matches!(own.occasion, Occasion::After(after) if after == level));
        let ending = (level + 1 == self.levels.len()).then_some(&self.ending);
        let is_earned = move |interlude: &&Interlude| match interlude.occasion {
            Occasion::Rescued(count) => rescued.contains(&(count - 1)),
            Occasion::After(_) => false,
        };
        let earned = self.interludes.iter().filter(is_earned);
        due.map(|own| &own.screen).chain(ending).chain(earned.map(|own| &own.screen))
    }

    /// The index of the level with this name, in any letter case.
    pub fn level_named(&self, name: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.name.eq_ignore_ascii_case(name))
    }
}
