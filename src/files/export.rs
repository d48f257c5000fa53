//! Writing a level under another name, or in another format.

use std::path::{Path, PathBuf};

use super::companions::{self, own_name};
use super::disk::numbered_names;
use super::level_file::Store;
use super::writing::Outputs;
use super::{FileError, LevelFile, LevelFormat, find, is_same_file, read, read_image, resolve};
use crate::formats::homebrew::Cells;
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::sheet::{self, BookSheet};
use crate::formats::lev::{SheetKind, carry, fit};
use crate::formats::{Cause, att, tmx};
use crate::level::{Layer, Level, book};
use crate::raster::Image;

impl LevelFile {
    /// Writes the level to a `.tmx`, `.lev`, `.csv`, `.bin` or `.h` file, and returns what the user
    /// should know. Either every file is written or none is.
    ///
    /// Sheets that it needs go beside it under its own name, or the first one to `tiles`. They
    /// never replace a file that the level was read from.
    pub fn export(&self, path: &Path, tiles: Option<&Path>) -> Result<Vec<String>, FileError> {
        // Its companions are found in any letter case, so it must be too.
        let path = &resolve(path)?;
        let (mut outputs, mut notices) = (Outputs::new(path), Vec::new());
        if let Store::Tmx(document) = &self.store
            && LevelFormat::of_path(path) == Some(LevelFormat::Tmx)
        {
            let pictures = self.edited_pictures(document).map_err(FileError::at(path))?;
            let unsaved = self.shelf.to_write(
                [document.encode_tilesets(&self.as_read, &self.level), pictures].concat(),
            );
            let unsaved = unsaved.into_iter().filter(|(own, _)| *own != self.path);
            notices.extend(
                unsaved
                    .map(|(own, _)| format!("it uses {}, which is not saved yet", own.display())),
            );
        }
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let cells = || Cells::of(&self.level);
        let bytes = match extension.to_str() {
            Some("tmx") => self.to_tmx(path, tiles, &mut outputs).map_err(FileError::at(path)),
            Some("lev") => {
                let fitted = fit::fit(&self.level).map_err(FileError::at(&self.path))?;
                notices = [&fitted.excesses[..], &fitted.notices].concat();
                let added = self.add_sheets(&fitted, path, tiles, &mut outputs, &mut notices);
                added.map(|()| fitted.lev).map_err(FileError::at(path))
            }
            Some("csv") => {
                cells().and_then(|cells| cells.to_csv()).map_err(FileError::at(&self.path))
            }
            Some("bin") => {
                let cells = cells().map_err(FileError::at(&self.path))?;
                notices.push(cells.to_string());
                Ok(cells.to_binary())
            }
            Some("h") => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                cells().map(|cells| cells.to_c_header(&name)).map_err(FileError::at(&self.path))
            }
            _ => Err(FileError::new(
                path,
                "a level is written as .tmx, .lev, .csv, .bin or .h, and a picture as .png, .bmp or .pcx",
            )),
        }?;
        if let Some(link) = outputs.replaced().find(|&own| own.is_symlink() && Some(own) != tiles) {
            return Err(FileError::new(
                path,
                FileError::new(link, "it is a link, and what it leads to would be replaced"),
            ));
        }
        notices.extend(
            outputs.replaced().map(|companion| format!("replaced {}", companion.display())),
        );
        outputs.commit(&bytes)?;
        Ok(notices)
    }

    fn is_source(&self, path: &Path) -> bool {
        self.sources().chain([self.path()]).any(|source| is_same_file(source, path))
    }

    pub(super) fn to_tmx(
        &self,
        path: &Path,
        tiles: Option<&Path>,
        outputs: &mut Outputs,
    ) -> Result<Vec<u8>, Cause> {
        let from_lev;
        let level = match &self.store {
            Store::Tmx(_) if tiles.is_some() => {
                return Err("a map keeps its own tilesets, so there is no sheet to write".into());
            }
            Store::Tmx(document) => {
                return self.relinked(document, path)?.encode(&self.as_read, &self.level);
            }
            Store::Lev(sheets) => {
                let behind = self
                    .level
                    .layers()
                    .iter()
                    .take(1)
                    .filter_map(Layer::tiles)
                    .flat_map(|grid| grid.used());
                let needs_placeholders =
                    behind.last().and_then(|tile| tile.number()) >= Some(book::BACKGROUND_TILES);
                let (background, foreground) = sheets.as_in(self.level.tileset());
                from_lev = carry::for_tmx(
                    &self.level,
                    sheet::tileset(&background, foreground.as_ref(), needs_placeholders)?,
                )?;
                &from_lev
            }
            Store::Unwritten(_) => &self.level,
        };
        if let Some(sheet) = tiles.filter(|sheet| self.is_source(sheet)) {
            return Err(
                FileError::new(sheet, "the sheet would replace a file that was read").into()
            );
        }
        new_map(level, path, tiles, outputs)
    }

    /// This map's `document`, as it must be at `path`.
    pub(super) fn relinked(
        &self,
        document: &tmx::Document,
        path: &Path,
    ) -> Result<tmx::Document, Cause> {
        let (mut document, from, to) = (document.clone(), folder_of(&self.path)?, folder_of(path)?);
        if from != to {
            document.relink(&|link| link_to(&from.join(link.replace('\\', "/")), &to));
        }
        Ok(document)
    }

    pub(super) fn add_sheets(
        &self,
        fitted: &fit::Fitted,
        level: &Path,
        tiles: Option<&Path>,
        outputs: &mut Outputs,
        notices: &mut Vec<String>,
    ) -> Result<(), Cause> {
        let background = tiles.map_or_else(|| own_name(level, ".pcx"), Path::to_owned);
        let foreground = companions::foreground_name(level);
        let mut add = |sheet: &BookSheet, path: &Path, is_chosen: bool| -> Result<(), Cause> {
            let (picture, path) = (Image::from(sheet.image.clone()), &resolve(path)?);
            let pixels = |picture: &Image| {
                picture.as_indexed().map(|own| (own.indices().to_bitmap(), own.palette().opaque()))
            };
            let old = read_image(path).ok();
            let is_same = old.as_ref().is_some_and(|old| pixels(old) == pixels(&picture));
            if !is_same {
                // Only the sheet of a level of that name is ours to replace; all else is someone's work.
                let is_its_sheet = find(level)?.is_some()
                    && old.is_some_and(|old| SheetKind::of_size(old.size()).is_some());
                if self.is_source(path) || (path.exists() && !is_chosen && !is_its_sheet) {
                    return Err(FileError::new(
                        path,
                        "the level's sheet would replace this file; choose another name",
                    )
                    .into());
                }
                let format = ImageFormat::of_path(path).unwrap_or(ImageFormat::Pcx);
                outputs.add(path, image::encode(&picture, format, &mut Vec::new())?);
            }
            let (usual, bytes) = (own_name(path, ".att"), att::encode(&sheet.attributes));
            match find(&usual)? {
                // A level that knows no attributes has no reason to clear those of the same tiles.
                Some(_) if is_same && bytes.iter().all(|&byte| byte == 0) => {}
                old => outputs.add(&old.unwrap_or(usual), bytes),
            }
            Ok(())
        };
        add(&fitted.background, &background, tiles.is_some())?;
        if let Some(sheet) = &fitted.foreground {
            add(sheet, &foreground, false)?;
        } else if let Some(stale) = find(&foreground)? {
            notices.push(format!(
                "{} will be taken for its foreground sheet, though it has none",
                stale.display()
            ));
        }
        notices.extend(tiles.map(|sheet| {
            format!("unless that is where it looks, open it with --tiles {}", sheet.display())
        }));
        notices.extend(companions::other_listed_sheet(level, &background));
        Ok(())
    }
}

/// The bytes of `level` as a new map at `path`. Its pictures are added to `outputs`, under names
/// that are free or hold the same picture, since another map may use one that is there.
pub(super) fn new_map(
    level: &Level,
    path: &Path,
    mut first_sheet: Option<&Path>,
    outputs: &mut Outputs,
) -> Result<Vec<u8>, Cause> {
    let folder = folder_of(path)?;
    tmx::describe(level, &mut |name, picture| {
        let format = first_sheet.and_then(ImageFormat::of_path).unwrap_or(ImageFormat::Png);
        let bytes = image::encode(picture, format, &mut Vec::new())?;
        let name: String = name
            .chars()
            .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
            .take(40)
            .collect();
        let mut wanted = path.file_stem().unwrap_or_default().to_owned();
        wanted.push(format!("-{}.png", name.to_lowercase()));
        let is_usable = |path: &PathBuf| {
            !outputs.has(path)
                && (!path.exists() || read(path, bytes.len() as u64).is_ok_and(|old| old == bytes))
        };
        let chosen = first_sheet
            .take()
            .map(Path::to_owned)
            .or_else(|| numbered_names(&path.with_file_name(wanted)).find(is_usable));
        let chosen = chosen.ok_or("there is no free name for its sheet")?;
        let link =
            link_to(&folder_of(&chosen)?.join(chosen.file_name().unwrap_or_default()), &folder);
        outputs.add(&chosen, bytes);
        Ok(link)
    })
}

fn folder_of(file: &Path) -> std::io::Result<PathBuf> {
    file.with_file_name(".").canonicalize()
}

/// How a map in `folder` names the file at `target`. Both are absolute.
fn link_to(target: &Path, folder: &Path) -> String {
    let target = path_clean::clean(target);
    pathdiff::diff_paths(&target, folder)
        .unwrap_or(target)
        .to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}
