//! Levels that are built into the program.

use std::borrow::Cow;
use std::path::Path;

use super::error::FileError;
use super::level_format::LevelFormat;
use super::level_options::LevelOptions;
use super::loader;
use super::memory::Memory;
use super::source_files::SourceFiles;
use super::storage::Storage;
use crate::formats::lev::fit;
use crate::formats::lev::sheet::BookSheet;
use crate::level::Level;

const MAP: &str = "highlands.tmx";
const FILES: &[(&str, &[u8])] = &[
    (MAP, include_bytes!("../../assets/starter/highlands.tmx")),
    ("highlands-tiles.png", include_bytes!("../../assets/starter/highlands-tiles.png")),
];

const KNOWN_TO_LOAD: &str = "the tests read the bundled files";

/// Highlands, a level of our own that also fits the 1994 limits.
pub fn bundled_level() -> Level {
    read_map(&Storage::embedded(FILES), MAP).expect(KNOWN_TO_LOAD)
}

/// Reads the TMX at `path` from among `files`, which a program has built in, each by its path.
///
/// Each call copies the files. For several levels, or for other formats, open them from one
/// [`Storage::embedded`].
///
/// # Errors
///
/// Fails if the map or a file that it names is missing or damaged.
pub fn embedded_level(path: &str, files: &[(&str, &[u8])]) -> Result<Level, FileError> {
    let copies = files.iter().map(|&(name, bytes)| (name, Cow::from(bytes.to_vec())));
    read_map(&Storage::new(Memory::embedded(copies)), path)
}

/// The tiles of the bundled level, for a new LEV.
pub(super) fn bundled_sheet() -> BookSheet {
    fit::fit(&bundled_level()).expect(KNOWN_TO_LOAD).background
}

fn read_map(storage: &Storage, path: &str) -> Result<Level, FileError> {
    let open = loader::load_as(
        LevelFormat::Tmx,
        SourceFiles::new(storage),
        Path::new(path),
        &LevelOptions::default(),
    )?;
    // No notice is shown for a map that is built in, and a file that was left out is a mistake.
    if let Some(missing) = open.sources.first_missing() {
        return Err(FileError::new(
            Path::new(path),
            FileError::new(missing, "there is no such file"),
        ));
    }
    Ok(open.level)
}
