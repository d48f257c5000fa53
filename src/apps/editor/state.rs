//! All that the editor knows apart from its cameras: what both views show.

use super::dialog::Dialog;
use super::document::Document;
use super::status::Notice;
use crate::geom::Cell;
use crate::level::Tile;
use crate::platform::Flow;

pub(super) struct State {
    pub(super) document: Document,
    pub(super) brush: Tile,
    /// The cell under the pointer, which may lie outside a small level.
    pub(super) cursor: Option<Cell>,
    /// Whether the sheet is showing in place of the level.
    pub(super) is_picking: bool,
    /// The picker's own cursor, which stays where it was while the picker is closed.
    pub(super) sheet_cursor: Option<Cell>,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Notice,
    pub(super) bare: bool,
}

impl State {
    pub(super) fn new(document: Document, bare: bool) -> Self {
        let mut notice = Notice::default();
        if let Some(text) = document.notices().first() {
            notice.show(format_args!("{text}"));
        }
        Self {
            document,
            brush: Tile::new(0),
            cursor: None,
            is_picking: false,
            sheet_cursor: Some(Cell::ZERO),
            dialog: None,
            notice,
            bare,
        }
    }

    /// Whether input goes to the level.
    pub(super) fn is_editing(&self) -> bool {
        !self.is_picking && self.dialog.is_none()
    }

    /// The cell to outline, on the sheet or in the level.
    pub(super) fn shown_cursor(&self) -> Option<Cell> {
        if self.is_picking { self.sheet_cursor } else { self.cursor }
            .filter(|_| self.dialog.is_none())
    }

    /// Saves, and returns whether that worked.
    pub(super) fn save(&mut self) -> bool {
        self.dialog = self.document.save().err().map(Dialog::save_failed);
        if self.dialog.is_none() {
            self.notice.show(format_args!("Saved {}", self.document.name()));
        }
        self.dialog.is_none()
    }

    /// Quits, or asks first if there is unsaved work.
    pub(super) fn leave(&mut self) -> Flow {
        if !self.document.is_modified() {
            return Flow::Quit;
        }
        self.dialog = Some(Dialog::Leave);
        Flow::Continue
    }
}
