//! Keeping a command's output off the files that it reads, and off the other files of their game.

use std::path::{Path, PathBuf};

use modex::files::{FileError, LevelFile, Storage};
use modex::platform::RunOptions;

use crate::project::Project;

/// A file that a command is about to write.
pub struct Output<'a> {
    pub path: &'a Path,
    /// What it is to hold, such as `picture`.
    pub product: &'static str,
}

impl Output<'_> {
    /// Fails if it is one of the `inputs` in `storage`.
    pub fn refuse_to_replace<'a>(
        &self,
        storage: &Storage,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<(), FileError> {
        let Self { path, product } = *self;
        for input in inputs {
            // A new level's files do not exist yet, so only their names can be compared.
            if input == path {
                return Err(FileError::new(path, format!("the {product} would replace it")));
            }
            if storage.is_same_file(input, path) {
                let cause = format!("the {product} would replace it, which is {}", input.display());
                return Err(FileError::new(path, cause));
            }
        }
        Ok(())
    }

    /// Fails if it is the level in `file`, or a file that the level was read from.
    pub fn refuse_to_replace_level(&self, file: &LevelFile) -> Result<(), FileError> {
        self.refuse_to_replace(file.storage(), file.sources().chain([file.path()]))
    }

    /// Fails if it is any of the files of `project`.
    pub fn refuse_to_replace_game(&self, project: &Project) -> Result<(), FileError> {
        let storage = &project.files.storage;
        // Every level must be opened to find its files, which a new name is not worth.
        if project.is_bundled() || storage.find(self.path)?.is_none() {
            return Ok(());
        }
        let sounds = project.audio.own_files().map(|sound| &sound.path);
        let levels = project.all_levels().map(|level| &level.path);
        let named = sounds.chain(levels).chain(&project.pictures).chain([&project.files.manifest]);
        self.refuse_to_replace(storage, named.map(PathBuf::as_path))?;
        let mut files = project.all_levels().filter_map(|level| project.open_level(level).ok());
        files.try_for_each(|file| self.refuse_to_replace_level(&file))
    }
}

/// Refuses a `--record` or an `--audio-out` that is a file of `project`, or of the level in `file`.
pub fn check_run_outputs(
    run: &RunOptions,
    project: &Project,
    file: Option<&LevelFile>,
) -> Result<(), FileError> {
    for (path, product) in [(&run.record, "recording"), (&run.audio_out, "sound")] {
        let Some(path) = path else { continue };
        let output = Output { path, product };
        if let Some(file) = file {
            output.refuse_to_replace_level(file)?;
        }
        output.refuse_to_replace_game(project)?;
    }
    Ok(())
}
