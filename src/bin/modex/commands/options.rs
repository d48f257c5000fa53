//! Options that several commands share, and the checks of them against a level.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::Args;
use modex::files::{FileError, LevelFile, LevelOptions, Storage};
use modex::screen::Strategy;

use crate::project::{Project, bundled, opening};

#[derive(Args, Default)]
pub struct SheetOption {
    /// The tile sheet of a LEV or a PML, when it is not the one that is found, or of a new level
    #[arg(long, value_name = "SHEET")]
    pub tiles: Option<PathBuf>,
    /// The level of an LDtk project, by its name or its number from 1 [default: the first]
    #[arg(long = "level", value_name = "NAME")]
    pub ldtk_level: Option<String>,
}

impl SheetOption {
    pub fn is_empty(&self) -> bool {
        self.tiles.is_none() && self.ldtk_level.is_none()
    }

    pub fn open(&self, level: &Path) -> Result<LevelFile, FileError> {
        self.open_with_sheet(level, self.tiles.clone())
    }

    pub fn open_with_sheet(
        &self,
        level: &Path,
        tiles: Option<PathBuf>,
    ) -> Result<LevelFile, FileError> {
        let mut options = LevelOptions::default();
        options.tiles = tiles;
        options.level.clone_from(&self.ldtk_level);
        LevelFile::open_with(&Storage::disk(), level, &options)
    }
}

/// Refuses a `--strategy` that the level is too large for.
pub fn check_strategy(strategy: Option<Strategy>, file: &LevelFile) -> Result<(), FileError> {
    let modern = strategy.unwrap_or_default().modern_or_default();
    modern.check(file.level()).map_err(FileError::at(file.path()))
}

/// The project that the level at this path lies in, or else the bundled one.
pub fn project_around(level: &Path) -> Result<Rc<Project>, FileError> {
    let Some(files) = opening::around(level) else { return Ok(bundled::project()) };
    Ok(Rc::new(opening::read(files).map_err(FileError::at(level))?))
}
