//! Where a level's recovery files are, and which of them is this editor's own.
//!
//! Two editors may have one level open. So each writes a file of its own, `LEVEL.recovery` or
//! `LEVEL.2.recovery` and so on, and never replaces or removes one that the other has written.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use modex::files::{EditableLevel, FileError};
use tempfile::TempPath;

const EXTENSION: &str = "recovery";
/// A level has at most this many recovery files in one folder.
const MOST_FILES: u32 = 99;

/// A recovery file that this editor has written or taken over, as it was then.
#[derive(Clone)]
pub(super) struct OwnFile {
    path: PathBuf,
    stamp: Option<Stamp>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

impl OwnFile {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { stamp: stamp_of(&path), path }
    }

    /// Whether the file is still there, and no other editor has written it since.
    pub(super) fn is_still_ours(&self) -> bool {
        self.stamp.is_some() && stamp_of(&self.path) == self.stamp
    }

    pub(super) fn remove(self) {
        if self.is_still_ours() {
            _ = fs::remove_file(self.path);
        }
    }
}

/// The recovery files that have been left for the level at this path, from the newest.
pub(super) fn find_all(level: &Path) -> Vec<PathBuf> {
    let mut found: Vec<PathBuf> = places(level).flat_map(|place| numbered_paths(&place)).collect();
    found.retain(|path| path.is_file());
    found.sort_by_cached_key(|path| Reverse(stamp_of(path).and_then(|stamp| stamp.modified)));
    found
}

/// Writes the recovery file of `level` in the place of `old`, and returns it. If no place works, the
/// error is about the one beside the level.
pub(super) fn write(level: &EditableLevel, old: Option<&OwnFile>) -> Result<OwnFile, FileError> {
    let mut first_error = None;
    let old = old.filter(|old| old.is_still_ours());
    for (number, place) in places(level.file().path()).enumerate() {
        if number > 0 {
            _ = fs::create_dir_all(place.with_file_name(""));
        }
        match write_at(&place, level, old) {
            Ok(new) => {
                if let Some(old) = old.filter(|old| old.path != new.path) {
                    old.clone().remove();
                }
                return Ok(new);
            }
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    Err(first_error.expect("there is always the place beside the level"))
}

fn write_at(
    place: &Path,
    level: &EditableLevel,
    old: Option<&OwnFile>,
) -> Result<OwnFile, FileError> {
    if let Some(old) = old.filter(|old| numbered_paths(place).any(|path| path == old.path)) {
        level.write_recovery(&old.path)?;
        return Ok(OwnFile::at(old.path.clone()));
    }
    // The file is whole before it has a name, so a crash never leaves an empty one.
    let staged =
        tempfile::Builder::new().prefix(".modex-").make_in(place.with_file_name("."), |path| {
            level.write_recovery(path).map_err(|error| io::Error::other(error.cause().to_string()))
        });
    let first_name = place.with_added_extension(EXTENSION);
    let staged = staged.map_err(FileError::at(&first_name))?.into_temp_path();
    Ok(OwnFile::at(take_free_name(place, staged)?))
}

/// Gives the `staged` file the first free name, which no other editor can then take.
fn take_free_name(place: &Path, mut staged: TempPath) -> Result<PathBuf, FileError> {
    for path in numbered_paths(place) {
        match staged.persist_noclobber(&path) {
            Ok(()) => return Ok(path),
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {
                staged = failure.path
            }
            Err(failure) => return Err(FileError::new(&path, failure.error)),
        }
    }
    Err(FileError::new(place, format!("it has {MOST_FILES} recovery files already")))
}

/// The paths that the recovery files of `level` are named after: its own, and for a folder that
/// cannot be written, one among the user's data.
fn places(level: &Path) -> impl Iterator<Item = PathBuf> {
    [Some(level.to_owned()), spare_place(level)].into_iter().flatten()
}

/// The spare place holds the level's whole path, so no two clash.
fn spare_place(level: &Path) -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "modex")?;
    let whole = path_clean::clean(std::path::absolute(level).ok()?);
    let mut path = folders.data_local_dir().join("recovery");
    path.extend(whole.components().filter(|part| matches!(part, Component::Normal(_))));
    Some(path)
}

fn numbered_paths(place: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let place = place.to_owned();
    (1..=MOST_FILES).map(move |number| match number {
        1 => place.with_added_extension(EXTENSION),
        _ => place.with_added_extension(format!("{number}.{EXTENSION}")),
    })
}

fn stamp_of(path: &Path) -> Option<Stamp> {
    let own = path.metadata().ok()?;
    Some(Stamp { modified: own.modified().ok(), length: own.len() })
}
