//! Replacing files all at once.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{FileError, read};

/// Makes or replaces a file with what `write` writes, all at once: whatever goes wrong, the path
/// holds either the old file or the whole new one. Links are followed and permissions kept.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    Draft::write(path, write).and_then(Draft::commit).map_err(FileError::at(path))
}

/// Fails as [`replace`] would, as far as that can be known beforehand.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    Draft::start(path).map(drop)
}

/// A file and its companions, which are all written out before any is put in place.
pub(super) struct Outputs {
    path: PathBuf,
    companions: Vec<(PathBuf, Vec<u8>)>,
}

impl Outputs {
    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), companions: Vec::new() }
    }

    pub(super) fn add(&mut self, path: &Path, bytes: Vec<u8>) {
        self.companions.push((path.to_owned(), bytes));
    }

    /// The companions that hold something else now.
    pub(super) fn replaced(&self) -> impl Iterator<Item = &Path> {
        let differs = |(path, bytes): &&(PathBuf, Vec<u8>)| {
            path.is_file() && !read(path, bytes.len() as u64).is_ok_and(|old| old == *bytes)
        };
        self.companions.iter().filter(differs).map(|(path, _)| path.as_path())
    }

    /// Every file, with `bytes` as the file itself.
    pub(super) fn into_files(mut self, bytes: Vec<u8>) -> Vec<(PathBuf, Vec<u8>)> {
        self.companions.push((self.path, bytes));
        self.companions
    }

    pub(super) fn has(&self, path: &Path) -> bool {
        self.companions.iter().any(|(own, _)| own == path)
    }

    /// Writes them all, with `bytes` as the file itself. It goes last, so that it never names a
    /// companion that is not there.
    pub(super) fn commit(self, bytes: &[u8]) -> Result<(), FileError> {
        let blame = |companion: &Path, error: io::Error| {
            FileError::new(&self.path, FileError::new(companion, error))
        };
        let own = Draft::write(&self.path, |file| file.write_all(bytes))
            .map_err(FileError::at(&self.path))?;
        let mut drafts = Vec::new();
        for (path, bytes) in &self.companions {
            if *path == self.path {
                return Err(FileError::new(path, "the level and its sheet cannot be one file"));
            }
            drafts.push((
                path,
                Draft::write(path, |file| file.write_all(bytes))
                    .map_err(|error| blame(path, error))?,
            ));
        }
        drafts
            .into_iter()
            .try_for_each(|(path, draft)| draft.commit().map_err(|error| blame(path, error)))?;
        own.commit().map_err(FileError::at(&self.path))
    }
}

/// A file's next contents, beside it under another name until they are whole.
struct Draft {
    file: tempfile::NamedTempFile,
    target: PathBuf,
}

impl Draft {
    fn start(path: &Path) -> io::Result<Self> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        // Renaming would succeed over both of these, against the user's wishes.
        match &old {
            Some(old) if !old.is_file() => {
                return Err(io::Error::other("it is not a regular file"));
            }
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        // Our own `create_new` gives the usual permissions, and errors that do not name the draft.
        let file = tempfile::Builder::new()
            .prefix(".modex-")
            .make_in(target.with_file_name("."), |draft| File::create_new(draft))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, target })
    }

    fn write(
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        let draft = Self::start(path)?;
        let mut writer = BufWriter::new(draft.file.as_file());
        write(&mut writer)?;
        writer.into_inner()?.sync_all()?;
        Ok(draft)
    }

    fn commit(self) -> io::Result<()> {
        self.file.persist(self.target)?;
        Ok(())
    }
}
