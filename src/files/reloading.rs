//! Reloading an open level's tile pictures when another program has written them.
//!
//! A sheet is a picture that tiles are cut from. A LEV, the level format of 1994, has a background
//! sheet and perhaps a foreground one. A TMX is a Tiled map, which links to any number of them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::FileError;
use super::lev_sheets::LevSheets;
use super::map_pictures;
use super::open_level::{OpenLevel, Origin};
use crate::formats::lev::sheet::BookSheet;
use crate::formats::tmx::PictureLink;
use crate::formats::{Cause, image};
use crate::level::Level;

/// Whether another program has written any picture. An editor asks often, so this builds no list.
pub(super) fn has_stale_sheets(open: &OpenLevel) -> bool {
    match &open.origin {
        Origin::Lev(sheets) => sheets.all().any(|files| open.sources.is_stale(&files.picture)),
        Origin::Tmx(map) => map.pictures.iter().any(|link| open.sources.is_stale(&link.path)),
        Origin::NewTmx | Origin::Imported(_) => false,
    }
}

/// Reads each stale picture again, and returns its path or what went wrong.
pub(super) fn reload_stale_sheets(open: &mut OpenLevel) -> Vec<Result<PathBuf, FileError>> {
    let mut stale = picture_paths(open);
    stale.retain(|path| open.sources.is_stale(path));
    stale.sort();
    stale.dedup();
    let edited: HashSet<PathBuf> = match open.unsaved_companions() {
        Ok(unsaved) => unsaved.into_iter().map(|file| file.path).collect(),
        // Any of them may have edits, which a reload would lose.
        Err(_) => stale.iter().cloned().collect(),
    };
    let mut links: HashMap<&Path, Vec<&PictureLink>> = HashMap::new();
    let origin = open.origin.clone();
    if let Origin::Tmx(map) = &origin {
        for link in &map.pictures {
            links.entry(&link.path).or_default().push(link);
        }
    }

    let mut outcomes = Vec::new();
    for path in stale {
        // A picture that is half written is tried again when it next changes. A save goes by
        // checksums and not by stamps, so it still warns before it overwrites this picture.
        open.sources.renew_stamp(&path);
        let outcome = if edited.contains(&path) {
            Err("it has changed on the disk, but your own edits to it are not saved".into())
        } else {
            reload(open, &path, links.get(path.as_path()).map_or(&[], Vec::as_slice))
        };
        outcomes.push(outcome.map(|()| path.clone()).map_err(FileError::at(&path)));
    }
    outcomes
}

/// The files of the pictures that the level's tiles are cut from.
fn picture_paths(open: &OpenLevel) -> Vec<PathBuf> {
    match &open.origin {
        Origin::Lev(sheets) => sheets.all().map(|files| files.picture.clone()).collect(),
        Origin::Tmx(map) => map.pictures.iter().map(|link| link.path.clone()).collect(),
        Origin::NewTmx | Origin::Imported(_) => Vec::new(),
    }
}

/// Reads the picture at `path` again, which a map has these `links` to. A failure changes nothing.
fn reload(open: &mut OpenLevel, path: &Path, links: &[&PictureLink]) -> Result<(), Cause> {
    let bytes = open.sources.read_stored(path, image::MAX_BYTES).map_err(FileError::into_cause)?;
    if let Origin::Lev(sheets) = &mut open.origin {
        let mut fresh = LevSheets::clone(sheets);
        reload_lev(&mut fresh, &mut open.level, path, &bytes)?;
        *sheets = Arc::new(fresh);
    }

    let mut atlases = Vec::new();
    for link in links {
        // `link.tile` is one of the tiles that were cut from this picture.
        if let Some((sheet, _)) = open.level.tileset().sheet_of(link.tile) {
            atlases.push((link.tile, map_pictures::decode(link, &bytes, sheet)?));
        }
    }
    for (tile, atlas) in atlases {
        open.level.tileset_mut().edit_atlas(tile, |old| *old = atlas.clone());
        // The unedited level changes too, so that the new picture does not count as an edit.
        open.as_read.tileset_mut().edit_atlas(tile, |old| *old = atlas);
    }
    open.sources.assume(path, bytes);
    Ok(())
}

/// Gives the new picture to whichever sheets were read from `path`. Edited attributes stay.
///
/// `sheets` are as their files hold them, and `level` has the user's edits. Both get the picture, so
/// that it does not count as an edit.
fn reload_lev(
    sheets: &mut LevSheets,
    level: &mut Level,
    path: &Path,
    bytes: &[u8],
) -> Result<(), Cause> {
    let mut edited = sheets.with_edits_from(level.tileset());
    let background = &mut sheets.background;
    if background.picture == path {
        background.sheet.image = BookSheet::decode(bytes, path, background.kind)?.image;
        edited.background.image = background.sheet.image.clone();
    }
    if let Some(foreground) = &mut sheets.foreground
        && foreground.picture == path
    {
        foreground.sheet.image = BookSheet::decode(bytes, path, foreground.kind)?.image;
        if let Some(edited_foreground) = &mut edited.foreground {
            edited_foreground.image = foreground.sheet.image.clone();
        }
    }
    level.set_tileset(edited.to_tileset()?);
    Ok(())
}
