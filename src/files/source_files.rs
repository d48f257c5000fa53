//! The files of an open level: what each held when it was read, and what we last knew it to hold.
//!
//! With these records a save writes only what changed, and notices another program's work.

use std::path::{Path, PathBuf};

use super::backend::{EntryKind, Stamp, not_a_regular_file};
use super::contents::{Bytes, FileContents};
use super::error::FileError;
use super::storage::Storage;
use crate::formats::recovery::checksum;

#[derive(Clone, Debug)]
pub(super) struct SourceFiles {
    storage: Storage,
    files: Vec<SourceFile>,
    /// Contents that are read in place of the storage's while a level loads. Each path is the
    /// file's identity.
    unsaved: Vec<FileContents>,
}

#[derive(Clone, Debug)]
struct SourceFile {
    path: PathBuf,
    identity: PathBuf,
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
        Self { storage: storage.clone(), files: Vec::new(), unsaved: Vec::new() }
    }

    /// Reads `files` as though they were in the storage already. That is how a level that is new,
    /// renamed or recovered goes through the same loader as any other.
    pub(super) fn with_unsaved<'a>(
        storage: &Storage,
        files: impl IntoIterator<Item = &'a FileContents>,
    ) -> Self {
        let mut sources = Self::new(storage);
        for file in files {
            let identity = storage.identity(&file.path);
            sources.unsaved.push(FileContents::new(identity, file.bytes.clone()));
        }
        sources
    }

    /// Ends the loading. From then on, only the storage is read.
    pub(super) fn drop_unsaved(&mut self) {
        self.unsaved.clear();
    }

    pub(super) fn storage(&self) -> &Storage {
        &self.storage
    }

    /// Finds a file in the storage, or else among the unsaved ones.
    pub(super) fn find(&self, path: &Path) -> Result<Option<PathBuf>, FileError> {
        let found = self.storage.find(path)?;
        if found.is_none() && self.unsaved_bytes(path).is_some() {
            return Ok(Some(path.to_owned()));
        }
        Ok(found)
    }

    /// Reads the file of exactly this name, and keeps a record of it.
    pub(super) fn read(&mut self, path: &Path, limit: u64) -> Result<Bytes, FileError> {
        let stamp = self.storage.stamp(path);
        let stored = self.read_stored(path, limit);
        let known_checksum = stored.as_ref().ok().map(|bytes| checksum(bytes));
        let bytes = match self.unsaved_bytes(path) {
            Some(unsaved) => unsaved,
            None => Bytes::new(stored?),
        };
        let file = self.entry(path);
        file.as_read = Some(bytes.clone());
        file.known_checksum = known_checksum;
        file.stamp = stamp;
        file.was_written_by_us = false;
        Ok(bytes)
    }

    fn read_stored(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        // The user chose the first file, but not its companions. A device or a pipe might never end.
        let is_companion = !self.files.is_empty();
        if is_companion && self.storage.kind(path) == Some(EntryKind::Special) {
            return Err(FileError::new(path, not_a_regular_file()));
        }
        self.storage.read_found(path, limit)
    }

    /// Records a missing file as though it held `bytes`, so that a save writes it only if that
    /// changes.
    pub(super) fn assume(&mut self, path: &Path, bytes: Vec<u8>) {
        let file = self.entry(path);
        file.known_checksum = Some(checksum(&bytes));
        file.as_read = Some(bytes.into());
    }

    /// Drops the record of a file, which the level no longer uses.
    pub(super) fn forget(&mut self, path: &Path) {
        let identity = self.storage.identity(path);
        self.files.retain(|file| file.identity != identity);
    }

    /// Forgets having seen any file that `known` lacks, so that replacing it counts as overwriting.
    pub(super) fn treat_as_unseen_unless_in(&mut self, known: &Self) {
        let known: Vec<_> = known.paths().map(|path| self.storage.identity(path)).collect();
        for file in &mut self.files {
            if file.stamp.is_some() && !known.contains(&file.identity) {
                file.known_checksum = None;
            }
        }
    }

    /// The files that were found or will be made, without those that were only assumed.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files
            .iter()
            .filter(|file| file.stamp.is_some() || file.known_checksum.is_none())
            .map(|file| file.path.as_path())
    }

    /// The bytes that the level was read from.
    pub(super) fn as_read(&self, path: &Path) -> Option<Bytes> {
        self.get(path)?.as_read.clone()
    }

    /// What must be written for the `edited` files to have those contents, and all others the
    /// contents that were read.
    pub(super) fn to_write(&self, edited: Vec<FileContents>) -> Vec<FileContents> {
        let edited_identities: Vec<_> =
            edited.iter().map(|file| self.storage.identity(&file.path)).collect();
        let mut wanted = Vec::new();
        for file in &self.files {
            if let Some(bytes) = &file.as_read
                && !edited_identities.contains(&file.identity)
            {
                wanted.push(FileContents::new(&file.path, bytes.clone()));
            }
        }
        wanted.extend(edited);
        wanted.retain(|file| self.known_checksum(&file.path) != Some(checksum(&file.bytes)));
        wanted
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
        for written in other.files.iter().filter(|file| file.was_written_by_us) {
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
        let Some(file) = self.files.iter().find(|file| file.path == path) else { return false };
        let stamp = self.storage.stamp(path);
        stamp.is_some() && stamp != file.stamp
    }

    /// Takes the file's stamp again, so that it is not stale until it next changes.
    pub(super) fn renew_stamp(&mut self, path: &Path) {
        self.entry(path).stamp = self.storage.stamp(path);
    }

    fn unsaved_bytes(&self, path: &Path) -> Option<Bytes> {
        let identity = self.storage.identity(path);
        let file = self.unsaved.iter().find(|file| file.path == identity)?;
        Some(file.bytes.clone())
    }

    fn get(&self, path: &Path) -> Option<&SourceFile> {
        let identity = self.storage.identity(path);
        self.files.iter().find(|file| file.identity == identity)
    }

    /// The record of a file, which is made if there is none.
    fn entry(&mut self, path: &Path) -> &mut SourceFile {
        let identity = self.storage.identity(path);
        if let Some(index) = self.files.iter().position(|file| file.identity == identity) {
            return &mut self.files[index];
        }
        self.files.push(SourceFile {
            path: path.to_owned(),
            identity,
            as_read: None,
            known_checksum: None,
            stamp: None,
            was_written_by_us: false,
        });
        self.files.last_mut().expect("it was just added")
    }
}
