//! `Watcher`: noticing when files change.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::backend::Stamp;
use super::storage::Storage;

/// Notices when any of some files is written, made or removed. It looks only when it is asked, at
/// their times and lengths, so a few times a second costs little.
///
/// ```
/// use modex::files::{Storage, Watcher};
///
/// let storage = Storage::memory();
/// let mut watcher = Watcher::new(&storage);
/// watcher.watch("hero.png");
/// storage.write("hero.png", b"new")?;
/// assert_eq!(watcher.take_changed().len(), 1);
/// assert!(watcher.take_changed().is_empty());
/// # Ok::<(), modex::files::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Watcher {
    storage: Storage,
    stamps: BTreeMap<PathBuf, Option<Stamp>>,
}

impl Watcher {
    /// A watcher of no files yet.
    pub fn new(storage: &Storage) -> Self {
        Self { storage: storage.clone(), stamps: BTreeMap::new() }
    }

    /// Watches the file at `path` from now on, whether or not it is there yet.
    pub fn watch(&mut self, path: impl AsRef<Path>) {
        let path = path.as_ref();
        let found = self.storage.resolve(path).unwrap_or_else(|_| path.to_owned());
        self.stamps.entry(found).or_insert_with_key(|path| self.storage.stamp(path));
    }

    /// The files that have changed since the last call.
    pub fn take_changed(&mut self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (path, known) in &mut self.stamps {
            let stamp = self.storage.stamp(path);
            if std::mem::replace(known, stamp) != stamp {
                changed.push(path.clone());
            }
        }
        changed
    }
}
