//! Levels that are built into the program.

use std::path::Path;

use super::FileError;
use crate::formats::lev::fit;
use crate::formats::lev::sheet::BookSheet;
use crate::formats::{Cause, tmx};
use crate::level::Level;

const MAP: &[u8] = include_bytes!("../../assets/starter/highlands.tmx");
const SHEET: &[u8] = include_bytes!("../../assets/starter/highlands-tiles.png");

const CHECKED: &str = "the tests read the bundled files";

/// Highlands, a level of our own that also fits the 1994 limits.
pub fn bundled_level() -> Level {
    tmx::read(MAP, &mut |_: &Path| Ok(SHEET.to_vec()), &mut Vec::new()).expect(CHECKED).0
}

/// Reads the TMX at `path` from among `files`, which a program has built in, each by its path.
pub fn embedded_level(path: &str, files: &[(&str, &[u8])]) -> Result<Level, FileError> {
    let path = Path::new(path);
    let fetch = |wanted: &Path| -> Result<_, Cause> {
        let found = files.iter().find(|(name, _)| Path::new(name) == path_clean::clean(wanted));
        Ok(found.ok_or("it is not built in")?.1.to_vec())
    };
    let read = fetch(path).and_then(|map| {
        tmx::read(&map, &mut |name| fetch(&path.with_file_name(name)), &mut Vec::new())
    });
    Ok(read.map_err(FileError::at(path))?.0)
}

/// Its tiles, for a new LEV.
pub(super) fn sheet() -> BookSheet {
    fit::fit(&bundled_level()).expect(CHECKED).background
}
