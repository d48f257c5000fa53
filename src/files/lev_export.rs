//! Making the files of a LEV under a new name, without replacing anyone's other work.

use std::path::Path;

use super::contents::FileContents;
use super::error::FileError;
use super::game_list::other_sheet_notice;
use super::lev_sheets::{attributes_file, picture_file};
use super::names::{attributes_name, background_name, foreground_name};
use super::open_level::OpenLevel;
use super::outputs::Outputs;
use crate::formats::Cause;
use crate::formats::lev::fit::{self, Fitted};
use crate::formats::lev::sheet::{BookSheet, SheetKind};
use crate::raster::Image;

/// The level, fitted to a LEV at `path`. Its background sheet goes to `chosen_sheet`, if that is
/// given. What the user should know is added to `notices`.
pub(super) fn to_lev(
    open: &OpenLevel,
    path: &Path,
    chosen_sheet: Option<&Path>,
    notices: &mut Vec<String>,
) -> Result<Outputs, FileError> {
    let mut level = open.level.clone();
    level.hide_tile_objects();
    let fitted = fit::fit(&level).map_err(FileError::at(&open.path))?;
    notices.extend_from_slice(&fitted.excesses);
    notices.extend_from_slice(&fitted.notices);
    let mut export = SheetExport { open, level: path, chosen_sheet, files: Vec::new() };
    export.add_sheets(&fitted, notices).map_err(FileError::at(path))?;
    Ok(Outputs { level: FileContents::new(path, fitted.lev), companions: export.files })
}

/// Collects the pictures and the attributes that an exported LEV needs.
struct SheetExport<'a> {
    open: &'a OpenLevel,
    /// Where the LEV goes.
    level: &'a Path,
    /// Where the user asked for the background sheet to go.
    chosen_sheet: Option<&'a Path>,
    files: Vec<FileContents>,
}

impl SheetExport<'_> {
    fn add_sheets(&mut self, fitted: &Fitted, notices: &mut Vec<String>) -> Result<(), Cause> {
        let storage = self.open.storage();
        let background = match self.chosen_sheet {
            Some(chosen) => chosen.to_owned(),
            None => background_name(self.level),
        };
        self.add_sheet(&fitted.background, SheetKind::Background, &background)?;
        let foreground = foreground_name(self.level);
        if let Some(sheet) = &fitted.foreground {
            self.add_sheet(sheet, SheetKind::Foreground, &foreground)?;
        } else if let Some(stale) = storage.find(&foreground)? {
            let stale = stale.display();
            notices.push(format!(
                "{stale} will be taken for its foreground sheet, though it has none"
            ));
        }
        if let Some(chosen) = self.chosen_sheet {
            let chosen = chosen.display();
            notices.push(format!("unless that is where it looks, open it with --tiles {chosen}"));
        }
        if let Some(notice) = other_sheet_notice(storage, self.level, &background) {
            notices.push(notice);
        }
        Ok(())
    }

    fn add_sheet(&mut self, sheet: &BookSheet, kind: SheetKind, path: &Path) -> Result<(), Cause> {
        let storage = self.open.storage();
        let path = storage.resolve(path)?;
        let old_picture = storage.read_image(&path).ok();
        let is_stored_already = old_picture.as_ref().is_some_and(|old| shows_sheet(old, sheet));
        if !is_stored_already {
            self.check_replaceable(&path, kind, old_picture.as_ref())?;
            self.files.push(picture_file(sheet, &path)?);
        }
        let attributes = attributes_file(sheet, &storage.resolve(&attributes_name(&path))?);
        // A level that knows no attributes has no reason to clear those of the same tiles.
        let keeps_old_attributes = is_stored_already
            && attributes.bytes.iter().all(|&byte| byte == 0)
            && storage.find(&attributes.path)?.is_some();
        if !keeps_old_attributes {
            self.files.push(attributes);
        }
        Ok(())
    }

    /// Refuses to replace the file at `path`, unless it is the sheet of a level of this name or a
    /// file that the user chose.
    fn check_replaceable(
        &self,
        path: &Path,
        kind: SheetKind,
        old_picture: Option<&Image>,
    ) -> Result<(), FileError> {
        let storage = self.open.storage();
        let is_chosen = kind == SheetKind::Background && self.chosen_sheet.is_some();
        let is_a_sheet = old_picture.is_some_and(|old| SheetKind::of_size(old.size()).is_some());
        let is_the_levels_sheet = storage.find(self.level)?.is_some() && is_a_sheet;
        let is_other_work = storage.exists(path) && !is_chosen && !is_the_levels_sheet;
        if is_other_work || self.open.was_read_from(path) {
            let cause = "the level's sheet would replace this file; choose another name";
            return Err(FileError::new(path, cause));
        }
        Ok(())
    }
}

/// Whether `picture` has the indices and the colours of `sheet`. Transparency is not compared.
fn shows_sheet(picture: &Image, sheet: &BookSheet) -> bool {
    let Some(picture) = picture.as_indexed() else { return false };
    picture.indices().to_bitmap() == sheet.image.indices().to_bitmap()
        && picture.palette().opaque() == sheet.image.palette().opaque()
}
