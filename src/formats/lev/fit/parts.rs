//! What each way of fitting a level makes, and what it has to tell the user.

use crate::formats::lev::sheet::BookSheet;

/// The contents of a level's 1994 files, but for the LEV's header.
pub(super) struct Parts {
    /// The bytes of each layer in turn, column by column.
    pub(super) cells: Vec<u8>,
    pub(super) sheets: Sheets,
}

/// The tile sheets of one level.
pub(super) struct Sheets {
    pub(super) background: BookSheet,
    pub(super) foreground: Option<BookSheet>,
}

/// What the user should know about how a level was fitted.
#[derive(Default)]
pub(super) struct Report {
    /// The limits of the 1994 programs that the level passes.
    pub(super) excesses: Vec<String>,
    /// What else was changed or dropped.
    pub(super) notices: Vec<String>,
}
