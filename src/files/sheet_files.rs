//! The pictures of an open level's tiles, as files: writing edits to them, and reading others' edits.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level_file::Store;
use super::{FileError, LevelFile};
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::SheetKind;
use crate::formats::lev::sheet::{self, BookSheet};
use crate::formats::{Cause, tmx};
use crate::level::{Tile, Tileset, book};
use crate::raster::{Atlas, Color, Layout};

impl LevelFile {
    /// Whether a save would keep a change to the pixels of `tile`. If not, it says why.
    #[doc(hidden)]
    pub fn check_paintable(&self, tile: Tile) -> Result<(), &'static str> {
        let tileset = self.level.tileset();
        let (atlas, _) = tileset
            .atlas_of(tile)
            .filter(|_| tileset.art(tile).is_some())
            .ok_or("this tile has no picture of its own")?;
        match &self.store {
            Store::Lev(_)
                if tile.number().is_some_and(|number| {
                    (book::BACKGROUND_TILES..book::FIRST_FOREGROUND).contains(&number)
                }) =>
            {
                Err("this tile is past the end of the sheet")
            }
            Store::Tmx(document) => {
                let is_own = |link: &tmx::PictureLink| {
                    tileset.atlas_of(link.tile).is_some_and(|(own, _)| std::ptr::eq(own, atlas))
                };
                let link = document
                    .pictures
                    .iter()
                    .find(|link| is_own(link))
                    .ok_or("this tile's picture is inside the map")?;
                let first = document.pictures.iter().find(|other| other.path == link.path);
                if first.is_some_and(is_own) {
                    Ok(())
                } else {
                    Err("an earlier tileset has the same picture; paint it there")
                }
            }
            _ => Ok(()),
        }
    }

    /// Gives a LEV a foreground sheet, blank unless it was read with one, or takes that away. A save
    /// writes a new sheet beside the level. Any other format is left as it is.
    #[doc(hidden)]
    pub fn set_foreground_sheet(&mut self, is_there: bool) {
        let Store::Lev(sheets) = &self.store else { return };
        let (background, foreground) = sheets.as_in(self.level.tileset());
        let blank = || BookSheet::blank_foreground(background.image.palette());
        let foreground = is_there.then(|| {
            foreground
                .or(sheets.foreground.as_ref().map(|files| files.sheet.clone()))
                .unwrap_or_else(blank)
        });
        if let Ok(tileset) = sheet::tileset(&background, foreground.as_ref(), true) {
            self.level.set_tileset(tileset);
        }
    }

    /// Whether another program has written a picture of its tiles.
    #[doc(hidden)]
    pub fn has_stale_sheets(&self) -> bool {
        self.stale_sheets().next().is_some()
    }

    /// Reads those pictures again, and returns the outcome for each. Tiles keep their numbers, even
    /// if a picture has gained columns. One with unsaved edits is left as it is.
    #[doc(hidden)]
    pub fn reload_sheets(&mut self) -> Vec<Result<PathBuf, FileError>> {
        let mut stale: Vec<_> = self.stale_sheets().map(Path::to_owned).collect();
        stale.sort();
        stale.dedup();
        let reload = |path: PathBuf| {
            // A picture that is half written is tried again when it next changes.
            self.shelf.forget_touch(&path);
            let mut fresh = self.clone();
            fresh.reload(&path).map_err(FileError::at(&path))?;
            *self = fresh;
            Ok(path)
        };
        stale.into_iter().map(reload).collect()
    }

    fn stale_sheets(&self) -> impl Iterator<Item = &Path> {
        let (sheets, links) = match &self.store {
            Store::Lev(sheets) => (Some(sheets.all()), &[][..]),
            Store::Tmx(document) => (None, &document.pictures[..]),
            Store::Unwritten(_) => (None, &[][..]),
        };
        let paths = sheets
            .into_iter()
            .flatten()
            .map(|files| &files.picture)
            .chain(links.iter().map(|link| &link.path));
        paths.map(PathBuf::as_path).filter(|path| self.shelf.is_touched(path))
    }

    fn reload(&mut self, path: &Path) -> Result<(), Cause> {
        let edited = match &self.store {
            Store::Lev(sheets) => sheets.edited(&self.path, self.level.tileset())?,
            Store::Tmx(document) => self.edited_pictures(document)?,
            Store::Unwritten(_) => Vec::new(),
        };
        if self.shelf.to_write(edited).iter().any(|(unsaved, _)| unsaved == path) {
            return Err("it has changed on the disk, but your own edits to it are not saved".into());
        }
        let bytes = self.shelf.read(path, image::MAX_BYTES).map_err(FileError::into_cause)?;
        match &mut self.store {
            Store::Lev(sheets) => {
                let (mut background, mut foreground) = sheets.as_in(self.level.tileset());
                let sheets = Arc::make_mut(sheets);
                for files in [&mut sheets.background]
                    .into_iter()
                    .chain(&mut sheets.foreground)
                    .filter(|files| files.picture == path)
                {
                    files.sheet.image = BookSheet::decode(&bytes, files.kind)?.image;
                    let current = if files.kind == SheetKind::Background {
                        Some(&mut background)
                    } else {
                        foreground.as_mut()
                    };
                    current.into_iter().for_each(|sheet| sheet.image = files.sheet.image.clone());
                }
                self.level.set_tileset(sheet::tileset(&background, foreground.as_ref(), true)?);
            }
            Store::Tmx(document) => {
                for link in document.pictures.iter().filter(|link| link.path == path) {
                    let Some((sheet, _)) = self.level.tileset().sheet_of(link.tile) else {
                        continue;
                    };
                    let mut picture = image::decode(&bytes)?;
                    link.key.inspect(|&key| picture.key_out(key));
                    let layout =
                        sheet.atlas.as_ref().map_or(Layout::packed(picture.size()), |old| Layout {
                            columns: Some(old.grid().width),
                            ..old.layout()
                        });
                    Tileset::check_limits(layout.cell, layout.grid(picture.size()).area() as u64)?;
                    let atlas = Atlas::new(picture, layout);
                    for level in [&mut self.level, &mut self.as_read] {
                        level.tileset_mut().edit_atlas(link.tile, |old| *old = atlas.clone());
                    }
                }
            }
            Store::Unwritten(_) => {}
        }
        Ok(())
    }

    /// Each of a map's pictures that differs from what was read, in the format that it had.
    pub(super) fn edited_pictures(
        &self,
        document: &tmx::Document,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, Cause> {
        let mut files = Vec::new();
        for link in &document.pictures {
            let [old, new] = [&self.as_read, &self.level]
                .map(|level| level.tileset().atlas_of(link.tile).map(|(atlas, _)| atlas.image()));
            let Some((_, new)) =
                old.zip(new).filter(|&(old, new)| !std::ptr::eq(old, new) && old != new)
            else {
                continue;
            };
            let format = self
                .shelf
                .as_read(&link.path)
                .and_then(|bytes| ImageFormat::of_bytes(&bytes))
                .unwrap_or(ImageFormat::Png);
            let mut picture = new.clone();
            if let Some(key) = link.key {
                let is_key = |color: Color| {
                    color.is_transparent()
                        && (format != ImageFormat::Png || color.with_alpha(u8::MAX) == key)
                };
                picture.recolor(|color| if is_key(color) { key } else { color });
            }
            files.push((link.path.clone(), image::encode(&picture, format, &mut Vec::new())?));
        }
        Ok(files)
    }
}
