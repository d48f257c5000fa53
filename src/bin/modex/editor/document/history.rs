//! The undo history. A step is all that one undo takes back, and it stores only what it changed.

use modex::files::EditableLevel;

use super::change::{Change, Run};

/// Changes that are taken back together, from the last to the first.
struct Step {
    /// No two steps have the same number, so it names the level's state after this one.
    number: u64,
    name: &'static str,
    changes: Vec<Change>,
}

impl Step {
    fn new(number: u64, name: &'static str, mut changes: Vec<Change>) -> Self {
        // A step is kept for good, and a large fill leaves much spare room.
        for change in &mut changes {
            if let Change::Cells { runs, .. } = change {
                runs.shrink_to_fit();
            }
        }
        changes.shrink_to_fit();
        Self { number, name, changes }
    }

    /// Applies the changes, and returns the step that takes them back.
    fn apply(self, file: &mut EditableLevel) -> Self {
        Self::new(self.number, self.name, apply_in_reverse(self.changes, file))
    }
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The changes that take back the step which is under way.
    open: Vec<Change>,
    steps_made: u64,
    /// The number of the last step that the file on the disk includes.
    saved: Option<u64>,
}

impl History {
    /// Adds the opposite of a change to the step that is under way.
    pub fn record(&mut self, opposite: Change) {
        self.open.push(opposite);
    }

    /// Lets `paint` add to the record of the cells of `layer`. Returns whether it added any.
    pub fn record_cells(&mut self, layer: usize, paint: impl FnOnce(&mut Vec<Run>)) -> bool {
        // A stroke goes on in one record, and not in one for each cell.
        if let Some(Change::Cells { layer: last_layer, runs }) = self.open.last_mut()
            && *last_layer == layer
        {
            let count = runs.len();
            paint(runs);
            return runs.len() > count;
        }

        let mut runs = Vec::new();
        paint(&mut runs);
        if runs.is_empty() {
            return false;
        }
        self.open.push(Change::Cells { layer, runs });
        true
    }

    /// Ends the step that is under way. One that changed nothing is not kept.
    pub fn commit(&mut self, name: &'static str) {
        if !self.is_in_a_step() {
            return;
        }
        self.steps_made += 1;
        self.undone.clear();
        let changes = std::mem::take(&mut self.open);
        self.done.push(Step::new(self.steps_made, name, changes));
    }

    /// Takes back the step that is under way.
    pub fn revert(&mut self, file: &mut EditableLevel) {
        apply_in_reverse(std::mem::take(&mut self.open), file);
    }

    /// Undoes the last step, if there is one, and returns its name.
    pub fn undo(&mut self, file: &mut EditableLevel) -> Option<&'static str> {
        let step = self.done.pop()?;
        let name = step.name;
        self.undone.push(step.apply(file));
        Some(name)
    }

    /// Redoes the last undone step, if there is one, and returns its name.
    pub fn redo(&mut self, file: &mut EditableLevel) -> Option<&'static str> {
        let step = self.undone.pop()?;
        let name = step.name;
        self.done.push(step.apply(file));
        Some(name)
    }

    pub fn is_in_a_step(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn is_modified(&self) -> bool {
        self.is_in_a_step() || self.saved != self.last_step()
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.last_step();
    }

    fn last_step(&self) -> Option<u64> {
        self.done.last().map(|step| step.number)
    }
}

/// Applies `changes` from the last to the first, and returns their opposites.
fn apply_in_reverse(changes: Vec<Change>, file: &mut EditableLevel) -> Vec<Change> {
    let mut opposites = Vec::with_capacity(changes.len());
    for change in changes.into_iter().rev() {
        opposites.push(change.apply(file).expect("it leads to a level that has existed"));
    }
    opposites
}
