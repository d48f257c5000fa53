//! Writing a level and its companion files together, so that a failure leaves them all as they were.

use std::io;
use std::iter;
use std::path::Path;

use super::contents::FileContents;
use super::error::FileError;
use super::storage::Storage;

/// The files that one save or one export writes.
#[derive(Clone, Debug)]
pub(super) struct Outputs {
    pub(super) level: FileContents,
    /// The level's sheets, tilesets and attributes.
    pub(super) companions: Vec<FileContents>,
}

impl Outputs {
    /// A level that needs no other file written.
    pub(super) fn alone(level: FileContents) -> Self {
        Self { level, companions: Vec::new() }
    }

    /// Every file, in the order of writing. The level goes last, so that it never names a companion
    /// that is not there.
    pub(super) fn files(&self) -> impl Iterator<Item = &FileContents> {
        self.companions.iter().chain(iter::once(&self.level))
    }

    /// Writes out every file before any is put in its place.
    pub(super) fn commit(&self, storage: &Storage) -> Result<(), FileError> {
        let level = &self.level;
        let level_draft = storage
            .write_draft(&level.path, |file| file.write_all(&level.bytes))
            .map_err(FileError::at(&level.path))?;
        let mut drafts = Vec::new();
        for FileContents { path, bytes } in &self.companions {
            if *path == level.path {
                return Err(FileError::new(path, "the level and its sheet cannot be one file"));
            }
            let draft = storage.write_draft(path, |file| file.write_all(bytes));
            drafts.push(draft.map_err(|error| self.companion_error(path, error))?);
        }
        for (companion, draft) in self.companions.iter().zip(drafts) {
            draft.commit().map_err(|error| self.companion_error(&companion.path, error))?;
        }
        level_draft.commit().map_err(FileError::at(&level.path))
    }

    fn companion_error(&self, companion: &Path, error: io::Error) -> FileError {
        FileError::new(&self.level.path, FileError::new(companion, error))
    }
}
