//! A level's file, its history, and the layer that is being edited.

use std::ops::Range;

use super::change::{self, Change};
use super::history::History;
use super::{Attempt, Refusal};
use modex::files::{FileError, LevelFile, LevelFormat};
use modex::geom::{Cell, Grid, Point, Rect, World};
use modex::level::{Layer, LayerStyle, Level, Tile};

/// Edits add to one step of the history until [`commit`](Self::commit) or [`revert`](Self::revert).
pub struct Document {
    pub(super) file: LevelFile,
    pub(super) history: History,
    pub(super) layer: usize,
    /// It grows with every change, so that others can tell when there has been one.
    pub(super) revision: u64,
    pub(super) failed_save: Option<FileError>,
    name: String,
    /// The window's title when saved, and when not.
    titles: [String; 2],
}

impl Document {
    /// It starts on the lowest layer of tiles, and of those a visible one.
    pub fn new(file: LevelFile) -> Self {
        let layers =
            file.level().layers().iter().enumerate().filter(|(_, layer)| layer.tiles().is_some());
        let layer =
            layers.min_by_key(|(_, layer)| !layer.style.visible).map_or(0, |(index, _)| index);
        let (history, name, titles) = Default::default();
        let mut document =
            Self { file, history, layer, revision: 0, failed_save: None, name, titles };
        document.settle();
        document
    }

    pub fn file(&self) -> &LevelFile {
        &self.file
    }

    pub fn level(&self) -> &Level {
        self.file.level()
    }

    pub fn is_modified(&self) -> bool {
        self.history.is_modified()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn title(&self) -> &str {
        &self.titles[usize::from(self.is_modified())]
    }

    pub fn is_lev(&self) -> bool {
        self.file.format() == LevelFormat::Lev
    }

    pub fn layer_index(&self) -> usize {
        self.layer
    }

    /// The layer that is edited. A map may have none at all.
    pub fn layer(&self) -> Option<&Layer> {
        self.level().layers().get(self.layer)
    }

    pub fn style(&self) -> LayerStyle {
        self.layer().map(|layer| layer.style).unwrap_or_default()
    }

    /// The edited layer's cell at `point`, which may be outside the level.
    pub fn cell_at(&self, point: Point<World>) -> Cell {
        (point - self.style().offset).cell(self.level().tile_size())
    }

    pub fn area_of(&self, cells: Rect<Grid>) -> Rect<World> {
        let corner =
            |cell: Cell| cell.area(self.level().tile_size()).origin() + self.style().offset;
        let (start, end) = (corner(cells.origin()), corner(cells.end()));
        Rect::from_edges(start.x, start.y, end.x, end.y)
    }

    /// Ends the step. `name` is what undoing it will say.
    pub fn commit(&mut self, name: &'static str) {
        self.revision += u64::from(self.history.is_in_a_step());
        self.history.commit(name);
    }

    /// Takes back all since the last commit.
    pub fn revert(&mut self) {
        if self.history.revert(&mut self.file) {
            self.settle();
        }
    }

    /// Makes `edit` one whole step or, if it is refused, none.
    pub fn step<T>(
        &mut self,
        name: &'static str,
        edit: impl FnOnce(&mut Self) -> Attempt<T>,
    ) -> Attempt<T> {
        let outcome = edit(self);
        if outcome.is_ok() {
            self.commit(name)
        } else {
            self.revert()
        }
        outcome
    }

    /// Returns the step's name, if there was one to undo.
    pub fn undo(&mut self) -> Option<&'static str> {
        self.revert();
        self.history.undo(&mut self.file).inspect(|_| self.settle())
    }

    pub fn redo(&mut self) -> Option<&'static str> {
        self.revert();
        self.history.redo(&mut self.file).inspect(|_| self.settle())
    }

    pub(super) fn apply(&mut self, change: Change) -> Attempt {
        self.history.record(change.apply(&mut self.file)?);
        self.revision += 1;
        Ok(())
    }

    pub(super) fn paint(&mut self, layer: usize, y: i32, columns: Range<i32>, tile: Tile) {
        let level = self.file.level_mut();
        let has_changed = self
            .history
            .record_cells(layer, |old| change::paint(level, layer, y, columns, tile, old));
        self.revision += u64::from(has_changed);
    }

    pub(super) fn require_tmx(&self, for_what: &'static str) -> Attempt {
        if self.is_lev() { Err(Refusal::NeedsTmx(for_what)) } else { Ok(()) }
    }

    /// Catches up with a file that may have another name, or fewer layers.
    pub(super) fn settle(&mut self) {
        self.revision += 1;
        self.layer = self.layer.min(self.level().layers().len().saturating_sub(1));
        self.name = self.file.path().file_name().unwrap_or_default().display().to_string();
        self.titles = ["", "*"].map(|mark| format!("{mark}{} - modex", self.name));
    }
}
