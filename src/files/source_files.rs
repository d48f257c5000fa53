//! The files of an open level: what each held when it was read, and what we last knew it to hold.
//!
//! With these records a save writes only what changed, and notices another program's work.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use super::backend::{EntryKind, Stamp, not_a_regular_file};
use super::contents::{Bytes, FileContents};
use super::error::FileError;
use super::links;
use super::search::Search;
use super::storage::Storage;
use crate::formats::linked_files::Fetch;
use crate::formats::recovery::checksum;
use crate::formats::{Cause, tmx};

#[derive(Clone, Debug)]
pub(super) struct SourceFiles {
    storage: Storage,
    /// The record of each file by its real path, in the order of reading. Clones share them.
    files: Arc<IndexMap<PathBuf, SourceFile>>,
    /// The real path that each name had when it was first used.
    real_paths: Arc<HashMap<PathBuf, PathBuf>>,
    /// Contents that are read in place of the storage's while a level loads, by their real paths.
    unsaved: HashMap<PathBuf, Bytes>,
    /// The searches for files while a level loads.
    search: Search,
    /// The first file that a map has named, and that was not found.
    first_missing: Option<PathBuf>,
}

#[derive(Clone, Debug)]
struct SourceFile {
    /// The name by which the file was first read.
    path: PathBuf,
    /// What the level was read from, which is written back if all edits to it are undone.
    as_read: Option<Bytes>,
    /// A checksum of what the storage held when we last read or wrote it, if it held anything.
    known_checksum: Option<u64>,
    /// The file's stamp when we last looked, if it was there.
    stamp: Option<Stamp>,
    /// Whether the checksum is of contents that we wrote.
    was_written_by_us: bool,
}

impl SourceFiles {
    pub(super) fn new(storage: &Storage) -> Self {
        Self {
            storage: storage.clone(),
            files: Arc::default(),
            real_paths: Arc::default(),
            unsaved: HashMap::new(),
            search: Search::default(),
            first_missing: None,
        }
    }

    /// Reads `files` as though they were in the storage already. That is how a level that is new,
    /// renamed or recovered goes through the same loader as any other.
    pub(super) fn with_unsaved<'a>(
        storage: &Storage,
        files: impl IntoIterator<Item = &'a FileContents>,
    ) -> Self {
        let mut sources = Self::new(storage);
        for file in files {
            sources.unsaved.insert(storage.real_path(&file.path), file.bytes.clone());
        }
        sources
    }

    /// Ends the loading. From then on, only the storage is read.
    pub(super) fn end_loading(&mut self) {
        self.unsaved.clear();
        self.search = Search::default();
    }

    pub(super) fn storage(&self) -> &Storage {
        &self.storage
    }

    pub(super) fn first_missing(&self) -> Option<&Path> {
        self.first_missing.as_deref()
    }

    /// Finds a file among the unsaved ones, or else in the storage, where it may be in another letter case.
    pub(super) fn find(&mut self, path: &Path) -> Result<Option<PathBuf>, FileError> {
        if !self.unsaved.is_empty() && self.unsaved.contains_key(&self.real_path(path)) {
            return Ok(Some(path.to_owned()));
        }
        self.storage.find_in(&mut self.search, path)
    }

    /// Reads the file of exactly this name, and keeps a record of it.
    pub(super) fn read(&mut self, path: &Path, limit: u64) -> Result<Bytes, FileError> {
        let stamp = self.storage.stamp(path);
        let stored = self.read_stored(path, limit);
        let known_checksum = stored.as_ref().ok().map(|bytes| checksum(bytes));
        let bytes = match self.unsaved.get(&self.real_path(path)) {
            Some(unsaved) => unsaved.clone(),
            None => Bytes::new(stored?),
        };
        let file = self.entry(path);
        file.as_read = Some(bytes.clone());
        file.known_checksum = known_checksum;
        file.stamp = stamp;
        file.was_written_by_us = false;
        Ok(bytes)
    }

    /// Reads the file of exactly this name, and keeps no record.
    pub(super) fn read_stored(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        // The user chose the first file, but not its companions. A device or a pipe might never end.
        let is_companion = !self.files.is_empty();
        if is_companion && self.storage.kind(path) == Some(EntryKind::Special) {
            return Err(FileError::new(path, not_a_regular_file()));
        }
        self.storage.read_found(path, limit)
    }

    /// Records that the file was read as `bytes`. A missing file that is assumed to hold them is
    /// written by a save only if that changes.
    pub(super) fn assume(&mut self, path: &Path, bytes: Vec<u8>) {
        let file = self.entry(path);
        file.known_checksum = Some(checksum(&bytes));
        file.as_read = Some(bytes.into());
        file.was_written_by_us = false;
    }

    /// Records what the storage holds at `path`, for a file that the level is not read from.
    pub(super) fn note_seen(&mut self, path: &Path) {
        let stored = self.read_stored(path, u64::MAX).ok();
        let stamp = self.storage.stamp(path);
        let file = self.entry(path);
        file.known_checksum = stored.map(|bytes| checksum(&bytes));
        file.stamp = stamp;
    }

    /// Drops the record of a file, which the level no longer uses.
    pub(super) fn forget(&mut self, path: &Path) {
        let real_path = self.real_path(path);
        Arc::make_mut(&mut self.files).shift_remove(&real_path);
    }

    /// Forgets having seen any file that `known` lacks, so that replacing it counts as overwriting.
    pub(super) fn treat_as_unseen_unless_in(&mut self, known: &Self) {
        for (real_path, file) in Arc::make_mut(&mut self.files) {
            if file.stamp.is_some() && !known.files.get(real_path).is_some_and(SourceFile::is_real)
            {
                file.known_checksum = None;
            }
        }
    }

    /// The files that were found or will be made, without those that were only assumed.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.values().filter(|file| file.is_real()).map(|file| file.path.as_path())
    }

    /// The bytes that the level was read from.
    pub(super) fn as_read(&self, path: &Path) -> Option<Bytes> {
        self.get(path)?.as_read.clone()
    }

    /// What must be written for the `edited` files to have those contents, and all others the
    /// contents that were read.
    pub(super) fn to_write(&self, edited: Vec<FileContents>) -> Vec<FileContents> {
        let edited_paths: HashSet<_> =
            edited.iter().map(|file| self.real_path(&file.path)).collect();
        let mut wanted = Vec::new();
        for (real_path, file) in self.files.iter() {
            if let Some(bytes) = &file.as_read
                && !edited_paths.contains(real_path)
            {
                wanted.push(FileContents::new(&file.path, bytes.clone()));
            }
        }
        wanted.extend(edited);
        wanted.retain(|file| {
            self.known_checksum(&file.path) != Some(checksum(&file.bytes))
                || self.has_vanished(&file.path)
        });
        wanted
    }

    /// Whether the file was there when we last looked, and has been deleted since.
    pub(super) fn has_vanished(&self, path: &Path) -> bool {
        self.get(path).is_some_and(|file| file.stamp.is_some()) && !self.storage.exists(path)
    }

    /// Whether writing `file` would replace something that we have not seen.
    pub(super) fn would_overwrite(&self, file: &FileContents) -> bool {
        if self.storage.kind(&file.path) != Some(EntryKind::File) {
            return false;
        }
        let Ok(found) = self.storage.read_found(&file.path, u64::MAX) else { return false };
        found != *file.bytes && self.known_checksum(&file.path) != Some(checksum(&found))
    }

    pub(super) fn note_written(&mut self, written: &FileContents) {
        let stamp = self.storage.stamp(&written.path);
        let file = self.entry(&written.path);
        file.known_checksum = Some(checksum(&written.bytes));
        file.stamp = stamp;
        file.was_written_by_us = true;
    }

    /// Records the files that `other` has written as though they had been written through these
    /// records.
    pub(super) fn note_written_by(&mut self, other: &Self) {
        for written in other.files.values().filter(|file| file.was_written_by_us) {
            let file = self.entry(&written.path);
            file.known_checksum = written.known_checksum;
            file.stamp = written.stamp;
            file.was_written_by_us = true;
        }
    }

    /// The checksum of what we last knew the file to hold.
    pub(super) fn known_checksum(&self, path: &Path) -> Option<u64> {
        self.get(path)?.known_checksum
    }

    /// Corrects the record of a file that the level uses. Any other path is ignored.
    pub(super) fn set_known_checksum(&mut self, path: &Path, known_checksum: Option<u64>) {
        if self.get(path).is_some() {
            self.entry(path).known_checksum = known_checksum;
        }
    }

    /// Whether another program has written the file since we last took its stamp.
    pub(super) fn is_stale(&self, path: &Path) -> bool {
        let Some(file) = self.get(path) else { return false };
        let stamp = self.storage.stamp(path);
        stamp.is_some() && stamp != file.stamp
    }

    /// Takes the file's stamp again, so that it is not stale until it next changes.
    pub(super) fn renew_stamp(&mut self, path: &Path) {
        self.entry(path).stamp = self.storage.stamp(path);
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.real_paths.get(path).cloned().unwrap_or_else(|| self.storage.real_path(path))
    }

    fn get(&self, path: &Path) -> Option<&SourceFile> {
        match self.real_paths.get(path) {
            Some(known) => self.files.get(known),
            None => self.files.get(&self.storage.real_path(path)),
        }
    }

    /// The record of a file, which is made if there is none.
    fn entry(&mut self, path: &Path) -> &mut SourceFile {
        let real_path = self.real_path(path);
        if !self.real_paths.contains_key(path) {
            Arc::make_mut(&mut self.real_paths).insert(path.to_owned(), real_path.clone());
        }
        Arc::make_mut(&mut self.files).entry(real_path).or_insert_with(|| SourceFile {
            path: path.to_owned(),
            as_read: None,
            known_checksum: None,
            stamp: None,
            was_written_by_us: false,
        })
    }
}

impl SourceFile {
    /// Whether the file was found or will be made, and is not only assumed.
    fn is_real(&self) -> bool {
        self.stamp.is_some() || self.known_checksum.is_none()
    }
}

/// An error has no path, since a map's reader adds the name that the map has for the file.
impl Fetch for SourceFiles {
    fn locate(&mut self, from: &Path, link: &str) -> Result<Option<PathBuf>, Cause> {
        for path in links::readings(&self.storage, from, link) {
            let Some(found) = self.find(&path).map_err(FileError::into_cause)? else { continue };
            let is_there = match self.storage.kind(&found) {
                Some(kind) => kind != EntryKind::Folder,
                // A link that leads nowhere is a missing file. Any other failure shows on reading.
                None => {
                    !self.storage.is_link(&found)
                        || self.unsaved.contains_key(&self.real_path(&found))
                }
            };
            if is_there {
                return Ok(Some(self.get(&found).map_or(found, |known| known.path.clone())));
            }
        }
        self.first_missing.get_or_insert_with(|| link.into());
        Ok(None)
    }

    fn length(&self, path: &Path) -> Option<u64> {
        self.storage.file_length(path).ok()
    }

    fn read(&mut self, path: &Path) -> Result<Bytes, Cause> {
        match self.as_read(path) {
            Some(bytes) => Ok(bytes),
            None => Self::read(self, path, tmx::MAX_BYTES).map_err(FileError::into_cause),
        }
    }
}
