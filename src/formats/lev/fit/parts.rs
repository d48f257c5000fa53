//! The result of fitting a level into the 1994 formats, whether it kept its tiles or was cut into
//! new ones, and what the user must be told about that.

use crate::formats::lev::sheet::BookSheet;

/// The contents of a level's files: the cells of its LEV, without the header, and its tile sheets.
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
    /// The limits of the 1994 programs (see [`book`](crate::level::book)) that the level exceeds.
    pub(super) excesses: Vec<String>,
    /// What else was changed or dropped.
    pub(super) notices: Vec<String>,
}
