//! Keeping a level's unsaved edits in one recovery file, and opening the level from that file.

use std::path::Path;

use super::contents::FileContents;
use super::error::FileError;
use super::loader;
use super::open_level::OpenLevel;
use super::source_files::SourceFiles;
use crate::formats::recovery::{self, UnsavedFile};
use crate::formats::tmx;

/// Room for the largest map, and as much again for its companions.
const MAX_BYTES: u64 = 2 * tmx::MAX_BYTES;

/// Writes all that a save would into the one file at `path`, atomically.
pub(super) fn write(open: &OpenLevel, path: &Path) -> Result<(), FileError> {
    let storage = open.storage();
    let outputs = open.files_to_save()?;
    let level_folder = storage.identity(&open.path.with_file_name("."));
    let mut unsaved = Vec::new();
    for file in outputs.files() {
        let identity = storage.identity(&file.path);
        unsaved.push(UnsavedFile {
            path: pathdiff::diff_paths(&identity, &level_folder).unwrap_or(identity),
            base: open.sources.known_checksum(&file.path),
            bytes: &file.bytes,
        });
    }
    // The user did not choose this name, so a link that has it is replaced, and not followed.
    if storage.is_link(path) {
        storage.remove(path)?;
    }
    storage.write_with(path, |target| recovery::encode(target, unsaved))
}

/// The level as it was when the recovery file at `path` was written.
pub(super) fn read(open: &OpenLevel, path: &Path) -> Result<OpenLevel, FileError> {
    let bytes = open.storage().read_found(path, MAX_BYTES)?;
    let unsaved = recovery::decode(&bytes).map_err(FileError::at(path))?;
    let mut files = Vec::new();
    for file in &unsaved {
        files.push(FileContents::new(open.path.with_file_name(&file.path), file.bytes.to_vec()));
    }
    let sources = SourceFiles::with_unsaved(open.storage(), &files);
    let mut recovered = loader::load(sources, &open.path, open.given_sheet.as_deref())?;
    // With the old checksums, a save asks before it replaces what another program has written since.
    for (file, unsaved) in files.iter().zip(&unsaved) {
        recovered.sources.set_known_checksum(&file.path, unsaved.base);
    }
    Ok(recovered)
}
