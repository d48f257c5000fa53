//! The workspace, which holds all the parts of the editor: the document, the tools, the panels and
//! the view.
//!
//! Only `input`, which routes events, and `actions`, which carries out commands, are given all of
//! them. A tool, a panel or a view gets just what it needs.

use std::mem;

use modex::files::EditableLevel;
use modex::geom::{Point, Size, Window};
use modex::level::Tile;
use modex::raster::FrameTarget;

use super::command::Command;
use super::document::{Attempt, Document, Recovery, Spot};
use super::edition::Novelty;
use super::file_names::in_words;
use super::opening_place;
use super::options::EditorOptions;
use super::panels::dialogs::{Decision, Dialog};
use super::panels::pixel_editor::Part;
use super::panels::{Panels, dialogs};
use super::pointer::{Pointer, Target};
use super::toolbox::{Copied, Toolbox};
use super::views::{Contents, View};

pub struct Workspace {
    pub document: Document,
    pub recovery: Recovery,
    pub toolbox: Toolbox,
    pub panels: Panels,
    pub view: View,
    pub pointer: Pointer,
    /// Once this is set, the rest of the tick's input is dropped.
    pub exit: Option<Exit>,
    /// What a LEV could not do, to be done once the level is saved as a TMX.
    pub retry: Option<Retry>,
}

pub enum Retry {
    Command(Command, Option<Spot>),
    Decision(Decision),
    Click { spot: Spot, shift: bool },
}

/// Why editing stops.
#[derive(Clone, Copy)]
pub enum Exit {
    Quit,
    /// Plays the level, from this spot or else from its start.
    Playtest(Option<Spot>),
}

impl Workspace {
    pub fn new(file: EditableLevel, options: &EditorOptions) -> Self {
        let document = Document::new(file).in_its_project();
        let panels = Panels::new(&document, options.edition, options.bare);
        let mut workspace = Self {
            toolbox: Toolbox::new(&document, options.edition, first_tile(&panels)),
            document,
            recovery: Recovery::default(),
            panels,
            view: View::new(&options.screen, options.bare),
            pointer: Pointer::default(),
            exit: None,
            retry: None,
        };
        workspace.go_to_opening_place();
        workspace.show_opening_notices();
        workspace
    }

    /// Starts afresh on another level, with the same overlays, such as the grid, and the same view.
    pub fn open(&mut self, file: EditableLevel) {
        self.recovery.discard();
        self.recovery = Recovery::default();
        self.document = Document::new(file).in_its_project();

        let panels = Panels::new(&self.document, self.panels.edition, self.panels.is_bare);
        let old_panels = mem::replace(&mut self.panels, panels);
        self.panels.aids = old_panels.aids;
        self.panels.dock = old_panels.dock;
        self.panels.dock.invalidate();

        // A room knows its sheets by name, so it can be pasted in another level.
        let room = self.toolbox.clipboard.take().filter(|copied| matches!(copied, Copied::Room(_)));
        self.toolbox = Toolbox::new(&self.document, self.panels.edition, first_tile(&self.panels));
        self.toolbox.clipboard = room;

        self.view.restart(Point::ZERO);
        self.go_to_opening_place();
        self.show_opening_notices();
    }

    pub fn has(&self, novelty: Novelty) -> bool {
        self.panels.edition.has(novelty)
    }

    /// Keeps `retry` for later, if it has just led to the offer of a TMX.
    pub fn retry_if_converted(&mut self, retry: Retry) {
        let is_offered = self.panels.dialog.as_ref().is_some_and(Dialog::offers_conversion);
        if is_offered && self.has(Novelty::RetryAfterConversion) {
            self.retry.get_or_insert(retry);
        }
    }

    pub fn resize(&mut self, window: Size<Window>) {
        self.view.resize(window, &mut self.panels.dock);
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
        self.panels.dock.end_drag();
        if let Some(Target::PixelEditor(part)) = self.pointer.held.take().map(|held| held.target)
            && let Some(pixel_editor) = &mut self.panels.pixel_editor
        {
            let step_name = if part == Part::Pixels { "the pixels" } else { "the colour" };
            let outcome = self.document.step(step_name, |document| pixel_editor.finish(document));
            self.panels.report(outcome);
        }
    }

    /// Brings all that follows from the document up to date, at the end of a tick.
    pub fn refresh(&mut self) {
        self.recovery.tick(&self.document);
        self.toolbox.refresh(&self.document);
        if let Some(notice) = self.toolbox.take_notice() {
            self.panels.notify(notice);
        }
        if self.panels.dialog.is_none() {
            self.retry = None;
        }
        // This tick may have switched the mode, or hidden the dock.
        self.resize(self.view.screen().layout().window());
        self.panels.refresh(&self.document, &self.toolbox, self.view.camera().canvas());
        let Self { document, toolbox, panels, view, .. } = self;
        view.update(Contents { document, toolbox, panels });
    }

    pub fn draw(&mut self, frame: FrameTarget<'_>) {
        let Self { document, toolbox, panels, view, .. } = self;
        view.draw(Contents { document, toolbox, panels }, frame);
    }

    fn go_to_opening_place(&mut self) {
        // A bare editor starts where the 1994 one did.
        if !self.has(Novelty::OpeningAtStart) || self.panels.is_bare {
            return;
        }
        self.view.show_point(opening_place::point(self.document.level(), self.toolbox.classes()));
        if let Some(layer) = opening_place::layer(self.document.level()) {
            self.document.choose_layer(layer);
        }
    }

    /// Shows the last notice from opening the level, and offers any edits that were never saved.
    fn show_opening_notices(&mut self) {
        if let Some(notice) = self.document.file().notices().last() {
            self.panels.notify(notice);
        }
        if let Some(error) = self.document.take_project_failure() {
            self.panels.notify(in_words(&error));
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
