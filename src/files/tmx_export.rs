//! Making the files of a TMX under a new name, from a level of any format.

use std::path::{Path, PathBuf};

use super::contents::FileContents;
use super::error::FileError;
use super::lev_sheets::LevSheets;
use super::names::numbered_names;
use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::storage::Storage;
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::{carry, sheet};
use crate::formats::{Cause, tmx};
use crate::level::{Layer, Level, book};

/// How many letters of a tileset's or a layer's name go into the name of its picture's file.
const MAX_NAME_LETTERS: usize = 40;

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

/// The open map's `document`, with its links to other files as they must be from `path`.
pub(super) fn relinked(
    open: &OpenLevel,
    document: &tmx::Document,
    path: &Path,
) -> Result<tmx::Document, Cause> {
    let old_folder = open.storage().real_folder_of(&open.path)?;
    let new_folder = open.storage().real_folder_of(path)?;
    let mut document = document.clone();
    if old_folder != new_folder {
        document
            .rewrite_links(&|link| link_to(&old_folder.join(link.replace('\\', "/")), &new_folder));
    }
    Ok(document)
}

/// `level` as a new map at `path`, with its pictures beside it.
pub(super) fn new_map(
    storage: &Storage,
    level: &Level,
    path: &Path,
    mut first_sheet: Option<&Path>,
) -> Result<Outputs, Cause> {
    let map_folder = storage.real_folder_of(path)?;
    let mut pictures = Vec::new();
    let map = tmx::encode_new_map(level, &mut |name, picture| {
        let given = first_sheet.take();
        let format = given.and_then(ImageFormat::of_path).unwrap_or(ImageFormat::Png);
        let bytes = image::encode(picture, format, &mut Vec::new())?;
        let chosen = match given {
            Some(given) => given.to_owned(),
            None => usable_name(storage, &picture_name(path, name), &bytes, &pictures)?,
        };
        let target = storage.real_folder_of(&chosen)?.join(chosen.file_name().unwrap_or_default());
        pictures.push(FileContents::new(chosen, bytes));
        Ok(link_to(&target, &map_folder))
    })?;
    Ok(Outputs { level: FileContents::new(path, map), companions: pictures })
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

/// The usual file for the picture that the map at `map` calls `name`, such as `cave-tiles.png`.
fn picture_name(map: &Path, name: &str) -> PathBuf {
    let mut safe_name = String::new();
    for letter in name.chars().take(MAX_NAME_LETTERS) {
        safe_name.push(if letter.is_alphanumeric() { letter } else { '-' });
    }
    let mut file_name = map.file_stem().unwrap_or_default().to_owned();
    file_name.push(format!("-{}.png", safe_name.to_lowercase()));
    map.with_file_name(file_name)
}

/// A name like `wanted` that is free or holds these `bytes` already, since another map may use a
/// picture that is there.
fn usable_name(
    storage: &Storage,
    wanted: &Path,
    bytes: &[u8],
    taken: &[FileContents],
) -> Result<PathBuf, Cause> {
    for name in numbered_names(wanted) {
        let is_taken = taken.iter().any(|file| file.path == name);
        if !is_taken && (!storage.exists(&name) || storage.holds(&name, bytes)) {
            return Ok(name);
        }
    }
    Err("there is no free name for its sheet".into())
}

/// How a map in `folder` names the file at `target`. Both are real paths.
fn link_to(target: &Path, folder: &Path) -> String {
    let target = path_clean::clean(target);
    let link = pathdiff::diff_paths(&target, folder).unwrap_or(target);
    link.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
