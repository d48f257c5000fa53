//! Making the files of a TMX under a new name, from a level of any format.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::contents::FileContents;
use super::error::FileError;
use super::lev_sheets::LevSheets;
use super::level_format::spelling_for;
use super::links;
use super::names::numbered_names;
use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::storage::Storage;
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::{carry, sheet};
use crate::formats::linked_files::Fetch;
use crate::formats::{Cause, tmx};
use crate::level::{Layer, Level, book};
use crate::level::{Sheet, Tileset};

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
    let mut pictures = Vec::new();
    let mut taken = HashSet::new();
    let map = tmx::encode_new_map(level, spelling_for(path), &mut |name, picture| {
        let given = first_sheet.take();
        let format = given.and_then(ImageFormat::of_path).unwrap_or(ImageFormat::Png);
        let bytes = image::encode(picture, format, &mut Vec::new())?;
        let chosen = match given {
            Some(given) => given.to_owned(),
            None => usable_name(storage, &picture_name(path, name), &bytes, &taken)?,
        };
        let link = links::link_to(storage, path, &chosen, None)?;
        taken.insert(chosen.clone());
        pictures.push(FileContents::new(chosen, bytes));
        Ok(link)
    })?;
    Ok(Outputs { level: FileContents::new(path, map), companions: pictures })
}

/// Writes a `sheet` of `tileset` to `path`, as one of Tiled's tileset files that maps can share. Its
/// pictures go beside it, and its own has the same name.
///
/// # Errors
///
/// Fails if a file cannot be written. Then none is.
pub fn write_tileset(
    storage: &Storage,
    path: &Path,
    tileset: &Tileset,
    sheet: &Sheet,
) -> Result<(), FileError> {
    let mut pictures = Vec::new();
    let mut taken = HashSet::new();
    let encoded = tmx::encode_new_tileset(sheet, tileset, &mut |name, picture| {
        let bytes = image::encode(picture, ImageFormat::Png, &mut Vec::new())?;
        let wanted = if sheet.atlas.is_some() {
            path.with_extension("png")
        } else {
            picture_name(path, name)
        };
        let chosen = usable_name(storage, &wanted, &bytes, &taken)?;
        taken.insert(chosen.clone());
        pictures.push(FileContents::new(&chosen, bytes));
        links::link_to(storage, path, &chosen, None)
    });
    let level = FileContents::new(path, encoded.map_err(FileError::at(path))?);
    Outputs { level, companions: pictures }.commit(storage)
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
    // The map's own name may have what no link can.
    let stem = map.file_stem().unwrap_or_default().to_string_lossy();
    let is_unusable =
        |letter| links::is_unwritable(letter) || letter == char::REPLACEMENT_CHARACTER;
    map.with_file_name(format!(
        "{}-{}.png",
        stem.replace(is_unusable, "-"),
        safe_name.to_lowercase()
    ))
}

/// A name like `wanted` that is free or holds these `bytes` already, since another map may use a
/// picture that is there.
fn usable_name(
    storage: &Storage,
    wanted: &Path,
    bytes: &[u8],
    taken: &HashSet<PathBuf>,
) -> Result<PathBuf, Cause> {
    for name in numbered_names(wanted) {
        if !taken.contains(&name) && (!storage.exists(&name) || storage.holds(&name, bytes)) {
            return Ok(name);
        }
    }
    Err("there is no free name for its sheet".into())
}
