//! The undo history. A step is all that one undo takes back, and it stores only what it changed.

use std::collections::VecDeque;

use modex::files::EditableLevel;
use modex::level::{Layer, Level, TileGrid};

use super::cell_patch::CellPatch;
use super::change::Change;

/// When the steps that can be undone keep more bytes than this, the oldest are dropped. The last
/// step is kept whatever its size.
pub const HISTORY_BUDGET: usize = 512 << 20;

/// Changes that are taken back together, from the last to the first.
struct Step {
    /// No two steps have the same number, so it names the level's state after this one.
    number: u64,
    name: &'static str,
    changes: Vec<Change>,
    memory_held: usize,
}

impl Step {
    fn new(number: u64, name: &'static str, mut changes: Vec<Change>) -> Self {
        changes.shrink_to_fit();
        let memory_held =
            size_of::<Self>() + changes.iter().map(Change::memory_held).sum::<usize>();
        Self { number, name, changes, memory_held }
    }

    fn edits_project(&self) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::ProjectFile { .. }))
    }

    /// Applies the changes, and returns the step that takes them back.
    fn apply(self, file: &mut EditableLevel) -> Self {
        Self::new(self.number, self.name, apply_in_reverse(self.changes, file))
    }
}

/// A layer that is being painted, as it was before. It shares its rows until they are written.
struct Painting {
    layer: usize,
    before: TileGrid,
}

pub(super) struct History {
    budget: usize,
    done: VecDeque<Step>,
    /// The bytes that the steps in `done` keep.
    memory_held: usize,
    undone: Vec<Step>,
    /// The changes that take back the step which is under way, but for its latest painting.
    open: Vec<Change>,
    painting: Option<Painting>,
    steps_made: u64,
    /// The number of the last step that was dropped, which can no longer be undone.
    dropped: Option<u64>,
    /// The number of the last step that the file on the disk includes.
    saved: Option<u64>,
}

impl History {
    pub fn new(budget: usize) -> Self {
        Self {
            budget,
            done: VecDeque::new(),
            memory_held: 0,
            undone: Vec::new(),
            open: Vec::new(),
            painting: None,
            steps_made: 0,
            dropped: None,
            saved: None,
        }
    }

    /// Adds the opposite of a change to the step that is under way. Before making the change, call
    /// [`end_painting`](Self::end_painting).
    pub fn record(&mut self, opposite: Change) {
        self.open.push(opposite);
    }

    /// Call it before a cell of `layer` changes. However often that happens, the step keeps only what
    /// the cell held at first.
    pub fn start_painting(&mut self, level: &Level, layer: usize) {
        if self.painting.as_ref().is_none_or(|painting| painting.layer != layer) {
            self.end_painting(level);
            let before = level.layers().get(layer).and_then(Layer::grid).cloned();
            self.painting = before.map(|before| Painting { layer, before });
        }
    }

    /// Records the cells that have been painted.
    pub fn end_painting(&mut self, level: &Level) {
        if let Some(Painting { layer, before }) = self.painting.take()
            && let Some(now) = level.layers().get(layer).and_then(Layer::grid)
        {
            let patch = CellPatch::between(now, &before);
            if !patch.is_empty() {
                self.open.push(Change::Cells { layer, patch });
            }
        }
    }

    /// Ends the step that is under way. One that changed nothing is not kept.
    pub fn commit(&mut self, name: &'static str, level: &Level) {
        self.end_painting(level);
        if !self.is_in_a_step() {
            return;
        }
        self.steps_made += 1;
        self.undone.clear();
        let changes = std::mem::take(&mut self.open);
        self.add_done(Step::new(self.steps_made, name, changes));
    }

    /// Takes back the step that is under way.
    pub fn revert(&mut self, file: &mut EditableLevel) {
        self.end_painting(file.level());
        apply_in_reverse(std::mem::take(&mut self.open), file);
    }

    /// Undoes the last step, if there is one, and returns its name.
    pub fn undo(&mut self, file: &mut EditableLevel) -> Option<&'static str> {
        let step = self.done.pop_back()?;
        self.memory_held -= step.memory_held;
        let name = step.name;
        self.undone.push(step.apply(file));
        Some(name)
    }

    /// Redoes the last undone step, if there is one, and returns its name.
    pub fn redo(&mut self, file: &mut EditableLevel) -> Option<&'static str> {
        let step = self.undone.pop()?;
        let name = step.name;
        self.add_done(step.apply(file));
        Some(name)
    }

    pub fn is_in_a_step(&self) -> bool {
        !self.open.is_empty() || self.painting.is_some()
    }

    pub fn is_modified(&self) -> bool {
        self.is_in_a_step() || self.saved != self.last_step()
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.last_step();
    }

    /// Drops the steps that edit a game's own files, and those that only they lead to.
    pub fn forget_project_edits(&mut self) {
        if let Some(newest) = self.done.iter().rposition(Step::edits_project) {
            for _ in 0..=newest {
                self.drop_oldest();
            }
        }
        if let Some(nearest) = self.undone.iter().rposition(Step::edits_project) {
            self.undone.drain(..=nearest);
        }
    }

    #[cfg(test)]
    pub fn memory_held(&self) -> usize {
        self.memory_held
    }

    fn add_done(&mut self, step: Step) {
        self.memory_held += step.memory_held;
        self.done.push_back(step);
        while self.memory_held > self.budget && self.done.len() > 1 {
            self.drop_oldest();
        }
    }

    fn drop_oldest(&mut self) {
        if let Some(oldest) = self.done.pop_front() {
            self.memory_held -= oldest.memory_held;
            self.dropped = Some(oldest.number);
        }
    }

    fn last_step(&self) -> Option<u64> {
        self.done.back().map(|step| step.number).or(self.dropped)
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
