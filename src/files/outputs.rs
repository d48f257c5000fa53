//! Writing a level and its companion files together, so that a failure leaves them all as they were.

use std::path::Path;
use std::{io, iter};

use super::backend::Draft;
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

    /// Writes out every file before any is put in its place. If one cannot be put there, those
    /// before it are put back.
    pub(super) fn commit(&self, storage: &Storage) -> Result<(), FileError> {
        let level = &self.level;
        let mut level_draft = storage
            .write_draft(&level.path, |file| file.write_all(&level.bytes))
            .map_err(FileError::at(&level.path))?;
        let real_level = storage.real_path(&level.path);
        let mut drafts = Vec::new();
        for FileContents { path, bytes } in &self.companions {
            if storage.real_path(path) == real_level {
                return Err(FileError::new(path, "the level and its sheet cannot be one file"));
            }
            let draft = storage.write_draft(path, |file| file.write_all(bytes));
            let draft = draft.and_then(|mut draft| draft.keep_old().map(|()| draft));
            drafts.push(draft.map_err(|error| self.companion_error(path, error))?);
        }

        for (done, companion) in self.companions.iter().enumerate() {
            if let Err(error) = drafts[done].commit() {
                undo(&mut drafts[..done]);
                return Err(self.companion_error(&companion.path, error));
            }
        }
        if let Err(error) = level_draft.commit() {
            undo(&mut drafts);
            return Err(FileError::new(&level.path, error));
        }
        Ok(())
    }

    fn companion_error(&self, companion: &Path, error: io::Error) -> FileError {
        FileError::new(&self.level.path, FileError::new(companion, error))
    }
}

/// Takes back commits, as far as that works. The error that called for it is the one to report.
fn undo(committed: &mut [Box<dyn Draft + '_>]) {
    for draft in committed.iter_mut().rev() {
        _ = draft.undo();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_at_the_last_rename_changes_no_file() {
        let folder = tempfile::tempdir().unwrap();
        for storage in [Storage::folder(folder.path()), Storage::memory()] {
            storage.write("old.pcx", b"old").unwrap();
            let stamp = storage.stamp(Path::new("old.pcx"));
            // The last companion makes a folder of the level's name, after its draft was started.
            let companions = ["old.pcx", "new.att", "a.lev/in-the-way"];
            let outputs = Outputs {
                level: FileContents::new("a.lev", b"level".to_vec()),
                companions: companions.map(|name| FileContents::new(name, b"new".to_vec())).into(),
            };

            assert_eq!(outputs.commit(&storage).unwrap_err().path(), Path::new("a.lev"));
            assert_eq!(storage.read("old.pcx", 9).unwrap(), b"old");
            assert_eq!(storage.stamp(Path::new("old.pcx")), stamp);
            assert!(!storage.exists(Path::new("new.att")));
        }
    }
}
