//! Short forms of calls to [`Storage::disk`] and [`EditableLevel`](super::EditableLevel).

#![allow(missing_docs)]

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::level_file::LevelFile;
use super::storage::Storage;
use super::{editable_level, paintable, recovery, reloading, renaming};
use crate::level::Tile;

pub fn find(path: &Path) -> Result<Option<PathBuf>, FileError> {
    Storage::disk().find(path)
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    Storage::disk().is_same_file(first, second)
}

pub fn unused_name(path: &Path) -> Result<PathBuf, FileError> {
    Storage::disk().unused_name(path)
}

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
    pub fn prepare_to_edit(&mut self) -> Result<(), FileError> {
        editable_level::prepare(&mut self.open)
    }

    pub fn renamed(&self, path: &Path) -> Result<Self, FileError> {
        Ok(Self { open: renaming::renamed(&self.open, path)? })
    }

    pub fn write_recovery(&self, path: &Path) -> Result<(), FileError> {
        let mut open = self.open.clone();
        super::creating::make_map_files(&mut open)?;
        recovery::write(&open, path)
    }

    pub fn recovered(&self, path: &Path) -> Result<Self, FileError> {
        Ok(Self { open: recovery::read(&self.open, path)? })
    }

    pub fn exchange(&mut self, other: Self) -> Self {
        Self { open: renaming::exchange(&mut self.open, other.open) }
    }

    pub fn check_paintable(&self, tile: Tile) -> Result<(), &'static str> {
        paintable::check(&self.open, tile).map_err(paintable::Unpaintable::reason)
    }

    pub fn set_foreground_sheet(&mut self, is_there: bool) {
        self.open.set_foreground_sheet(is_there);
    }

    pub fn has_stale_sheets(&self) -> bool {
        reloading::has_stale_sheets(&self.open)
    }

    pub fn reload_sheets(&mut self) -> Vec<Result<PathBuf, FileError>> {
        reloading::reload_stale_sheets(&mut self.open)
    }
}
