//! The sheets and attributes that a LEV was read with, and the files that edits to them make.

use std::iter;
use std::path::{Path, PathBuf};

use super::contents::FileContents;
use super::names::{attributes_name, background_name, foreground_name};
use super::storage::Storage;
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::sheet::{self, BookSheet, SheetKind};
use crate::formats::{Cause, att};
use crate::level::{Tile, Tileset, book};

/// A LEV's art, as it was read. Errors name the companion at fault, and the caller adds the level.
#[derive(Clone, Debug)]
pub(super) struct LevSheets {
    pub(super) background: SheetFiles,
    pub(super) foreground: Option<SheetFiles>,
    /// Whether the level finds no sheet by itself, and so is saved with a copy of the one given.
    pub(super) needs_copy: bool,
}

/// One sheet, and the two files that it was read from.
#[derive(Clone, Debug)]
pub(super) struct SheetFiles {
    pub(super) sheet: BookSheet,
    pub(super) kind: SheetKind,
    pub(super) picture: PathBuf,
    /// The path of the sheet's ATT file, which may not exist yet.
    pub(super) attributes: PathBuf,
}

/// A LEV's art with the edits that have been made to it.
pub(super) struct EditedSheets {
    pub(super) background: BookSheet,
    pub(super) foreground: Option<BookSheet>,
}

impl LevSheets {
    pub(super) fn all(&self) -> impl Iterator<Item = &SheetFiles> {
        iter::once(&self.background).chain(&self.foreground)
    }

    /// The tiles as they were read.
    pub(super) fn to_tileset(&self) -> Result<Tileset, Cause> {
        let foreground = self.foreground.as_ref().map(|files| &files.sheet);
        sheet::tileset(&self.background.sheet, foreground, true)
    }

    /// The sheets as `tileset` has them. It may have gained a foreground, or lost it.
    pub(super) fn with_edits_from(&self, tileset: &Tileset) -> EditedSheets {
        let background = self.background.sheet.with_edits_from(tileset, SheetKind::Background);
        let mut foreground = None;
        if tileset.art(Tile::new(book::FIRST_FOREGROUND)).is_some() {
            let unedited = self.foreground_or_blank(&background);
            foreground = Some(unedited.with_edits_from(tileset, SheetKind::Foreground));
        }
        EditedSheets { background, foreground }
    }

    /// The foreground sheet that was read, or else a blank one in the palette of `background`.
    pub(super) fn foreground_or_blank(&self, background: &BookSheet) -> BookSheet {
        match &self.foreground {
            Some(files) => files.sheet.clone(),
            None => BookSheet::blank_foreground(background.image.palette()),
        }
    }

    /// The files that `tileset` makes other than they were read, for the LEV at `level`.
    pub(super) fn edited_files(
        &self,
        storage: &Storage,
        level: &Path,
        tileset: &Tileset,
    ) -> Result<Vec<FileContents>, Cause> {
        let edited = self.with_edits_from(tileset);
        let mut files = self.background.changed_by(&edited.background)?;
        if let Some(sheet) = &edited.foreground {
            if let Some(foreground) = &self.foreground {
                files.extend(foreground.changed_by(sheet)?);
            } else {
                let picture = foreground_name(level);
                files.push(attributes_file(sheet, &attributes_name(&picture)));
                files.push(picture_file(sheet, &picture)?);
            }
        }
        if self.needs_copy {
            for copy in copy_beside(storage, level, &edited.background)? {
                if files.iter().all(|file| file.path != copy.path) {
                    files.push(copy);
                }
            }
        }
        Ok(files)
    }
}

impl SheetFiles {
    /// Whichever of the picture and the attributes are different in `edited`.
    fn changed_by(&self, edited: &BookSheet) -> Result<Vec<FileContents>, Cause> {
        let mut files = Vec::new();
        if edited.image != self.sheet.image {
            files.push(picture_file(edited, &self.picture)?);
        }
        if edited.attributes != self.sheet.attributes {
            files.push(attributes_file(edited, &self.attributes));
        }
        Ok(files)
    }
}

impl EditedSheets {
    /// The tiles for a LEV, with placeholders for the numbers past the end of the background sheet.
    pub(super) fn to_tileset(&self) -> Result<Tileset, Cause> {
        sheet::tileset(&self.background, self.foreground.as_ref(), true)
    }
}

/// The files for a copy of `sheet` under the level's own name. An ATT file that is there already is
/// left alone.
pub(super) fn copy_beside(
    storage: &Storage,
    level: &Path,
    sheet: &BookSheet,
) -> Result<Vec<FileContents>, Cause> {
    let attributes = attributes_name(level);
    let has_attributes = storage.find(&attributes)?.is_some();
    let mut files = vec![picture_file(sheet, &background_name(level))?];
    if !has_attributes {
        files.push(attributes_file(sheet, &attributes));
    }
    Ok(files)
}

/// The picture of `sheet`, in the format that `path` names, or else as a PCX.
pub(super) fn picture_file(sheet: &BookSheet, path: &Path) -> Result<FileContents, Cause> {
    let format = ImageFormat::of_path(path).unwrap_or(ImageFormat::Pcx);
    let bytes = image::encode(&sheet.image.clone().into(), format, &mut Vec::new())?;
    Ok(FileContents::new(path, bytes))
}

pub(super) fn attributes_file(sheet: &BookSheet, path: &Path) -> FileContents {
    FileContents::new(path, att::encode(&sheet.attributes))
}
