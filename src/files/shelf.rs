//! The files of an open level: what each held when it was read, and what we last knew it to hold.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::FileError;
use crate::formats::recovery::checksum;

pub(super) type Bytes = Arc<Vec<u8>>;

#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {
    files: Vec<Shelved>,
    /// Contents that are read in place of the disk's, by their [`identity`].
    stand_ins: Vec<(PathBuf, Bytes)>,
}

#[derive(Clone, Debug)]
struct Shelved {
    path: PathBuf,
    identity: PathBuf,
    /// What the level was read from, which is written back if all edits to it are undone.
    as_read: Option<Bytes>,
    /// A checksum of what the disk held when we last read or wrote it, if it held anything.
    on_disk: Option<u64>,
    stamp: Option<Stamp>,
    /// Whether that is our own writing.
    is_ours: bool,
}

type Stamp = (SystemTime, u64);

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Two names of a file have the same one, unless links are involved.
pub(super) fn identity(path: &Path) -> PathBuf {
    path_clean::clean(std::path::absolute(path).as_deref().unwrap_or(path))
}

impl Shelf {
    /// A shelf that reads these contents as though they were on the disk already.
    pub(super) fn with_stand_ins(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> Self {
        let stand_ins =
            files.into_iter().map(|(path, bytes)| (identity(&path), bytes.into())).collect();
        Self { stand_ins, ..Self::default() }
    }

    pub(super) fn find(&self, path: &Path) -> Result<Option<PathBuf>, FileError> {
        Ok(super::find(path)?.or_else(|| self.stand_in(path).map(|_| path.to_owned())))
    }

    pub(super) fn read(&mut self, path: &Path, limit: u64) -> Result<Bytes, FileError> {
        let stamp = stamp(path);
        // A device or a pipe would never end.
        let on_disk = match path.metadata() {
            Ok(found) if !found.is_file() && !found.is_dir() && !self.files.is_empty() => {
                Err(FileError::new(path, "it is not a regular file"))
            }
            _ => super::read(path, limit).map(Bytes::new),
        };
        let seen = on_disk.as_ref().ok().map(|bytes| checksum(bytes));
        let bytes = self.stand_in(path).map_or(on_disk, Ok)?;
        let file = self.entry(path);
        (file.as_read, file.on_disk, file.stamp, file.is_ours) =
            (Some(bytes.clone()), seen, stamp, false);
        Ok(bytes)
    }

    /// Once a level is open, only the disk is read.
    pub(super) fn drop_stand_ins(&mut self) {
        self.stand_ins.clear();
    }

    /// Notes a file that is not there, which means the same as one that holds `bytes`.
    pub(super) fn assume(&mut self, path: &Path, bytes: Vec<u8>) {
        let file = self.entry(path);
        (file.on_disk, file.as_read) = (Some(checksum(&bytes)), Some(bytes.into()));
    }

    /// Stops looking after a file.
    pub(super) fn forget(&mut self, path: &Path) {
        let identity = identity(path);
        self.files.retain(|file| file.identity != identity);
    }

    /// Forgets having seen any file but the `known` ones, so that replacing it counts as overwriting.
    pub(super) fn treat_as_new<'a>(&mut self, known: impl Iterator<Item = &'a Path>) {
        let known: Vec<_> = known.map(identity).collect();
        for file in self
            .files
            .iter_mut()
            .filter(|file| file.stamp.is_some() && !known.contains(&file.identity))
        {
            file.on_disk = None;
        }
    }

    /// The files that were found, or will be made.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        let is_real = |file: &&Shelved| file.stamp.is_some() || file.on_disk.is_none();
        self.files.iter().filter(is_real).map(|file| file.path.as_path())
    }

    pub(super) fn as_read(&self, path: &Path) -> Option<Bytes> {
        self.get(path)?.as_read.clone()
    }

    /// What must be written for the `edited` files to have those contents, and all others the
    /// contents that were read.
    pub(super) fn to_write(&self, edited: Vec<(PathBuf, Vec<u8>)>) -> Vec<(PathBuf, Bytes)> {
        let is_edited =
            |file: &&Shelved| edited.iter().any(|(path, _)| identity(path) == file.identity);
        let others = self.files.iter().filter(|file| !is_edited(file));
        let mut wanted: Vec<_> =
            others.filter_map(|file| Some((file.path.clone(), file.as_read.clone()?))).collect();
        wanted.extend(edited.into_iter().map(|(path, bytes)| (path, bytes.into())));
        wanted.retain(|(path, bytes)| self.base(path) != Some(checksum(bytes)));
        wanted
    }

    /// Whether writing `bytes` at `path` would replace something that we have not seen.
    pub(super) fn would_overwrite(&self, path: &Path, bytes: &[u8]) -> bool {
        let found = path.is_file().then(|| std::fs::read(path).ok()).flatten();
        found.is_some_and(|found| found != bytes && self.base(path) != Some(checksum(&found)))
    }

    pub(super) fn note_written(&mut self, path: &Path, bytes: &[u8]) {
        let file = self.entry(path);
        (file.on_disk, file.stamp, file.is_ours) = (Some(checksum(bytes)), stamp(path), true);
    }

    /// Takes what `other` has written for our own writing.
    pub(super) fn learn_from(&mut self, other: &Self) {
        for theirs in other.files.iter().filter(|theirs| theirs.is_ours) {
            let file = self.entry(&theirs.path);
            (file.on_disk, file.stamp, file.is_ours) = (theirs.on_disk, theirs.stamp, true);
        }
    }

    /// The checksum of what we last knew the file to hold.
    pub(super) fn base(&self, path: &Path) -> Option<u64> {
        self.get(path)?.on_disk
    }

    pub(super) fn set_base(&mut self, path: &Path, base: Option<u64>) {
        if self.get(path).is_some() {
            self.entry(path).on_disk = base;
        }
    }

    /// Whether another program has written the file, since this was last told to `forget_touch`.
    pub(super) fn is_touched(&self, path: &Path) -> bool {
        let file = self.files.iter().find(|file| file.path == path);
        file.is_some_and(|file| stamp(path).is_some_and(|now| Some(now) != file.stamp))
    }

    pub(super) fn forget_touch(&mut self, path: &Path) {
        self.entry(path).stamp = stamp(path);
    }

    fn stand_in(&self, path: &Path) -> Option<Bytes> {
        let identity = identity(path);
        self.stand_ins.iter().find(|(own, _)| *own == identity).map(|(_, bytes)| bytes.clone())
    }

    fn get(&self, path: &Path) -> Option<&Shelved> {
        let identity = identity(path);
        self.files.iter().find(|file| file.identity == identity)
    }

    fn entry(&mut self, path: &Path) -> &mut Shelved {
        let identity = identity(path);
        let place =
            self.files.iter().position(|file| file.identity == identity).unwrap_or_else(|| {
                self.files.push(Shelved {
                    path: path.to_owned(),
                    identity,
                    as_read: None,
                    on_disk: None,
                    stamp: None,
                    is_ours: false,
                });
                self.files.len() - 1
            });
        &mut self.files[place]
    }
}
