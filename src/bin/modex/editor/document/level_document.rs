//! The document: the open level's file, its undo history, and the layer that is being edited.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use modex::files::{EditableLevel, FileError, LevelFile, LevelFormat, Save};
use modex::geom::{Cell, Grid, Point, Rect, World};
use modex::level::{Layer, LayerStyle, Level, Tile};

use super::change::Change;
use super::history::{HISTORY_BUDGET, History};
use super::open_project::OpenProject;
use super::refusal::{Attempt, Refusal};
use crate::editor::file_names::name_of;
use crate::project::Project;

const TITLE_ENDING: &str = " - modex";

/// A pixel of the level, and the edited layer's cell there. Either may be outside the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub point: Point<World>,
    pub cell: Cell,
}

/// A save that is worked out but not written, since the user may have to agree to it.
struct PlannedSave {
    files: Save,
    /// The file under a new name, which the document takes on once that is written.
    renamed: Option<Box<EditableLevel>>,
}

/// The level that is open, with its history. Edits add to one step of that history until
/// [`commit`](Self::commit) or [`revert`](Self::revert).
pub struct Document {
    file: EditableLevel,
    history: History,
    layer: usize,
    /// The revision grows with every change, so that caches can tell when there has been one.
    revision: u64,
    planned_save: Option<PlannedSave>,
    failed_save: Option<FileError>,
    /// The file's name and the window's titles are kept, so that a frame does not allocate.
    name: String,
    saved_title: String,
    modified_title: String,
    project: OpenProject,
    /// How many cells have been given a tile, whether or not it changed them.
    #[cfg(test)]
    pub cells_painted: usize,
}

impl Document {
    pub fn new(file: EditableLevel) -> Self {
        let mut document = Self {
            layer: first_layer_to_edit(file.level()),
            file,
            history: History::new(HISTORY_BUDGET),
            revision: 0,
            planned_save: None,
            failed_save: None,
            name: String::new(),
            saved_title: String::new(),
            modified_title: String::new(),
            project: OpenProject::none(),
            #[cfg(test)]
            cells_painted: 0,
        };
        document.follow_file();
        document
    }

    /// Finds the project that the level lies in, and has the level draw the tiles of its objects.
    pub fn in_its_project(mut self) -> Self {
        self.find_project();
        self
    }

    fn find_project(&mut self) {
        self.project = OpenProject::around(self.file().path());
        self.show_objects();
    }

    /// The project that the level lies in, or else the bundled one.
    pub fn project(&self) -> &Rc<Project> {
        &self.project.current
    }

    /// Why the project could not be read the last time that it changed, unless that has been taken already.
    pub fn take_project_failure(&mut self) -> Option<FileError> {
        self.project.failure.take()
    }

    /// Reads the project again if another program has changed its files, and returns those.
    pub fn watch_project(&mut self) -> Vec<PathBuf> {
        let changed = self.project.watch();
        if !changed.is_empty() {
            self.show_objects();
        }
        changed
    }

    pub fn editable(&self) -> &EditableLevel {
        &self.file
    }

    pub fn file(&self) -> &LevelFile {
        self.file.file()
    }

    pub fn level(&self) -> &Level {
        self.file.level()
    }

    pub fn is_modified(&self) -> bool {
        self.history.is_modified()
    }

    pub fn is_in_a_step(&self) -> bool {
        self.history.is_in_a_step()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The file's name, without its folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The window's title, which starts with a star while there are unsaved edits.
    pub fn title(&self) -> &str {
        if self.is_modified() { &self.modified_title } else { &self.saved_title }
    }

    /// The file's name, with a star before it while there are unsaved edits.
    pub fn starred_name(&self) -> &str {
        self.title().strip_suffix(TITLE_ENDING).unwrap_or_default()
    }

    /// Whether the level's file is the one at `path`.
    pub fn is_at(&self, path: &Path) -> bool {
        self.file().storage().is_inside(self.file().path(), path)
    }

    /// Whether the file is in the 1994 format, LEV.
    pub fn is_lev(&self) -> bool {
        self.file().format() == LevelFormat::Lev
    }

    /// Refuses `feature` if the file is a LEV, since only Tiled's format, TMX, can hold it.
    pub fn require_tmx(&self, feature: &'static str) -> Attempt {
        if self.is_lev() { Err(Refusal::NeedsTmx(feature)) } else { Ok(()) }
    }

    pub fn layer_index(&self) -> usize {
        self.layer
    }

    /// The layer that is edited. A Tiled map may have none at all.
    pub fn layer(&self) -> Option<&Layer> {
        self.level().layers().get(self.layer)
    }

    pub fn layer_style(&self) -> LayerStyle {
        self.layer().map(|layer| layer.style).unwrap_or_default()
    }

    /// Edits go to this layer from now on, if there is such a layer.
    pub fn choose_layer(&mut self, index: usize) {
        if index < self.level().layers().len() {
            self.layer = index;
        }
    }

    /// The edited layer's cell at `point`, which may be outside the level.
    pub fn cell_at(&self, point: Point<World>) -> Cell {
        (point - self.layer_style().offset).cell(self.level().tile_size())
    }

    /// The pixels that the edited layer's `cells` cover.
    pub fn area_of(&self, cells: Rect<Grid>) -> Rect<World> {
        cells.pixels(self.level().tile_size()) + self.layer_style().offset
    }

    /// Ends the step of the history. Undoing it will say "Undid" and `name`.
    pub fn commit(&mut self, name: &'static str) {
        if self.history.is_in_a_step() {
            self.history.commit(name, self.file.level());
            self.revision += 1;
        }
    }

    /// Takes back every change since the last commit.
    pub fn revert(&mut self) {
        if self.history.is_in_a_step() {
            self.history.revert(&mut self.file);
            self.follow_file();
        }
    }

    /// Makes `edit` one whole step of the history or, if it is refused, none.
    pub fn step<T>(
        &mut self,
        name: &'static str,
        edit: impl FnOnce(&mut Self) -> Attempt<T>,
    ) -> Attempt<T> {
        let outcome = edit(self);
        match outcome {
            Ok(_) => self.commit(name),
            Err(_) => self.revert(),
        }
        outcome
    }

    /// Undoes the last step, if there is one, and returns its name.
    pub fn undo(&mut self) -> Option<&'static str> {
        self.revert();
        let name = self.history.undo(&mut self.file)?;
        self.follow_file();
        Some(name)
    }

    /// Redoes the last undone step, if there is one, and returns its name.
    pub fn redo(&mut self) -> Option<&'static str> {
        self.revert();
        let name = self.history.redo(&mut self.file)?;
        self.follow_file();
        Some(name)
    }

    /// Makes `change`, and records how to take it back.
    pub(super) fn apply(&mut self, change: Change) -> Attempt {
        self.history.end_painting(self.file.level());
        let opposite = change.apply(&mut self.file)?;
        if matches!(opposite, Change::File(_)) {
            self.show_objects();
        }
        if matches!(opposite, Change::File(_) | Change::ProjectFile { .. }) {
            self.follow_project();
        }
        self.history.record(opposite);
        self.revision += 1;
        Ok(())
    }

    /// Makes a change that the file does not store, and so is no edit.
    pub(super) fn apply_unrecorded(&mut self, change: Change) -> Attempt {
        change.apply(&mut self.file)?;
        self.revision += 1;
        Ok(())
    }

    /// Puts `tile` in some columns of a row.
    pub(super) fn paint(&mut self, layer: usize, y: i32, columns: Range<i32>, tile: Tile) {
        let Some(grid) = self.level().layers().get(layer).and_then(Layer::grid) else { return };
        let row = grid.row(y);
        let inside = |x: i32| x.clamp(0, row.len() as i32) as usize;
        let cells = row.get(inside(columns.start)..inside(columns.end)).unwrap_or_default();
        let is_unchanged = cells.iter().all(|&old| old == tile);
        #[cfg(test)]
        {
            self.cells_painted += cells.len();
        }
        if !is_unchanged {
            self.history.start_painting(self.file.level(), layer);
            self.file.level_mut().fill_row(layer, y, columns, tile);
            self.revision += 1;
        }
    }

    pub(super) fn new_object_id(&mut self) -> u32 {
        self.file.level_mut().new_id()
    }

    /// Works out a save, under `new_path` if one is given, and says which files it would write.
    pub fn plan_save(&mut self, new_path: Option<&Path>) -> Result<&Save, &FileError> {
        match plan_save(&self.file, new_path) {
            Ok(planned) => Ok(&self.planned_save.insert(planned).files),
            Err(error) => Err(self.failed_save.insert(error)),
        }
    }

    /// Writes what [`plan_save`](Self::plan_save) has just worked out.
    pub fn write_planned_save(&mut self) -> Result<(), &FileError> {
        let PlannedSave { files, mut renamed } = self.planned_save.take().expect("it was planned");
        let written = renamed.as_deref_mut().unwrap_or(&mut self.file);
        if let Err(error) = written.commit(&files) {
            return Err(self.failed_save.insert(error));
        }
        let has_moved = renamed.is_some();
        match renamed {
            Some(file) if file.file().format() == self.file().format() => self.file = *file,
            // In another format the level is read anew, so the history must be able to go back.
            Some(file) => {
                _ = self
                    .step("the change of format", |document| document.apply(Change::File(file)));
            }
            None => {}
        }
        if has_moved && !self.project.is_around(self.file.file().path()) {
            self.history.forget_project_edits();
            self.find_project();
        }
        self.failed_save = None;
        self.history.mark_saved();
        self.follow_file();
        Ok(())
    }

    /// Why the last save failed, if it did.
    pub fn take_failed_save(&mut self) -> Option<FileError> {
        self.failed_save.take()
    }

    /// Takes the edits in a recovery file.
    pub fn restore(&mut self, recovery: &Path) -> Attempt {
        let recovered = self.file.recovered_with(recovery, |path| self.project.owns(path))?;
        self.apply(Change::File(Box::new(recovered)))?;
        self.follow_file();
        Ok(())
    }

    /// Reads the sheets that another program has written. That is no step of the history.
    pub fn reload_sheets(&mut self) -> Vec<Result<PathBuf, FileError>> {
        let outcomes = self.file.reload_sheets();
        self.revision += outcomes.len() as u64;
        outcomes
    }

    /// The objects that the project has pictures of are drawn as sprites, and not as their tiles.
    fn show_objects(&mut self) {
        let classes = self.project().classes.clone();
        self.file.level_mut().show_tile_objects(move |object| !classes.has_picture_of(object));
    }

    fn follow_project(&mut self) {
        let before = self.project().clone();
        self.project.follow(&self.file);
        if !Rc::ptr_eq(&before, self.project()) {
            self.show_objects();
        }
    }

    /// Catches up with a file that may have another name, or fewer layers.
    fn follow_file(&mut self) {
        self.revision += 1;
        self.follow_project();
        self.layer = self.layer.min(self.level().layers().len().saturating_sub(1));
        self.name = name_of(self.file().path());
        self.saved_title = format!("{}{TITLE_ENDING}", self.name);
        self.modified_title = format!("*{}", self.saved_title);
    }
}

#[cfg(test)]
impl Document {
    pub fn with_history_budget(mut self, bytes: usize) -> Self {
        self.history = History::new(bytes);
        self
    }

    pub fn history_bytes(&self) -> usize {
        self.history.memory_held()
    }
}

/// The lowest visible layer of tiles, or else the lowest hidden one.
fn first_layer_to_edit(level: &Level) -> usize {
    let layers = level.layers();
    let visible = layers.iter().position(|layer| layer.tiles().is_some() && layer.style.visible);
    let any = layers.iter().position(|layer| layer.tiles().is_some());
    visible.or(any).unwrap_or(0)
}

fn plan_save(file: &EditableLevel, new_path: Option<&Path>) -> Result<PlannedSave, FileError> {
    let Some(new_path) = new_path else {
        return Ok(PlannedSave { files: file.plan_save()?, renamed: None });
    };
    let renamed = file.renamed(new_path)?;
    Ok(PlannedSave { files: renamed.plan_save()?, renamed: Some(Box::new(renamed)) })
}
