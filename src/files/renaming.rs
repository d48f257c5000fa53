//! Giving an open level another name, which it is saved under from then on. Nothing here writes.

use std::path::Path;

use super::contents::FileContents;
use super::error::FileError;
use super::lev_sheets::{LevSheets, attributes_file, picture_file};
use super::level_format::LevelFormat;
use super::names::{attributes_name, background_name, foreground_name};
use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::storage::Storage;
use super::{loader, tmx_export};
use crate::formats::lev::sheet::BookSheet;
use crate::formats::{Cause, lev, tmx};

/// The same level at `path`, in its own format or as a TMX.
pub(super) fn renamed(open: &OpenLevel, path: &Path) -> Result<OpenLevel, FileError> {
    if open.storage().real_path(path) == open.storage().real_path(&open.path) {
        return Ok(open.clone());
    }
    let format = LevelFormat::of_path(path);
    let is_tmx = format.is_some_and(LevelFormat::is_tiled);
    let outcome = match &open.origin {
        Origin::Tmx(document) if is_tmx => renamed_map(open, document, path),
        _ if is_tmx => converted_to_map(open, path),
        Origin::Lev(sheets) if format == Some(LevelFormat::Lev) => renamed_lev(open, sheets, path),
        _ => {
            Err("it is saved in its own format or as a .tmx or .tmj; export it for any other"
                .into())
        }
    };
    let mut renamed = outcome.map_err(FileError::at(path))?;
    renamed.take_attachments_of(open);
    // Whatever has the new names is someone else's work, so a save must ask before replacing it.
    if renamed.path != open.path {
        renamed.sources.treat_as_unseen_unless_in(&open.sources);
    }
    Ok(renamed)
}

/// Puts `other` in the place of `open`, and returns what was there. In the same format, `other`
/// takes over the name. It also learns which files `open` has written.
pub(super) fn exchange(open: &mut OpenLevel, mut other: OpenLevel) -> OpenLevel {
    if other.format() == open.format()
        && let Ok(renamed) = renamed(&other, &open.path)
    {
        other = renamed;
    }
    other.sources.note_written_by(&open.sources);
    std::mem::replace(open, other)
}

/// The map at `path`, with its links corrected so that it goes on using the same tilesets.
fn renamed_map(
    open: &OpenLevel,
    document: &tmx::Document,
    path: &Path,
) -> Result<OpenLevel, Cause> {
    let mut renamed = open.clone();
    renamed.origin = Origin::Tmx(tmx_export::relinked(open, document, path)?.into());
    renamed.path = path.to_owned();
    renamed.sources.forget(&open.path);
    Ok(renamed)
}

fn converted_to_map(open: &OpenLevel, path: &Path) -> Result<OpenLevel, Cause> {
    let files = tmx_export::to_tmx(open, path, None)?;
    loader::load_unsaved(open.storage(), &files, None).map_err(FileError::into_cause)
}

/// The LEV at `path`. A LEV finds its sheets by its name, so it gets copies of them.
fn renamed_lev(open: &OpenLevel, sheets: &LevSheets, path: &Path) -> Result<OpenLevel, Cause> {
    let storage = open.storage();
    let edited = sheets.with_edits_from(open.level.tileset());
    let mut files = Outputs::alone(FileContents::new(path, lev::encode(&open.level)?));
    add_copy(storage, &edited.background, &background_name(path), &mut files)?;
    if let Some(foreground) = &edited.foreground {
        add_copy(storage, foreground, &foreground_name(path), &mut files)?;
    }
    let mut renamed = loader::load_unsaved(storage, &files, None).map_err(FileError::into_cause)?;
    renamed.level = open.level.clone();
    Ok(renamed)
}

/// Adds `sheet` and its attributes, in the letter case of any files that have those names already.
fn add_copy(
    storage: &Storage,
    sheet: &BookSheet,
    picture: &Path,
    files: &mut Outputs,
) -> Result<(), Cause> {
    files.companions.push(attributes_file(sheet, &storage.resolve(&attributes_name(picture))?));
    files.companions.push(picture_file(sheet, &storage.resolve(picture)?)?);
    Ok(())
}
