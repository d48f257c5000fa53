//! Keeping a level's unsaved edits in one recovery file, and opening the level from that file.

use std::path::{Path, PathBuf};

use super::contents::FileContents;
use super::error::FileError;
use super::level_options::LevelOptions;
use super::loader;
use super::names::{attributes_name, background_name, foreground_name};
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
    let level_folder = storage.real_folder_of(&open.path);
    let mut unsaved = Vec::new();
    for file in outputs.files() {
        let folder = storage.real_folder_of(&file.path);
        let from_level = pathdiff::diff_paths(&folder, &level_folder).unwrap_or(folder);
        unsaved.push(UnsavedFile {
            path: from_level.join(file.path.file_name().unwrap_or_default()),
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

/// The level as it was when the recovery file at `path` was written. A file in that which the level does
/// not use is attached if `may_attach` allows its path, and is otherwise dropped.
pub(super) fn read(
    open: &OpenLevel,
    path: &Path,
    may_attach: &dyn Fn(&Path) -> bool,
) -> Result<OpenLevel, FileError> {
    let bytes = open.storage().read_found(path, MAX_BYTES)?;
    let unsaved = recovery::decode(&bytes).map_err(FileError::at(path))?;
    let Some((level, companions)) = unsaved.split_last() else {
        return Err(FileError::new(path, "it is cut off or damaged"));
    };

    // The level may have been renamed since, and so may the files that a LEV finds by its name.
    let old_names = names_after(&open.path.with_file_name(&level.path));
    let new_names = names_after(&open.path);
    let mut files = Vec::new();
    let mut bases = Vec::new();
    let mut add = |path: PathBuf, file: &UnsavedFile<'_>| {
        files.push(FileContents::new(path, file.bytes.to_vec()));
        bases.push(file.base);
    };
    for file in companions {
        let path = open.path.with_file_name(&file.path);
        let is_it = |name: &PathBuf| name.as_os_str().eq_ignore_ascii_case(&path);
        if let Some(index) = old_names.iter().position(is_it).filter(|_| old_names != new_names) {
            add(open.storage().resolve(&new_names[index])?, file);
        }
        add(path, file);
    }
    add(open.path.clone(), level);

    let sources = SourceFiles::with_unsaved(open.storage(), &files);
    let options = LevelOptions::with_tiles(open.given_sheet.as_deref());
    let mut recovered = loader::load(sources, &open.path, &options)?;
    // With the old checksums, a save asks before it replaces what another program has written since.
    for (file, base) in files.iter().zip(bases) {
        let tidied = path_clean::clean(&file.path);
        if recovered.sources.as_read(&file.path).is_none() && may_attach(&tidied) {
            recovered.attach(&tidied, file.bytes.clone());
        }
        recovered.sources.set_known_checksum(&file.path, base);
    }
    Ok(recovered)
}

/// The files that a LEV at `level` finds by its name.
fn names_after(level: &Path) -> [PathBuf; 4] {
    let foreground = foreground_name(level);
    [background_name(level), attributes_name(level), attributes_name(&foreground), foreground]
}
