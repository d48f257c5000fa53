//! What has been done and undone, a step at a time.

use super::change::{Change, Run};
use modex::files::LevelFile;

/// Changes that are taken back together, from the last to the first.
struct Step {
    /// It tells the state after this step from every other.
    number: u64,
    name: &'static str,
    changes: Vec<Change>,
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// What takes back the step that is under way.
    open: Vec<Change>,
    steps_made: u64,
    /// The last step that the file on the disk includes.
    saved: Option<u64>,
}

impl History {
    pub(super) fn record(&mut self, opposite: Change) {
        self.open.push(opposite);
    }

    /// Lets `paint` add to the record of the cells of `layer`. Returns whether it did.
    pub(super) fn record_cells(&mut self, layer: usize, paint: impl FnOnce(&mut Vec<Run>)) -> bool {
        let mut runs = match self
            .open
            .pop_if(|last| matches!(last, Change::Cells { layer: own, .. } if *own == layer))
        {
            Some(Change::Cells { runs, .. }) => runs,
            _ => Vec::new(),
        };
        let before = runs.len();
        paint(&mut runs);
        let has_grown = runs.len() > before;
        if !runs.is_empty() {
            self.open.push(Change::Cells { layer, runs });
        }
        has_grown
    }

    /// Ends the step that is under way, unless it changed nothing.
    pub(super) fn commit(&mut self, name: &'static str) {
        if !self.open.is_empty() {
            self.steps_made += 1;
            self.undone.clear();
            self.done.push(Step {
                number: self.steps_made,
                name,
                changes: trimmed(std::mem::take(&mut self.open)),
            });
        }
    }

    /// Takes back the step that is under way. Returns whether there was one.
    pub(super) fn revert(&mut self, file: &mut LevelFile) -> bool {
        !apply_all(std::mem::take(&mut self.open), file).is_empty()
    }

    /// Returns the step's name, if there was one.
    pub(super) fn undo(&mut self, file: &mut LevelFile) -> Option<&'static str> {
        carry(&mut self.done, &mut self.undone, file)
    }

    pub(super) fn redo(&mut self, file: &mut LevelFile) -> Option<&'static str> {
        carry(&mut self.undone, &mut self.done, file)
    }

    pub(super) fn is_in_a_step(&self) -> bool {
        !self.open.is_empty()
    }

    pub(super) fn is_modified(&self) -> bool {
        self.is_in_a_step() || self.saved != self.last_step()
    }

    pub(super) fn note_saved(&mut self) {
        self.saved = self.last_step();
    }

    fn last_step(&self) -> Option<u64> {
        self.done.last().map(|step| step.number)
    }
}

fn carry(from: &mut Vec<Step>, to: &mut Vec<Step>, file: &mut LevelFile) -> Option<&'static str> {
    let Step { number, name, changes } = from.pop()?;
    to.push(Step { number, name, changes: trimmed(apply_all(changes, file)) });
    Some(name)
}

fn apply_all(changes: Vec<Change>, file: &mut LevelFile) -> Vec<Change> {
    let apply = |change: Change| change.apply(file).expect("it leads to a level that has existed");
    changes.into_iter().rev().map(apply).collect()
}

fn trimmed(mut changes: Vec<Change>) -> Vec<Change> {
    for change in &mut changes {
        if let Change::Cells { runs, .. } = change {
            runs.shrink_to_fit();
        }
    }
    changes.shrink_to_fit();
    changes
}
