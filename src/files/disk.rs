//! Finding and reading files.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::FileError;

/// The file or folder at `path`, in any letter case, since DOS made no difference. An exact match
/// wins; without one, two matches are an error.
pub fn find(path: &Path) -> Result<Option<PathBuf>, FileError> {
    // A path that cannot be examined counts as found, so that opening it reports why.
    if path.try_exists().unwrap_or(true) {
        return Ok(Some(path.to_owned()));
    }
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Ok(None);
    };
    let folder = if folder == Path::new("") { Some(PathBuf::new()) } else { find(folder)? };
    let Some((entries, folder)) =
        folder.and_then(|folder| Some((fs::read_dir(folder.join(".")).ok()?, folder)))
    else {
        return Ok(None);
    };
    let folded = |name: &OsStr| name.to_string_lossy().to_lowercase();
    let mut matches: Vec<_> = entries
        .flatten()
        .map(|entry| entry.file_name())
        .filter(|found| folded(found) == folded(name))
        .collect();
    matches.sort();
    match &matches[..] {
        [] => Ok(None),
        [only] => Ok(Some(folder.join(only))),
        _ if matches.iter().any(|found| found == name) => Ok(Some(folder.join(name))),
        [first, second, ..] => {
            let (first, second) = (first.display(), second.display());
            Err(FileError::new(
                path,
                format!("it could be {first} or {second}, which differ only in letter case"),
            ))
        }
    }
}

/// What [`find`] finds, or else `path` itself.
pub fn resolve(path: &Path) -> Result<PathBuf, FileError> {
    Ok(find(path)?.unwrap_or_else(|| path.to_owned()))
}

/// Whether both paths lead to one file that exists.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    let real = |path: &Path| find(path).ok()??.canonicalize().ok();
    real(first).is_some_and(|first| Some(first) == real(second))
}

/// `path`, and then the same with `-2`, `-3` and so on after its stem.
pub(super) fn numbered_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    let numbered = move |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    [path.to_owned()].into_iter().chain((2..10_000).map(numbered))
}

/// `path`, with a number added if a file has that name in any letter case.
pub fn unused_name(path: &Path) -> Result<PathBuf, FileError> {
    let mut names = numbered_names(path);
    names
        .find(|name| matches!(find(name), Ok(None)))
        .ok_or_else(|| FileError::new(path, "there is no free name like it"))
}

/// Reads a whole file, unless it is longer than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let file = File::open(path).map_err(FileError::at(path))?;
    let length = file.metadata().map_err(FileError::at(path))?.len();
    if length > limit && !path.is_dir() {
        return Err(FileError::new(path, format!("it has {length} bytes; the limit is {limit}")));
    }
    // A pipe states no length.
    let mut bytes = Vec::with_capacity(length.min(limit) as usize + 1);
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(FileError::at(path))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path, format!("it is longer than the limit of {limit} bytes")));
    }
    Ok(bytes)
}
