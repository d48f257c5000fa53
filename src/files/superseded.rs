//! Short forms of calls to [`Storage::disk`] and [`EditableLevel`].

#![allow(missing_docs)]

use std::io::{self, Write};
use std::path::Path;

use super::editable_level::EditableLevel;
use super::error::FileError;
use super::level_file::LevelFile;
use super::storage::Storage;

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    Storage::disk().read(path, limit)
}

pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    Storage::disk().write_with(path, write)
}

#[doc(hidden)]
impl LevelFile {
    pub fn write_recovery(&self, path: &Path) -> Result<(), FileError> {
        EditableLevel::new(self.clone())?.write_recovery(path)
    }
}
