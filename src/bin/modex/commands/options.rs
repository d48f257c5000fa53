//! Options that several commands share.

use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{self, FileError, LevelFile};
use modex::platform::RunOptions;
use modex::platform::to_stderr;
use modex::raster::Filter;
use modex::scene::Zoom;
use modex::screen::{Mode, Strategy};

#[derive(Args)]
pub struct SheetOption {
    /// The tile sheet of a LEV or a PML, when it is not the one that is found
    #[arg(long, value_name = "SHEET")]
    pub tiles: Option<PathBuf>,
}

impl SheetOption {
    pub fn open(&self, level: &Path) -> Result<LevelFile, FileError> {
        LevelFile::open(level, self.tiles.as_deref())
    }
}

pub fn check_recording(run: &RunOptions, file: &LevelFile) -> Result<(), FileError> {
    let mut inputs = file.sources().chain([file.path()]);
    match &run.record {
        Some(record)
            if inputs.any(|input| input == record || files::is_same_file(input, record)) =>
        {
            Err(FileError::new(record, "the recording would replace a file of the level"))
        }
        _ => Ok(()),
    }
}

pub fn report<'a>(file: &Path, notices: impl IntoIterator<Item = &'a String>) {
    for notice in notices {
        to_stderr(format_args!("note: {}: {notice}", file.display()));
    }
}

#[derive(Args)]
pub struct DrawOptions {
    /// Which renderer draws [default: that of --strategy; else modern to play, and classic to edit or render]
    #[arg(long, value_enum)]
    mode: Option<Mode>,
    /// How frames are made; all of a mode's strategies give the same pixels
    #[arg(long, value_name = "NAME", value_parser = Strategy::parser())]
    pub strategy: Option<Strategy>,
    /// Window pixels to a level pixel in modern mode, from 0.2 to 40
    #[arg(long, value_name = "Z")]
    pub zoom: Option<Zoom>,
    /// How modern mode scales
    #[arg(long, value_enum, default_value_t)]
    pub filter: Filter,
}

impl DrawOptions {
    pub fn mode(&self) -> Option<Mode> {
        self.mode.or(self.strategy.map(Strategy::mode))
    }

    /// The strategy, unless the level is too large for it.
    pub fn strategy_for(&self, file: &LevelFile) -> Result<Strategy, FileError> {
        let strategy = self.strategy.unwrap_or_default();
        strategy.modern().check(file.level()).map_err(FileError::at(file.path()))?;
        Ok(strategy)
    }
}

/// Ends the program as `clap` does for wrong usage.
pub fn wrong_usage(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
