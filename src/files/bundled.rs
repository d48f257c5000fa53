//! The level that is built into the program.

use std::path::Path;

use crate::formats::lev::fit;
use crate::formats::lev::sheet::BookSheet;
use crate::formats::tmx;
use crate::level::Level;

const MAP: &[u8] = include_bytes!("../../assets/starter/highlands.tmx");
const SHEET: &[u8] = include_bytes!("../../assets/starter/highlands-tiles.png");

const CHECKED: &str = "the tests read the bundled files";

/// Highlands, a level of our own that also fits the 1994 limits.
pub fn bundled_level() -> Level {
    tmx::read(MAP, &mut |_: &Path| Ok(SHEET.to_vec()), &mut Vec::new()).expect(CHECKED).0
}

/// Its tiles, for a new LEV.
pub(super) fn sheet() -> BookSheet {
    fit::fit(&bundled_level()).expect(CHECKED).background
}
