//! The workspace, which holds all the parts of the editor: the document, the tools, the panels and
//! the view.
//!
//! Only `input`, which routes events, and `actions`, which carries out commands, are given all of
//! them. A tool, a panel or a view gets just what it needs.

use modex::files::EditableLevel;
use modex::level::Tile;
use modex::raster::FrameTarget;

use super::document::{Attempt, Document, Recovery, Spot};
use super::options::EditorOptions;
use super::panels::pixel_editor::Part;
use super::panels::{Panels, dialogs};
use super::pointer::{Pointer, Target};
use super::toolbox::Toolbox;
use super::views::{Contents, View};
use crate::project::{ObjectClasses, ObjectSprites};

pub struct Workspace {
    pub document: Document,
    pub recovery: Recovery,
    pub toolbox: Toolbox,
    pub panels: Panels,
    pub view: View,
    pub pointer: Pointer,
    /// Once this is set, the rest of the tick's input is dropped.
    pub exit: Option<Exit>,
}

/// Why editing stops.
#[derive(Clone, Copy)]
pub enum Exit {
    Quit,
    /// Plays the level, from this spot or else from its start.
    Playtest(Option<Spot>),
}

impl Workspace {
    pub fn new(
        file: EditableLevel,
        classes: &ObjectClasses,
        sprites: ObjectSprites,
        options: &EditorOptions,
    ) -> Self {
        let document = Document::new(file).showing_objects(classes);
        let panels = Panels::new(&document, options.bare);
        let mut workspace = Self {
            toolbox: Toolbox::new(&document, classes, first_tile(&panels)),
            document,
            recovery: Recovery::default(),
            panels,
            view: View::new(&options.screen, sprites, options.bare),
            pointer: Pointer::default(),
            exit: None,
        };
        workspace.show_opening_notices();
        workspace
    }

    /// Starts afresh on another level, with the same overlays, such as the grid, and the same view.
    pub fn open(&mut self, file: EditableLevel) {
        self.recovery.discard();
        self.recovery = Recovery::default();
        self.document = Document::new(file).showing_objects(self.toolbox.classes());

        let aids = self.panels.aids;
        self.panels = Panels::new(&self.document, self.panels.is_bare);
        self.panels.aids = aids;
        self.toolbox =
            Toolbox::new(&self.document, self.toolbox.classes(), first_tile(&self.panels));
        self.view.restart();
        self.show_opening_notices();
    }

    /// Makes `edit` one step of the history, or tells the user why not.
    pub fn edit<T>(
        &mut self,
        step_name: &'static str,
        edit: impl FnOnce(&mut Document) -> Attempt<T>,
    ) -> Option<T> {
        let outcome = self.document.step(step_name, edit);
        self.panels.report(outcome)
    }

    /// Ends any drag where it is, and records it as one step of the history.
    pub fn end_drag(&mut self) {
        self.toolbox.finish(&mut self.document);
        self.panels.picker.end_drag();
        match self.pointer.held.take().map(|held| held.target) {
            Some(Target::PixelEditor(Part::Pixels)) => self.document.commit("the pixels"),
            Some(Target::PixelEditor(_)) => self.document.commit("the colour"),
            _ => {}
        }
    }

    /// Brings all that follows from the document up to date, at the end of a tick.
    pub fn refresh(&mut self) {
        self.recovery.tick(&self.document);
        self.toolbox.refresh(&self.document);
        self.panels.refresh(&self.document, &self.toolbox);
        let Self { document, toolbox, panels, view, .. } = self;
        view.update(Contents { document, toolbox, panels });
    }

    pub fn draw(&mut self, frame: FrameTarget<'_>) {
        let Self { document, toolbox, panels, view, .. } = self;
        view.draw(Contents { document, toolbox, panels }, frame);
    }

    /// Shows the last notice from opening the level, and offers any edits that were never saved.
    fn show_opening_notices(&mut self) {
        if let Some(notice) = self.document.file().notices().last() {
            self.panels.notify(notice);
        }
        self.recovery.find_left_over(self.document.file().path());
        self.offer_next_recovery();
    }

    /// Offers the next set of edits that an earlier run left, if there is one. Call it only while all
    /// is saved, since restoring takes the place of the level.
    pub fn offer_next_recovery(&mut self) {
        if let Some(file) = self.recovery.next_left_over() {
            let others = self.recovery.left_over_count();
            self.panels.open(dialogs::restore_edits(&self.document, file, others));
        }
    }
}

/// The brush starts as the first tile of the picker.
fn first_tile(panels: &Panels) -> Tile {
    panels.picker.tile().unwrap_or(Tile::EMPTY)
}
