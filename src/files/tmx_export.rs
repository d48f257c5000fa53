//! Making the files of a TMX under a new name, from a level of any format.

use std::collections::HashMap;
use std::path::Path;

use super::contents::FileContents;
use super::error::FileError;
use super::lev_sheets::LevSheets;
use super::level_format::spelling_for;
use super::links;
use super::picture_files::{PictureFiles, picture_name};

use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::storage::Storage;

use crate::formats::lev::{carry, sheet};
use crate::formats::linked_files::Fetch;
use crate::formats::{Cause, tmx};
use crate::level::{Layer, Level, book};

/// The level as a map at `path`. Its first sheet goes to `first_sheet`, if that is given.
pub(super) fn to_tmx(
    open: &OpenLevel,
    path: &Path,
    first_sheet: Option<&Path>,
) -> Result<Outputs, Cause> {
    let level = match &open.origin {
        Origin::Tmx(_) if first_sheet.is_some() => {
            return Err("a map keeps its own tilesets, so there is no sheet to write".into());
        }
        Origin::Tmx(document) => {
            let bytes = relinked(open, document, path)?.encode(&open.as_read, &open.level)?;
            return Ok(Outputs::alone(FileContents::new(path, bytes)));
        }
        Origin::Lev(sheets) => &lev_as_map(&open.level, sheets)?,
        Origin::NewTmx | Origin::Imported(_) => &open.level,
    };
    if let Some(sheet) = first_sheet
        && open.was_read_from(sheet)
    {
        return Err(FileError::new(sheet, "the sheet would replace a file that was read").into());
    }
    new_map(open.storage(), level, path, first_sheet)
}

/// The open map's `document`, in the spelling of `path`, and with its links to other files as they
/// must be from there.
pub(super) fn relinked(
    open: &OpenLevel,
    document: &tmx::Document,
    path: &Path,
) -> Result<tmx::Document, Cause> {
    let storage = open.storage();
    let mut document = document.clone();
    document.spelling = spelling_for(path);
    let folder_of = |map: &Path| storage.tidied(&map.with_file_name(""));
    if folder_of(path) == folder_of(&open.path) && !storage.is_link(&open.path) {
        return Ok(document);
    }

    let mut sources = open.sources.clone();
    // Thousands of objects may name one template.
    let mut moved: HashMap<String, String> = HashMap::new();
    document.rewrite_links(&mut |link| {
        if !moved.contains_key(link) {
            let found = sources.locate(&open.path, link).unwrap_or(None);
            let target =
                found.unwrap_or_else(|| links::readings(storage, &open.path, link).remove(0));
            moved.insert(link.to_owned(), links::link_to(storage, path, &target, Some(link))?);
        }
        Ok(moved[link].clone())
    })?;
    Ok(document)
}

/// `level` as a new map at `path`, with its pictures beside it.
pub(super) fn new_map(
    storage: &Storage,
    level: &Level,
    path: &Path,
    mut first_sheet: Option<&Path>,
) -> Result<Outputs, Cause> {
    let mut pictures = PictureFiles::new(storage, path);
    let map = tmx::encode_new_map(
        level,
        spelling_for(path),
        &mut |name, picture| match first_sheet.take() {
            Some(given) => pictures.add_at(given, picture),
            None => pictures.add_like(&picture_name(path, name), picture),
        },
    )?;
    Ok(pictures.into_outputs(map))
}

/// A LEV's level as a map holds it. Placeholder tiles come along only if the background uses one.
fn lev_as_map(level: &Level, sheets: &LevSheets) -> Result<Level, Cause> {
    let background = level.layers().first().and_then(Layer::tiles);
    let highest_number = background.and_then(|grid| grid.used().last()?.number());
    let needs_placeholders = highest_number.is_some_and(|number| number >= book::BACKGROUND_TILES);
    let edited = sheets.with_edits_from(level.tileset());
    let tileset =
        sheet::tileset(&edited.background, edited.foreground.as_ref(), needs_placeholders)?;
    carry::for_tmx(level, tileset)
}
