//! Looking a LEV up in the `GAME.DAT` beside it, which lists each level's sheets and attributes.

use std::path::{Path, PathBuf};

use super::error::FileError;
use super::storage::Storage;
use crate::formats::game_dat::{self, Entry, GameDat};

pub(super) const GAME_DAT: &str = "GAME.DAT";

/// The level's entry in `GAME.DAT`, or an empty one.
pub(super) fn listed_entry(storage: &Storage, level: &Path) -> Result<Entry, FileError> {
    let Some(path) = storage.find(level.with_file_name(GAME_DAT))? else {
        return Ok(Entry::default());
    };
    let list = GameDat::decode(&storage.read_found(&path, game_dat::MAX_BYTES)?);
    let level_name = level.file_name().unwrap_or_default().to_string_lossy();
    let entry = list.entry(&level_name).map_err(FileError::at(&path))?;
    Ok(entry.unwrap_or_default())
}

/// The path of a file that the level's entry names.
pub(super) fn listed_path(level: &Path, name: &str) -> PathBuf {
    level.with_file_name(name.replace('\\', "/"))
}

/// A notice, if `GAME.DAT` would have `level` open with another sheet than `sheet`.
pub(super) fn other_sheet_notice(storage: &Storage, level: &Path, sheet: &Path) -> Option<String> {
    let name = listed_entry(storage, level).ok()?.background?;
    let listed = listed_path(level, &name);
    if listed.as_os_str().eq_ignore_ascii_case(sheet) || storage.is_same_file(&listed, sheet) {
        return None;
    }
    Some(format!("{GAME_DAT} names {name} as this level's sheet; change that to use the new one"))
}
