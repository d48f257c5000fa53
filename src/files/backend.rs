//! The few operations that each kind of storage supplies. They take names exactly as they are.
//! Forgiving lookup and loading are built on top of them, once for all kinds.

use std::ffi::OsString;
use std::fmt::Debug;
use std::io::{self, Write};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A tree of files. Each path is relative to the root of the tree.
pub(super) trait Backend: Debug + Send + Sync + RefUnwindSafe {
    /// Describes what is at `path`, following links.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    fn is_link(&self, path: &Path) -> bool;

    /// The names of the files and folders in `folder`, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>>;

    /// Reads a whole file, unless it is longer than `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// Whether a file can be written in a folder that is not there yet.
    fn makes_folders(&self) -> bool;

    /// Makes the folders that lead to the file at `path`.
    fn make_folders_for(&self, path: &Path) -> io::Result<()>;

    /// Starts the next contents of the file at `path`. Dropping the draft changes nothing.
    fn start_draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The path by which the user knows the file.
    fn location(&self, path: &Path) -> PathBuf;

    /// The whole path, with `.` and `..` worked out as text. After a link to a folder, that is not
    /// where the system would go.
    fn tidied(&self, path: &Path) -> PathBuf;

    /// The whole path as the system follows it, through every link. A file is known by this, and
    /// need not exist.
    fn real_path(&self, path: &Path) -> PathBuf;

    /// Whether two paths lead to one file that exists, which a hard link may do too.
    fn is_same_file(&self, first: &Path, second: &Path) -> bool;
}

/// A file's next contents, which no reader sees until they are whole.
pub(super) trait Draft: Write {
    /// Makes sure that all that was written is stored, so that `commit` has little left to fail on.
    fn finish(&mut self) -> io::Result<()>;

    /// Keeps what the file holds now, so that a commit can be undone.
    fn keep_old(&mut self) -> io::Result<()>;

    /// Puts the finished contents in the file's place. If that fails, the file is as it was.
    fn commit(&mut self) -> io::Result<()>;

    /// Takes back a commit that [`keep_old`](Self::keep_old) came before.
    fn undo(&mut self) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Metadata {
    pub(super) kind: EntryKind,
    pub(super) length: u64,
    /// Some file systems keep no times.
    pub(super) modified: Option<SystemTime>,
}

impl Metadata {
    pub(super) fn stamp(self) -> Option<Stamp> {
        Some(Stamp { modified: self.modified?, length: self.length })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EntryKind {
    File,
    Folder,
    /// A device or a pipe.
    Special,
}

/// A cheap sign of change: writing a file gives it another stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    modified: SystemTime,
    length: u64,
}

/// Refuses a file of `length` bytes before any of it is read.
pub(super) fn check_length(length: u64, limit: u64) -> io::Result<()> {
    if length > limit {
        return Err(io::Error::other(format!("it has {length} bytes; the limit is {limit}")));
    }
    Ok(())
}

/// The error for a folder, a device or a pipe where only a file will do.
pub(super) fn not_a_regular_file() -> io::Error {
    io::Error::other("it is not a regular file")
}
