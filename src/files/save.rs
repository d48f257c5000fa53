//! A save that has been worked out, so that the user can hear of it before anything is written.

use std::path::{Path, PathBuf};

use super::error::FileError;
use super::open_level::OpenLevel;
use super::outputs::Outputs;
use super::storage::Storage;

/// The files that a save will write, for the user to hear of first if they might not expect it.
#[derive(Clone, Debug)]
pub struct Save {
    storage: Storage,
    outputs: Outputs,
    overwritten: Vec<PathBuf>,
}

impl Save {
    /// Works out the save of a level whose files have been made.
    pub(super) fn plan(open: &OpenLevel) -> Result<Self, FileError> {
        let outputs = open.files_to_save()?;
        let mut overwritten = Vec::new();
        for file in outputs.files() {
            if open.sources.would_overwrite(file) {
                overwritten.push(file.path.clone());
            }
        }
        Ok(Self { storage: open.storage().clone(), outputs, overwritten })
    }

    /// Writes the files, and records in `open` that they were written by this program.
    pub(super) fn commit(&self, open: &mut OpenLevel) -> Result<(), FileError> {
        // A file that has been deleted is written back, even if its folder went with it.
        for file in
            self.outputs.companions.iter().filter(|file| open.sources.has_vanished(&file.path))
        {
            _ = self.storage.make_folders_for(&file.path);
        }
        self.outputs.commit(&self.storage)?;
        for file in self.outputs.files() {
            open.sources.note_written(file);
        }
        Ok(())
    }

    /// The files that the save would replace, though another program has written them since they
    /// were read.
    pub fn overwritten(&self) -> &[PathBuf] {
        &self.overwritten
    }

    /// The files that the save would write outside the level's folder and its subfolders.
    pub fn outside(&self) -> impl Iterator<Item = &Path> {
        let folder = self.storage.real_folder_of(&self.outputs.level.path);
        self.outputs
            .companions
            .iter()
            .map(|file| file.path.as_path())
            .filter(move |path| !self.storage.real_path(path).starts_with(&folder))
    }
}
