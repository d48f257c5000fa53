//! Which panels are open, and drawing them in order.

use std::fmt::Display;

use modex::geom::{Rect, Screen, Size, World};
use modex::ui::{Canvas, Notice, TextBox};

use super::bar::Bar;
use super::dialogs::{self, Dialog};
use super::dock::Dock;
use super::minimap::Minimap;
use super::picker::Picker;
use super::pixel_editor::{self, PixelEditor};
use super::status_line::{self, StatusLine};
use crate::editor::aids::{Aid, Aids};
use crate::editor::command::Command;
use crate::editor::document::{Attempt, Document, Refusal};
use crate::editor::edition::{Edition, Novelty};
use crate::editor::keymap::Keymap;
use crate::editor::toolbox::Toolbox;
use crate::editor::tools::Subject;

pub struct Panels {
    pub edition: Edition,
    /// A bare editor (`--bare`) shows no bar, hints or notices.
    pub is_bare: bool,
    /// The overlays, such as the grid, that the user has switched on.
    pub aids: Aids,
    pub bar: Bar,
    pub dock: Dock,
    pub picker: Picker,
    pub pixel_editor: Option<PixelEditor>,
    /// An open dialog takes all input.
    pub dialog: Option<Dialog>,
    pub notice: Notice,
    minimap: Minimap,
}

impl Panels {
    pub fn new(document: &Document, edition: Edition, is_bare: bool) -> Self {
        let mut aids = Aids::default();
        aids.set(Aid::Objects, !is_bare);
        Self {
            is_bare,
            aids,
            edition,
            bar: Bar::new(edition),
            dock: Dock::new(edition.has(Novelty::Dock) && !is_bare),
            picker: Picker::new(document),
            pixel_editor: None,
            dialog: None,
            notice: Notice::default(),
            minimap: Minimap::default(),
        }
    }

    pub fn keymap(&self) -> &'static Keymap {
        Keymap::of(self.edition)
    }

    /// Opens `dialog`, in place of any other.
    pub fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    /// Shows `text` for a while.
    pub fn notify(&mut self, text: impl Display) {
        self.notice.show(text);
    }

    /// Returns what an edit gave or, if it was refused, tells the user why.
    pub fn report<T>(&mut self, outcome: Attempt<T>) -> Option<T> {
        match outcome {
            Ok(value) => return Some(value),
            Err(Refusal::Because(reason)) => self.notify(reason),
            Err(Refusal::NeedsTmx(_)) if self.is_bare => {}
            Err(Refusal::NeedsTmx(feature)) => self.open(dialogs::offer_tmx(feature)),
        }
        None
    }

    /// Whether input reaches the level, with no dialog or picker over it.
    pub fn lets_input_through(&self) -> bool {
        self.dialog.is_none() && !self.picker.is_open
    }

    /// Whether a form is open, so that keys type text.
    pub fn has_form(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::is_form)
    }

    /// The aids that show. A tool shows what it works on, whether or not that is switched on.
    pub fn shown_aids(&self, toolbox: &Toolbox) -> Aids {
        let mut shown = self.aids;
        match toolbox.info().subject {
            Subject::Attributes => shown.set(Aid::Attributes, true),
            Subject::Objects => shown.set(Aid::Objects, true),
            _ => {}
        }
        if self.pixel_editor.is_some() || self.picker.is_open {
            shown.set(Aid::Minimap, false);
        }
        shown
    }

    pub fn shows(&self, aid: Aid, toolbox: &Toolbox) -> bool {
        self.shown_aids(toolbox).contains(aid)
    }

    /// Brings the panels that show up to date with the document.
    pub fn refresh(&mut self, document: &Document, toolbox: &Toolbox, canvas: Size<Screen>) {
        if let Some(dialog) = &mut self.dialog {
            dialog.refresh(canvas);
        }
        self.dock.refresh(document, toolbox, self.shown_aids(toolbox));
        if self.picker.is_open {
            self.picker.refresh(document);
        }
        if self.shows(Aid::Minimap, toolbox) {
            self.minimap.refresh(document);
        }
        if let Some(pixel_editor) = &mut self.pixel_editor
            && !pixel_editor.refresh(document, toolbox.brush().tile())
        {
            self.pixel_editor = None;
        }
    }

    /// Draws all that lies over the `visible` part of the level, and does not scroll with it.
    pub fn draw(
        &self,
        canvas: &mut dyn Canvas,
        document: &Document,
        toolbox: &Toolbox,
        visible: Rect<World>,
    ) {
        if self.shows(Aid::Minimap, toolbox) {
            self.minimap.draw(canvas, document.level(), visible);
        }
        if let Some(editor) = &self.pixel_editor
            && !self.picker.is_open
        {
            pixel_editor::draw(editor, document, canvas);
        }
        if !self.is_bare && self.notice.text().is_some_and(|text| !status_line::has_room_for(text))
        {
            self.notice.draw(canvas, &TextBox::band());
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(canvas);
        } else if self.edition.has(Novelty::Dock) {
            self.bar.draw_tooltip(canvas);
        }
    }

    /// Fills the `canvas` of the bar under the level. The view's own `remark`, such as its zoom,
    /// takes the place of the brush's hint.
    pub fn draw_bar(
        &self,
        canvas: &mut dyn Canvas,
        document: &Document,
        toolbox: &Toolbox,
        remark: Option<&dyn Display>,
    ) {
        if self.picker.is_open {
            status_line::draw_for_picker(canvas, &self.picker);
            return;
        }
        let in_use = match self.pixel_editor {
            Some(_) => Command::TogglePixelEditor,
            None => Command::UseTool(toolbox.current()),
        };
        let open_menu = self.dialog.as_ref().and_then(Dialog::menu_number).map(Command::Menu);
        let is_on = |command| command == in_use || Some(command) == open_menu;
        self.bar.draw(canvas, document, toolbox, is_on);

        let status = StatusLine {
            notice: self.notice.text(),
            hovered: self.bar.hovered(),
            keymap: self.keymap(),
            has_pixel_editor: self.pixel_editor.is_some(),
            remark,
        };
        status.draw(canvas, document, toolbox);
    }
}
