//! The document and the disk.

use std::path::{Path, PathBuf};

use super::change::Change;
use super::{Attempt, Document};
use modex::files::{FileError, LevelFile, Save};

/// A save that is worked out, and may want the user's leave.
pub struct PlannedSave {
    pub files: Save,
    /// The file under a new name, which the document takes on once that is written.
    renamed: Option<Box<LevelFile>>,
}

impl Document {
    /// Under another `name`, if one is given.
    pub fn plan_save(&mut self, name: Option<&Path>) -> Result<PlannedSave, &FileError> {
        let plan = |file: &mut LevelFile| {
            let mut renamed = name.map(|name| file.renamed(name).map(Box::new)).transpose()?;
            Ok(PlannedSave { files: renamed.as_deref_mut().unwrap_or(file).plan_save()?, renamed })
        };
        plan(&mut self.file).map_err(|error| &*self.failed_save.insert(error))
    }

    /// A change of format is a step of the history, since the level is read anew.
    pub fn save(
        &mut self,
        PlannedSave { files, mut renamed }: PlannedSave,
    ) -> Result<(), &FileError> {
        if let Err(error) = renamed.as_deref_mut().unwrap_or(&mut self.file).commit(&files) {
            return Err(self.failed_save.insert(error));
        }
        match renamed {
            Some(file) if file.format() == self.file.format() => self.file = *file,
            Some(file) => {
                _ = self.step("the change of format", |document| document.apply(Change::File(file)))
            }
            None => {}
        }
        self.failed_save = None;
        self.history.note_saved();
        self.settle();
        Ok(())
    }

    /// Why the last save failed, if it did.
    pub fn take_failed_save(&mut self) -> Option<FileError> {
        self.failed_save.take()
    }

    /// Takes the edits in a recovery file.
    pub fn restore(&mut self, recovery: &Path) -> Attempt {
        self.apply(Change::File(self.file.recovered(recovery)?.into()))?;
        self.settle();
        Ok(())
    }

    /// Reads the sheets that another program has written. That is no step of the history.
    pub fn reload_sheets(&mut self) -> Vec<Result<PathBuf, FileError>> {
        let outcomes = self.file.reload_sheets();
        self.revision += outcomes.len() as u64;
        outcomes
    }
}
