//! Keeping a command's output off the files that it reads, and off the other files of their game.

use std::path::{Path, PathBuf};

use modex::files::{FileError, LevelFile, LevelFormat, Storage};
use modex::platform::RunOptions;

use crate::project::{Project, opening};

/// A file that a command is about to write.
pub struct Destination<'a> {
    pub path: &'a Path,
    /// What it is to hold, such as `picture`.
    pub product: &'static str,
}

impl<'a> Destination<'a> {
    /// The files of `--record` and `--audio-out`.
    pub fn of_run(run: &'a RunOptions) -> impl Iterator<Item = Self> {
        let recording = run.record.as_deref().map(|path| Self { path, product: "recording" });
        let sound = run.audio_out.as_deref().map(|path| Self { path, product: "sound" });
        recording.into_iter().chain(sound)
    }

    /// Fails if it is one of the `inputs` in `storage`.
    pub fn refuse_to_replace<'i>(
        &self,
        storage: &Storage,
        inputs: impl IntoIterator<Item = &'i Path>,
    ) -> Result<(), FileError> {
        let Self { path, product } = *self;
        for input in inputs {
            // A new level's files do not exist yet, so only their names can be compared.
            if input == path {
                return Err(FileError::new(path, format!("the {product} would replace it")));
            }
            if storage.is_same_file(input, path) {
                let cause =
                    format!("it is {}, and the {product} would replace it", input.display());
                return Err(FileError::new(path, cause));
            }
        }
        Ok(())
    }

    /// Fails if it is there already, and is named as a level or a picture.
    pub fn refuse_to_replace_any_level(&self) -> Result<(), FileError> {
        if self.path.is_file() && LevelFormat::of_path(self.path).is_some() {
            let cause =
                format!("it is a level or a picture, and the {} would replace it", self.product);
            return Err(FileError::new(self.path, cause));
        }
        Ok(())
    }

    /// Fails if it is the level in `file`, or a file that the level was read from.
    fn refuse_to_replace_level(&self, file: &LevelFile) -> Result<(), FileError> {
        self.refuse_to_replace(file.storage(), file.sources().chain([file.path()]))
    }

    /// Fails if it is a file of the level in `file`, or of the game that the level lies in.
    pub fn refuse_to_replace_level_or_its_game(&self, file: &LevelFile) -> Result<(), FileError> {
        self.refuse_to_replace_level(file)?;
        let Some(files) = opening::around(file.path()) else { return Ok(()) };
        // A new file replaces nothing, so the game need not be read.
        if files.storage.find(self.path)?.is_none() {
            return Ok(());
        }
        match opening::read(files.clone()) {
            Ok(project) => self.refuse_to_replace_game(&project),
            Err(error) if files.contains(self.path) => {
                let cause = format!(
                    "the {} would replace it, and it may be the game's: {error}",
                    self.product
                );
                Err(FileError::new(self.path, cause))
            }
            Err(_) => Ok(()),
        }
    }

    /// Fails if it is any of the files of `project`.
    pub fn refuse_to_replace_game(&self, project: &Project) -> Result<(), FileError> {
        // A new file replaces nothing, so the levels need not be opened.
        if project.files.storage.find(self.path)?.is_none() {
            return Ok(());
        }
        self.refuse_to_replace_listed(project)?;
        let mut files = project.all_levels().filter_map(|level| project.open_level(level).ok());
        files.try_for_each(|file| self.refuse_to_replace_level(&file))
    }

    /// Fails if it is the manifest of `project`, or a file that the manifest names.
    pub fn refuse_to_replace_listed(&self, project: &Project) -> Result<(), FileError> {
        let sounds = project.audio.own_files().map(|sound| &sound.path);
        let levels = project.all_levels().map(|level| &level.path);
        let listed = sounds.chain(levels).chain(&project.pictures).chain([&project.files.manifest]);
        self.refuse_to_replace(&project.files.storage, listed.map(PathBuf::as_path))
    }
}
