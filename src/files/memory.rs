//! Storage in memory, which also holds the files that are built into a program.
//!
//! Only files are kept. A folder exists for as long as there is a file in it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::backend::{Backend, Draft, EntryKind, Metadata, check_length, not_a_regular_file};

/// The system's code for a missing file. Unix and Windows agree on it.
const NO_SUCH_FILE: i32 = 2;
/// Unix's code for reading a folder as a file.
const IS_A_FOLDER: i32 = 21;

#[derive(Default)]
pub(super) struct Memory {
    tree: Mutex<Tree>,
    is_embedded: bool,
}

#[derive(Default)]
struct Tree {
    /// Each file, by the [`key`] of its path.
    files: BTreeMap<PathBuf, StoredFile>,
    /// How many files have been written. It stands in for a clock, which a web page lacks.
    writes: u64,
}

struct StoredFile {
    bytes: Cow<'static, [u8]>,
    modified: SystemTime,
}

impl Memory {
    /// Read-only files, each with its path. Of two with one path, the first is kept.
    pub(super) fn embedded<'a>(
        files: impl IntoIterator<Item = (&'a str, Cow<'static, [u8]>)>,
    ) -> Self {
        let mut tree = Tree::default();
        for (path, bytes) in files {
            let key = key(Path::new(path));
            if !tree.files.contains_key(&key) {
                tree.insert(key, bytes);
            }
        }
        Self { tree: Mutex::new(tree), is_embedded: true }
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        // No change to the tree can stop halfway, so a thread that panicked has left it sound.
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tree_to_change(&self) -> io::Result<MutexGuard<'_, Tree>> {
        if self.is_embedded {
            return Err(io::Error::other("files that are built in cannot be changed"));
        }
        Ok(self.tree())
    }
}

impl Tree {
    fn insert(&mut self, key: PathBuf, bytes: Cow<'static, [u8]>) {
        self.writes += 1;
        let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(self.writes);
        self.files.insert(key, StoredFile { bytes, modified });
    }

    fn is_folder(&self, key: &Path) -> bool {
        let is_root = key.as_os_str().is_empty();
        // The files of a folder come right after its own path.
        let mut later = self.files.range::<Path, _>((Bound::Excluded(key), Bound::Unbounded));
        is_root || later.next().is_some_and(|(file, _)| file.starts_with(key))
    }

    /// Refuses what a disk would: a file in the place of a folder, or inside another file.
    fn check_room_for(&self, key: &Path) -> io::Result<()> {
        if self.is_folder(key) {
            return Err(not_a_regular_file());
        }
        if key.ancestors().skip(1).any(|folder| self.files.contains_key(folder)) {
            return Err(ErrorKind::NotADirectory.into());
        }
        Ok(())
    }
}

impl Backend for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let tree = self.tree();
        let key = key(path);
        match tree.files.get(&key) {
            Some(file) => Ok(Metadata {
                kind: EntryKind::File,
                length: file.bytes.len() as u64,
                modified: Some(file.modified),
            }),
            None if tree.is_folder(&key) => {
                Ok(Metadata { kind: EntryKind::Folder, length: 0, modified: None })
            }
            None => Err(no_such_file()),
        }
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let folder = key(folder);
        let mut names = BTreeSet::new();
        for file in self.tree().files.keys() {
            if let Ok(inside) = file.strip_prefix(&folder)
                && let Some(name) = inside.iter().next()
            {
                names.insert(name.to_owned());
            }
        }
        Ok(names.into_iter().collect())
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let tree = self.tree();
        let key = key(path);
        let Some(file) = tree.files.get(&key) else {
            return Err(if tree.is_folder(&key) { is_a_folder() } else { no_such_file() });
        };
        check_length(file.bytes.len() as u64, limit)?;
        Ok(file.bytes.to_vec())
    }

    fn makes_folders(&self) -> bool {
        true
    }

    fn make_folders_for(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn start_draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        let key = key(path);
        self.tree_to_change()?.check_room_for(&key)?;
        Ok(Box::new(MemoryDraft { memory: self, key, bytes: Vec::new(), old: None }))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut tree = self.tree_to_change()?;
        tree.check_room_for(&key(to))?;
        let file = tree.files.remove(&key(from)).ok_or_else(no_such_file)?;
        tree.files.insert(key(to), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.tree_to_change()?.files.remove(&key(path)).ok_or_else(no_such_file)?;
        Ok(())
    }

    fn location(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn tidied(&self, path: &Path) -> PathBuf {
        key(path)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        key(path)
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        key(first) == key(second) && self.metadata(first).is_ok()
    }
}

/// The debug form lists the paths of the files, and leaves out their bytes.
impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_embedded { "Embedded " } else { "Memory " })?;
        f.debug_list().entries(self.tree().files.keys()).finish()
    }
}

struct MemoryDraft<'a> {
    memory: &'a Memory,
    key: PathBuf,
    bytes: Vec<u8>,
    /// The file that a commit has replaced.
    old: Option<StoredFile>,
}

impl Write for MemoryDraft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for MemoryDraft<'_> {
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn keep_old(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn commit(&mut self) -> io::Result<()> {
        let mut tree = self.memory.tree_to_change()?;
        tree.check_room_for(&self.key)?;
        self.old = tree.files.remove(&self.key);
        tree.insert(self.key.clone(), std::mem::take(&mut self.bytes).into());
        Ok(())
    }

    fn undo(&mut self) -> io::Result<()> {
        let mut tree = self.memory.tree_to_change()?;
        match self.old.take() {
            Some(old) => tree.files.insert(self.key.clone(), old),
            None => tree.files.remove(&self.key),
        };
        Ok(())
    }
}

/// `path` with `.` and `..` worked out. The root's key is the empty path.
fn key(path: &Path) -> PathBuf {
    let clean = path_clean::clean(path);
    if clean == Path::new(".") { PathBuf::new() } else { clean }
}

/// The error for a missing file. It has the system's own words, so that a message is the same from
/// any kind of storage.
fn no_such_file() -> io::Error {
    if cfg!(any(unix, windows)) {
        io::Error::from_raw_os_error(NO_SUCH_FILE)
    } else {
        io::Error::new(ErrorKind::NotFound, "there is no such file")
    }
}

fn is_a_folder() -> io::Error {
    if cfg!(unix) { io::Error::from_raw_os_error(IS_A_FOLDER) } else { not_a_regular_file() }
}
