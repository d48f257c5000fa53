//! Choosing how to fit a level into the files of the 1994 programs (see [`book`]), and putting the
//! result together.
//!
//! Those files are a LEV for the cells, and one or two sheets of tiles. A level whose own tiles
//! cannot be kept is flattened: its picture is cut into new tiles.

use super::dropped::dropped_notice;
use super::flatten::flatten;
use super::keep::keep_numbers;
use super::numbering::Numbering;
use super::parts::Report;
use crate::formats::error::Cause;
use crate::formats::lev::header::Header;
use crate::formats::lev::sheet::BookSheet;
use crate::level::{Flat, Level, book};

/// A level as the 1994 files hold it.
pub(crate) struct Fitted {
    /// The bytes of the LEV file.
    pub(crate) lev: Vec<u8>,
    pub(crate) background: BookSheet,
    pub(crate) foreground: Option<BookSheet>,
    /// The limits of the 1994 programs that the level exceeds, though it could still be written.
    pub(crate) excesses: Vec<String>,
    /// What else was changed or dropped.
    pub(crate) notices: Vec<String>,
}

/// Why `level`, flattened if need be, is past the limits of the [1994
/// programs](crate::level::book). The list is empty if the level is within them.
pub fn reasons_unfit(level: &Level) -> Vec<String> {
    match fit(level) {
        Ok(fitted) => fitted.excesses,
        Err(reason) => vec![reason.to_string()],
    }
}

/// Fits `level` into the 1994 files. It keeps its own tile numbers if it can, and else is
/// flattened.
pub(crate) fn fit(level: &Level) -> Result<Fitted, Cause> {
    let mut report = Report::default();
    if let Some(notice) = dropped_notice(level) {
        report.notices.push(notice);
    }
    let header = Header::of(level);
    let numbering = Numbering::of(level);

    let size = Flat::of(level).blocks().size();
    if !size.fits_in(book::LARGEST_LEVEL) {
        let excess = format!(
            "{size} cells of {}; the 1994 programs load {}",
            book::TILE,
            book::LARGEST_LEVEL
        );
        // What came from a LEV can go back to one, whatever the 1994 programs would make of it.
        let is_still_a_lev = header.is_some() && numbering.is_some();
        if !is_still_a_lev {
            return Err(excess.into());
        }
        report.excesses.push(excess);
    }

    let parts = match numbering {
        Some(numbering) => keep_numbers(level, &numbering, &mut report),
        None => flatten(level, size, &mut report)?,
    };
    Ok(Fitted {
        lev: header.unwrap_or_default().write_file(size, &parts.cells),
        background: parts.sheets.background,
        foreground: parts.sheets.foreground,
        excesses: report.excesses,
        notices: report.notices,
    })
}
