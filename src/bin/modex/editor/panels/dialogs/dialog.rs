//! An open dialog, which turns keys and clicks into a [`Decision`].

use modex::geom::{Point, Screen, Size};
use modex::input::Key;
use modex::ui::{Canvas, Panel, Response};

use super::decision::Decision;
use super::preview::Preview;
use super::row_or_column::RowOrColumn;
use super::rows::RowId;
use crate::editor::command::{Command, Next};
use crate::editor::document::Attempt;
use crate::editor::keymap::{Chord, Keymap};

/// Reads a form that has been submitted, or says what is wrong with it.
type FormReader = Box<dyn Fn(&Panel<RowId>) -> Attempt<Decision>>;

pub struct Dialog {
    body: Body,
    role: Role,
    preview: Option<Preview>,
}

enum Body {
    Panel(Box<Panel<RowId>>),
    /// The "Row or Column?" box, which keeps the look that it had in the 1994 editor that this one
    /// follows.
    RowOrColumn(RowOrColumn),
}

/// What a dialog does beyond offering its rows.
pub(super) enum Role {
    /// Only its own rows answer the dialog.
    Question,
    /// Nothing is lost by closing the dialog, so a shortcut with Ctrl closes it and runs its
    /// command.
    Dismissible,
    /// The menu with this place on the bar. A shortcut with Ctrl closes it and runs its command,
    /// and the arrows or the pointer open the menus beside it.
    Menu(usize),
    /// Asks whether to save before going on, to which Ctrl+S is a yes.
    SaveFirst(Next),
    /// Offers the edits in a recovery file, and cannot be closed without a decision on them.
    Recovery,
    /// Offers to go on in Tiled's format, for something that a LEV cannot hold.
    Conversion,
    /// Has fields to fill in, and this function to read them.
    Form(FormReader),
}

impl Dialog {
    pub(super) fn new(panel: Panel<RowId>, role: Role) -> Self {
        Self { body: Body::Panel(Box::new(panel)), role, preview: None }
    }

    /// A form whose answer `read` works out. It ignores a click beside it, since closing it would
    /// lose what was typed.
    pub(super) fn form(
        panel: Panel<RowId>,
        read: impl Fn(&Panel<RowId>) -> Attempt<Decision> + 'static,
    ) -> Self {
        Self::new(panel.modal(), Role::Form(Box::new(read)))
    }

    pub(super) fn row_or_column(prompt: RowOrColumn) -> Self {
        Self { body: Body::RowOrColumn(prompt), role: Role::Dismissible, preview: None }
    }

    pub(super) fn with_preview(self, preview: Preview) -> Self {
        Self { preview: Some(preview), ..self }
    }

    /// Brings any preview up to date.
    pub fn refresh(&mut self, canvas: Size<Screen>) {
        if let Some(preview) = &mut self.preview
            && let Body::Panel(panel) = &self.body
        {
            preview.refresh(panel, canvas);
        }
    }

    pub fn offers_conversion(&self) -> bool {
        matches!(self.role, Role::Conversion)
    }

    pub fn is_form(&self) -> bool {
        matches!(self.role, Role::Form(_))
    }

    pub fn offers_recovery(&self) -> bool {
        matches!(self.role, Role::Recovery)
    }

    /// The place on the bar of the menu that this is.
    pub fn menu_number(&self) -> Option<usize> {
        match self.role {
            Role::Menu(number) => Some(number),
            _ => None,
        }
    }

    /// Says what was wrong with a form's answer.
    pub fn show_error(&mut self, reason: &str) {
        if let Body::Panel(panel) = &mut self.body {
            panel.show_error(reason);
        }
    }

    pub fn type_letter(&mut self, letter: char) {
        if let Body::Panel(panel) = &mut self.body {
            panel.type_letter(letter);
        }
    }

    pub fn press_key(
        &mut self,
        chord: Chord,
        keymap: &Keymap,
        canvas: Size<Screen>,
    ) -> Option<Decision> {
        if let Some(decision) = self.shortcut(chord, keymap) {
            return Some(decision);
        }
        let response = match &mut self.body {
            Body::RowOrColumn(prompt) => return prompt.press_key(chord.key),
            Body::Panel(_) if chord.ctrl => None,
            // The keys that open the help and the menus also close them.
            Body::Panel(panel) if matches!(chord.key, Key::F1 | Key::F10) && !panel.is_modal() => {
                Some(Response::Cancelled)
            }
            Body::Panel(panel) => panel.press(chord.key, chord.shift, canvas),
        };
        self.decision_of(response?)
    }

    /// Follows the pointer. `bar_command` is that of any button of the bar that it is on.
    pub fn hover(
        &mut self,
        point: Point<Screen>,
        bar_command: Option<Command>,
        canvas: Size<Screen>,
    ) -> Option<Decision> {
        if let Some(open) = self.menu_number()
            && let Some(Command::Menu(pointed)) = bar_command
            && pointed != open
        {
            return Some(Decision::Run(Command::Menu(pointed)));
        }
        if let Body::Panel(panel) = &mut self.body {
            panel.hover(point, canvas);
        }
        None
    }

    /// Takes a press of any button, or a notch of the wheel. Outside the picture there is no `point`.
    pub fn click(
        &mut self,
        button: Key,
        point: Option<Point<Screen>>,
        bar_command: Option<Command>,
        canvas: Size<Screen>,
    ) -> Option<Decision> {
        // The bar works while a menu is open, but for that menu's own button, which closes it.
        if let Some(open) = self.menu_number()
            && let Some(command) = bar_command
            && button == Key::MouseLeft
            && command != Command::Menu(open)
        {
            return Some(Decision::Run(command));
        }

        let off_the_canvas = Point::new(-1, -1);
        let point = point.unwrap_or(off_the_canvas);
        let response = match &mut self.body {
            Body::RowOrColumn(prompt) if button == Key::MouseLeft => {
                return prompt.click(point, canvas);
            }
            Body::RowOrColumn(_) => None,
            Body::Panel(panel) => match button {
                Key::MouseLeft | Key::MouseRight => panel.click(point, canvas),
                _ => panel.press(button, false, canvas),
            },
        };
        self.decision_of(response?)
    }

    pub fn draw(&self, canvas: &mut dyn Canvas) {
        if let Some(preview) = &self.preview {
            preview.draw(canvas);
        }
        match &self.body {
            Body::Panel(panel) => panel.draw(canvas),
            Body::RowOrColumn(prompt) => prompt.draw(canvas),
        }
    }

    /// What `chord` means by the dialog's role, before any row gets it.
    fn shortcut(&self, chord: Chord, keymap: &Keymap) -> Option<Decision> {
        let command = keymap.command_of(chord);
        match self.role {
            Role::Dismissible | Role::Menu(_) if chord.ctrl && command.is_some() => {
                command.map(Decision::Run)
            }
            Role::Menu(open) => {
                let places_on = match chord.key {
                    Key::Right => 1,
                    Key::Left => keymap.menus.len() - 1,
                    _ => return None,
                };
                Some(Decision::Run(Command::Menu((open + places_on) % keymap.menus.len())))
            }
            Role::SaveFirst(next) if command == Some(Command::Save) => {
                Some(Decision::SaveAndLeave(next))
            }
            _ => None,
        }
    }

    fn decision_of(&mut self, response: Response<RowId>) -> Option<Decision> {
        match response {
            Response::Chosen(RowId::Answer(decision)) => Some(decision),
            Response::Chosen(RowId::Submit) | Response::Submitted => self.read_form(),
            Response::Cancelled if self.offers_recovery() => Some(Decision::QuitUndecided),
            Response::Cancelled => Some(Decision::Cancel),
            _ => None,
        }
    }

    /// The decision that the form holds. A form that cannot be read stays open, and says why.
    fn read_form(&mut self) -> Option<Decision> {
        let Role::Form(read) = &self.role else { return None };
        let Body::Panel(panel) = &mut self.body else { return None };
        match read(panel) {
            Ok(decision) => Some(decision),
            Err(refusal) => {
                panel.show_error(refusal.reason());
                None
            }
        }
    }
}
