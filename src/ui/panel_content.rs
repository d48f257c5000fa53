//! What a panel holds, and how each move changes it. Nothing here knows about pixels.

use super::navigation::Navigation;
use super::row::{Row, RowKind};
use super::selection::Selection;
use crate::input::Key;

/// What the user asked of a [`Panel`](super::Panel). The panel stays as it is until you drop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response<A> {
    /// The row with this action was pressed.
    Chosen(A),
    /// The setting with this action was moved: by -1 for Left, and by 1 for Right.
    Adjusted(A, i32),
    /// Enter was pressed on a field or on options, so the form is ready to be read.
    Submitted,
    /// The user backed out, or clicked beside the panel.
    Cancelled,
}

#[derive(Clone, Debug)]
pub(super) struct PanelContent<A> {
    pub(super) title: String,
    /// The text between the title and the rows.
    pub(super) text: Option<String>,
    /// What was wrong with the last answer, which shows under the text.
    pub(super) error: Option<String>,
    pub(super) rows: Vec<Row<A>>,
    /// The selected row. If that is a note, it only says which page shows, and no row is lit.
    pub(super) selection: Selection,
}

impl<A: Clone> PanelContent<A> {
    pub(super) fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            text: None,
            error: None,
            rows: Vec::new(),
            selection: Selection::default(),
        }
    }

    /// Adds a row. The first row that is more than a note becomes the selected one.
    pub(super) fn push(&mut self, row: Row<A>) {
        let is_first_control = !row.is_note() && self.rows.iter().all(Row::is_note);
        self.rows.push(row);
        self.selection.set_count(self.rows.len());
        if is_first_control {
            self.selection.select(self.rows.len() - 1);
        }
    }

    /// Replaces the rows. The selection keeps its place, unless that has become a note.
    pub(super) fn set_rows(&mut self, rows: impl IntoIterator<Item = Row<A>>) {
        self.rows.clear();
        self.rows.extend(rows);
        self.selection.set_count(self.rows.len());
        if self.is_on_a_note() {
            self.step(1);
        }
    }

    pub(super) fn selected(&self) -> Option<&Row<A>> {
        self.rows.get(self.selection.index())
    }

    fn selected_kind_mut(&mut self) -> Option<&mut RowKind> {
        let row = self.rows.get_mut(self.selection.index())?;
        Some(&mut row.kind)
    }

    fn is_on_a_note(&self) -> bool {
        self.selected().is_none_or(Row::is_note)
    }

    pub(super) fn press(
        &mut self,
        key: Key,
        shift: bool,
        page_length: usize,
    ) -> Option<Response<A>> {
        if let Some(action) = self.shortcut(key) {
            return Some(Response::Chosen(action.clone()));
        }
        if let Some(RowKind::Field(field)) = self.selected_kind_mut() {
            field.press(key);
        }
        self.navigate(Navigation::of_key(key, shift)?, page_length)
    }

    /// The action of the row that has `key`. A field keeps the letters and digits for itself.
    fn shortcut(&self, key: Key) -> Option<&A> {
        let is_letter_or_digit = key.name().len() == 1;
        if is_letter_or_digit && self.selected().is_some_and(Row::is_field) {
            return None;
        }
        self.rows.iter().find(|row| row.key == Some(key))?.action()
    }

    pub(super) fn navigate(
        &mut self,
        navigation: Navigation,
        page_length: usize,
    ) -> Option<Response<A>> {
        match navigation {
            Navigation::Cancel => return Some(Response::Cancelled),
            Navigation::Next => self.step(1),
            Navigation::Previous => self.step(-1),
            Navigation::PageDown => self.turn_page(1, page_length),
            Navigation::PageUp => self.turn_page(-1, page_length),
            _ if self.is_on_a_note() => return self.navigate_notes(navigation, page_length),
            Navigation::Down => self.step(1),
            Navigation::Up => self.step(-1),
            Navigation::Left => return self.adjust(-1),
            Navigation::Right => return self.adjust(1),
            Navigation::Confirm => return self.confirm(),
            Navigation::Activate => return self.activate(),
        }
        None
    }

    /// Takes a move while a note is selected: the arrows and Space turn the pages, and Enter closes
    /// the panel.
    fn navigate_notes(
        &mut self,
        navigation: Navigation,
        page_length: usize,
    ) -> Option<Response<A>> {
        match navigation {
            Navigation::Confirm => return Some(Response::Cancelled),
            Navigation::Up | Navigation::Left => self.turn_page(-1, page_length),
            _ => self.turn_page(1, page_length),
        }
        None
    }

    /// Moves the selected options or setting by one either way.
    fn adjust(&mut self, by: i32) -> Option<Response<A>> {
        match self.selected_kind_mut()? {
            RowKind::Options { selection, .. } => {
                selection.step(by);
                None
            }
            RowKind::Setting => {
                let action = self.selected()?.action()?;
                Some(Response::Adjusted(action.clone(), by))
            }
            _ => None,
        }
    }

    fn confirm(&mut self) -> Option<Response<A>> {
        if self.selected()?.is_pressable() {
            self.click_selected()
        } else {
            Some(Response::Submitted)
        }
    }

    fn activate(&mut self) -> Option<Response<A>> {
        // On an entry, Space is a letter of the name that is being typed.
        if matches!(self.selected()?.kind, RowKind::Entry) {
            return None;
        }
        self.click_selected()
    }

    /// Does what a click on the selected row does.
    pub(super) fn click_selected(&mut self) -> Option<Response<A>> {
        let row = self.selected()?;
        if row.is_pressable() {
            return Some(Response::Chosen(row.action()?.clone()));
        }
        self.adjust(1)
    }

    pub(super) fn type_letter(&mut self, letter: char) {
        if matches!(self.selected_kind_mut(), Some(RowKind::Entry))
            && let Some(first_field) = self.rows.iter().position(Row::is_field)
        {
            self.selection.select(first_field);
        }
        if let Some(RowKind::Field(field)) = self.selected_kind_mut() {
            field.type_letter(letter);
        }
    }

    /// Moves to the next row that way which is more than a note.
    fn step(&mut self, by: i32) {
        for _ in 0..self.rows.len() {
            self.selection.step(by);
            if !self.is_on_a_note() {
                return;
            }
        }
    }

    /// Turns the page. With only one page, it moves the selection off a note instead.
    pub(super) fn turn_page(&mut self, by: i32, page_length: usize) {
        if self.selection.page_count(page_length) > 1 {
            self.selection.turn_page(by, page_length);
            // Left on a note, the arrows would only turn pages, and never reach this page's buttons.
            let mut page = self.selection.page(page_length);
            if let Some(control) = page.find(|&index| !self.rows[index].is_note()) {
                self.selection.select(control);
            }
        } else if self.is_on_a_note() {
            self.step(by);
        }
    }
}
