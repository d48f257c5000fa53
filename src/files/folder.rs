//! Storage on the disk. A file is replaced by writing a draft beside it, and renaming the draft.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::backend::{
    Backend, Draft, EntryKind, Metadata, Stamp, check_length, not_a_regular_file,
};

#[derive(Debug)]
pub(super) struct Folder {
    /// The folder that paths start from. Without one, paths are used as they are.
    pub(super) root: Option<PathBuf>,
}

impl Backend for Folder {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(self.location(path))?;
        let kind = if found.is_file() {
            EntryKind::File
        } else if found.is_dir() {
            EntryKind::Folder
        } else {
            EntryKind::Special
        };
        let stamp = found.modified().ok().map(|modified| Stamp { modified, length: found.len() });
        Ok(Metadata { kind, stamp })
    }

    fn is_link(&self, path: &Path) -> bool {
        self.location(path).is_symlink()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        // The dot makes an empty path into the current folder.
        let entries = fs::read_dir(self.location(folder).join("."))?;
        Ok(entries.flatten().map(|entry| entry.file_name()).collect())
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = File::open(self.location(path))?;
        let metadata = file.metadata()?;
        if !metadata.is_dir() {
            check_length(metadata.len(), limit)?;
        }
        // A pipe states no length, so the reading itself is limited too.
        let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
        file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit {
            return Err(io::Error::other(format!("it is longer than the limit of {limit} bytes")));
        }
        Ok(bytes)
    }

    fn makes_folders(&self) -> bool {
        // Without a root the user typed the path, and a missing folder is likely a mistake in it.
        self.root.is_some()
    }

    fn make_folders_for(&self, path: &Path) -> io::Result<()> {
        if !self.makes_folders() {
            return Ok(());
        }
        fs::create_dir_all(self.location(path).with_file_name(""))
    }

    fn start_draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        Ok(Box::new(DiskDraft::start(self.location(path))?))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(self.location(from), self.location(to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(self.location(path))
    }

    fn location(&self, path: &Path) -> PathBuf {
        match &self.root {
            Some(root) => root.join(path),
            None => path.to_owned(),
        }
    }

    fn identity(&self, path: &Path) -> PathBuf {
        let location = self.location(path);
        path_clean::clean(std::path::absolute(&location).unwrap_or(location))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.location(path).canonicalize()
    }
}

/// A file's next contents, beside it under another name until they are whole.
struct DiskDraft {
    writer: BufWriter<File>,
    /// Dropping this removes the draft from the disk.
    temporary: TempPath,
    target: PathBuf,
}

impl DiskDraft {
    /// Follows links, and gives the draft the permissions of the file that it is to replace.
    fn start(path: PathBuf) -> io::Result<Self> {
        let target = fs::canonicalize(&path).unwrap_or(path);
        let old = fs::metadata(&target).ok();
        if let Some(old) = &old {
            // Renaming would succeed over both of these, against the user's wishes.
            if !old.is_file() {
                return Err(not_a_regular_file());
            }
            if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
        }
        // Our own `create_new` gives the usual permissions, and errors that do not name the draft.
        let draft = tempfile::Builder::new()
            .prefix(".modex-")
            .make_in(target.with_file_name("."), |name| File::create_new(name))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        let writer = BufWriter::new(draft.as_file().try_clone()?);
        Ok(Self { writer, temporary: draft.into_temp_path(), target })
    }
}

impl Write for DiskDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Draft for DiskDraft {
    fn finish(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        self.writer.get_ref().sync_all()
    }

    fn commit(self: Box<Self>) -> io::Result<()> {
        Ok(self.temporary.persist(self.target)?)
    }
}
