//! Taking in the pictures of an open level's tiles when another program has written them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::FileError;
use super::lev_sheets::LevSheets;
use super::map_pictures;
use super::open_level::{OpenLevel, Origin};
use crate::formats::lev::sheet::BookSheet;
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
    let mut outcomes = Vec::new();
    for path in stale {
        // A picture that is half written is tried again when it next changes.
        open.sources.renew_stamp(&path);
        match reloaded(open.clone(), &path) {
            Ok(fresh) => {
                *open = fresh;
                outcomes.push(Ok(path));
            }
            Err(cause) => outcomes.push(Err(FileError::new(&path, cause))),
        }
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

/// `open` with the picture at `path` read again. It takes a copy of the level, so that a failure
/// halfway changes nothing.
fn reloaded(mut open: OpenLevel, path: &Path) -> Result<OpenLevel, Cause> {
    if open.unsaved_companions()?.iter().any(|unsaved| unsaved.path == path) {
        return Err("it has changed on the disk, but your own edits to it are not saved".into());
    }
    let bytes = open.sources.read(path, image::MAX_BYTES).map_err(FileError::into_cause)?;
    match &mut open.origin {
        Origin::Lev(sheets) => reload_lev(Arc::make_mut(sheets), &mut open.level, path, &bytes)?,
        Origin::Tmx(document) => {
            for link in document.pictures.iter().filter(|link| link.path == path) {
                let Some((sheet, _)) = open.level.tileset().sheet_of(link.tile) else { continue };
                let atlas = map_pictures::decode(link, &bytes, sheet)?;
                open.level.tileset_mut().edit_atlas(link.tile, |old| *old = atlas.clone());
                open.as_read.tileset_mut().edit_atlas(link.tile, |old| *old = atlas);
            }
        }
        Origin::NewTmx | Origin::Imported(_) => {}
    }
    Ok(open)
}

/// Gives the new picture to whichever sheets were read from `path`. Edited attributes stay.
fn reload_lev(
    sheets: &mut LevSheets,
    level: &mut Level,
    path: &Path,
    bytes: &[u8],
) -> Result<(), Cause> {
    let mut edited = sheets.as_in(level.tileset());
    let background = &mut sheets.background;
    if background.picture == path {
        background.sheet.image = BookSheet::decode(bytes, background.kind)?.image;
        edited.background.image = background.sheet.image.clone();
    }
    if let Some(foreground) = &mut sheets.foreground
        && foreground.picture == path
    {
        foreground.sheet.image = BookSheet::decode(bytes, foreground.kind)?.image;
        if let Some(edited) = &mut edited.foreground {
            edited.image = foreground.sheet.image.clone();
        }
    }
    level.set_tileset(edited.to_tileset()?);
    Ok(())
}
