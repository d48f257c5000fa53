//! Finding, reading and replacing single files.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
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

/// Opens a file to read.
pub fn open(path: &Path) -> Result<BufReader<File>, FileError> {
    File::open(path).map(BufReader::new).map_err(FileError::at(path))
}

/// Reads a whole file, unless it is longer than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let file = open(path)?;
    let length = file.get_ref().metadata().map_err(FileError::at(path))?.len();
    if length > limit && !path.is_dir() {
        return Err(FileError::new(path, format!("it has {length} bytes; the limit is {limit}")));
    }
    // A pipe states no length.
    let mut bytes = Vec::new();
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(FileError::at(path))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path, format!("it is longer than the limit of {limit} bytes")));
    }
    Ok(bytes)
}

/// Makes or replaces a file with what `write` writes, all at once: whatever goes wrong, the path
/// holds either the old file or the whole new one. Links are followed and permissions kept.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    replace_target(&fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()), write)
        .map_err(FileError::at(path))
}

fn replace_target(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // Renaming would succeed over both of these, against the user's wishes.
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a regular file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = path.parent().unwrap_or(path).join(".");
    // Our own `create_new` gives the usual permissions, and errors that do not name the draft.
    let draft = tempfile::Builder::new()
        .prefix(".modex-")
        .make_in(folder, |draft| File::create_new(draft))?;
    let mut writer = BufWriter::new(draft.as_file());
    write(&mut writer)?;
    let file = writer.into_inner()?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    file.sync_all()?;
    draft.persist(path)?;
    Ok(())
}
