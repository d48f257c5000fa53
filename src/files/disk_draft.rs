//! Replacing a file on the disk, so that its owner, its permissions and its links stay.
//!
//! The new contents are put beside the file, and renamed over it. That would cut a hard link, and
//! only root can give a file to another user. In those cases they are copied into the file instead.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::backend::{Draft, not_a_regular_file};

/// A file's next contents.
pub(super) struct DiskDraft {
    /// The contents have no name until they are whole, so a program that is killed leaves nothing.
    /// They are closed when they are finished, since a save may hold thousands of drafts.
    unnamed: Option<BufWriter<File>>,
    /// The file's real path.
    target: PathBuf,
    old: Option<Metadata>,
    /// The finished contents, beside the file. Dropping this removes them.
    staged: Option<TempPath>,
    /// The old contents, beside the file.
    backup: Option<TempPath>,
    is_copied_in: bool,
}

impl DiskDraft {
    /// Starts a draft of the file that is called `path`, and whose real path is `target`.
    pub(super) fn start(path: &Path, target: PathBuf) -> io::Result<Self> {
        let old = match fs::metadata(path) {
            Ok(old) => Some(old),
            // `missing/../name` leads nowhere, though as text it is the name of a file that may be there.
            Err(error)
                if error.kind() == ErrorKind::NotFound
                    && !target.exists()
                    && folder_of(path).is_dir() =>
            {
                None
            }
            Err(error) => return Err(error),
        };
        // Renaming would succeed in all these cases, against the user's wishes.
        if let Some(old) = &old {
            if !old.is_file() {
                return Err(not_a_regular_file());
            }
            if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            // A program that is running is busy, and may still be replaced.
            if let Err(error) = OpenOptions::new().write(true).open(&target)
                && error.kind() != ErrorKind::ExecutableFileBusy
            {
                return Err(error);
            }
        }
        let unnamed = Some(BufWriter::new(new_file_beside(&target)?.into_file()));
        Ok(Self { unnamed, target, old, staged: None, backup: None, is_copied_in: false })
    }

    /// A new file beside the target, with the target's contents.
    fn copy_of_target(&self) -> io::Result<TempPath> {
        let copy = new_file_beside(&self.target)?.into_temp_path();
        fs::copy(&self.target, &copy)?;
        Ok(copy)
    }

    /// Puts the `backup` in the target's place. If that fails, it stays beside the target.
    fn restore(&self, backup: TempPath) -> io::Result<()> {
        let kept = backup.keep()?;
        let restored =
            if self.is_copied_in { self.copy_in(&kept) } else { fs::rename(&kept, &self.target) };
        if let Err(error) = restored {
            return Err(io::Error::other(format!(
                "{error}; what it held is in {}",
                kept.display()
            )));
        }
        _ = fs::remove_file(kept);
        Ok(())
    }

    /// Writes the contents of the file at `source` over the target's.
    fn copy_in(&self, source: &Path) -> io::Result<()> {
        // The file is not emptied first, so a full disk leaves room to put the old contents back.
        let mut target = OpenOptions::new().write(true).open(&self.target)?;
        let length = io::copy(&mut File::open(source)?, &mut target)?;
        target.set_len(length)?;
        target.sync_all()
    }
}

impl Write for DiskDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unnamed.as_mut().ok_or(ErrorKind::NotFound)?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unnamed.as_mut().ok_or(ErrorKind::NotFound)?.flush()
    }
}

impl Draft for DiskDraft {
    fn finish(&mut self) -> io::Result<()> {
        let mut unnamed = self.unnamed.take().ok_or(ErrorKind::NotFound)?;
        unnamed.rewind()?;
        let mut staged = new_file_beside(&self.target)?;
        if let Some(old) = &self.old {
            self.is_copied_in = !can_stand_for(staged.as_file(), old);
            staged.as_file().set_permissions(old.permissions())?;
        }
        io::copy(unnamed.get_mut(), staged.as_file_mut())?;
        staged.as_file().sync_all()?;
        self.staged = Some(staged.into_temp_path());
        Ok(())
    }

    fn keep_old(&mut self) -> io::Result<()> {
        if self.old.is_none() || self.backup.is_some() {
            return Ok(());
        }
        // A second name keeps the very file, with its time and its owner, and takes no room.
        let link =
            || builder().make_in(folder_of(&self.target), |name| fs::hard_link(&self.target, name));
        let linked = if self.is_copied_in { None } else { link().ok() };
        self.backup = Some(match linked {
            Some(linked) => linked.into_temp_path(),
            None => self.copy_of_target()?,
        });
        Ok(())
    }

    fn commit(&mut self) -> io::Result<()> {
        let staged = self.staged.take().ok_or(ErrorKind::NotFound)?;
        if !self.is_copied_in {
            return Ok(staged.persist(&self.target)?);
        }
        self.keep_old()?;
        let copied = self.copy_in(&staged);
        if copied.is_err() {
            self.undo()?;
        }
        copied
    }

    fn undo(&mut self) -> io::Result<()> {
        match self.backup.take() {
            Some(backup) => self.restore(backup),
            None if self.old.is_none() => fs::remove_file(&self.target),
            None => Err(ErrorKind::NotFound.into()),
        }
    }
}

/// Gives `new` the owner and the group of the `old` file. Returns whether that worked, and the old
/// file has no other name.
#[cfg(unix)]
fn can_stand_for(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    let has_same_owner =
        new.metadata().is_ok_and(|own| own.uid() == old.uid() && own.gid() == old.gid());
    old.nlink() <= 1 && (has_same_owner || fchown(new, Some(old.uid()), Some(old.gid())).is_ok())
}

#[cfg(not(unix))]
fn can_stand_for(_: &File, _: &Metadata) -> bool {
    true
}

/// Our own `create_new` gives the usual permissions, and errors that do not name the new file.
fn new_file_beside(target: &Path) -> io::Result<NamedTempFile> {
    builder().make_in(folder_of(target), |name| File::create_new(name))
}

fn builder() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".modex-");
    builder
}

fn folder_of(file: &Path) -> PathBuf {
    file.with_file_name(".")
}
