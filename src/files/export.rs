//! Writing a level under another name, or in another format.

use std::path::{Path, PathBuf};

use super::companions::{self, own_name};
use super::disk::{Outputs, numbered_names};
use super::level_file::Store;
use super::{FileError, LevelFile, find, is_same_file, read, read_image};
use crate::formats::homebrew::Cells;
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::sheet::BookSheet;
use crate::formats::lev::{carry, fit};
use crate::formats::{Cause, att, tmx};
use crate::geom::Point;
use crate::level::{Layer, Level, Tileset, book};
use crate::raster::{Atlas, Image, Layout};

impl LevelFile {
    /// Writes the level to a `.tmx`, `.lev`, `.csv`, `.bin` or `.h` file, and returns what the user
    /// should know. Either every file is written or none is.
    ///
    /// Sheets that it needs go beside it under its own name, or the first one to `tiles`. They
    /// never replace a file that the level was read from.
    pub fn export(&self, path: &Path, tiles: Option<&Path>) -> Result<Vec<String>, FileError> {
        let (mut outputs, mut notices) = (Outputs::new(path), Vec::new());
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
            _ => Err(FileError::new(path, "a level is written as .tmx, .lev, .csv, .bin or .h")),
        }?;
        outputs.commit(&bytes)?;
        Ok(notices)
    }

    fn is_source(&self, path: &Path) -> bool {
        self.sources.iter().chain([&self.path]).any(|source| is_same_file(source, path))
    }

    fn to_tmx(
        &self,
        path: &Path,
        tiles: Option<&Path>,
        outputs: &mut Outputs,
    ) -> Result<Vec<u8>, Cause> {
        let from_lev;
        let level = match &self.store {
            Store::Tmx(document) => {
                let (mut document, from, to) =
                    (document.clone(), folder_of(&self.path)?, folder_of(path)?);
                if from != to {
                    document.relink(&|link| link_to(&from.join(link.replace('\\', "/")), &to));
                }
                return document.encode(&self.level);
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
                from_lev = carry::for_tmx(&self.level, sheets.tileset(needs_placeholders)?)?;
                &from_lev
            }
            Store::Unwritten(_) => &self.level,
        };
        if let Some(sheet) = tiles.filter(|sheet| self.is_source(sheet)) {
            return Err(
                FileError::new(sheet, "the sheet would replace a file that was read").into()
            );
        }
        // A map that is replaced takes its pictures with it.
        let may_replace = |picture: &Path| path.exists() && !self.is_source(picture);
        new_map(level, path, tiles, &may_replace, outputs)?.encode(level)
    }

    fn add_sheets(
        &self,
        fitted: &fit::Fitted,
        level: &Path,
        tiles: Option<&Path>,
        outputs: &mut Outputs,
        notices: &mut Vec<String>,
    ) -> Result<(), Cause> {
        let background = tiles.map_or_else(|| own_name(level, ".pcx"), Path::to_owned);
        let foreground = own_name(level, &format!("{}.pcx", companions::FOREGROUND_MARK));
        let mut add = |sheet: &BookSheet, path: &Path, is_chosen: bool| -> Result<(), Cause> {
            let (picture, path) =
                (Image::from(sheet.image.clone()), &find(path)?.unwrap_or_else(|| path.to_owned()));
            let pixels = |picture: &Image| {
                picture
                    .as_indexed()
                    .map(|own| (own.indices().map(|index| index), own.palette().opaque()))
            };
            if !read_image(path).is_ok_and(|old| pixels(&old) == pixels(&picture)) {
                // With no level of that name, a picture there is not its sheet but someone's own work.
                if self.is_source(path) || (path.exists() && !is_chosen && find(level)?.is_none()) {
                    return Err(FileError::new(
                        path,
                        "the level's sheet would replace this file; choose another name",
                    )
                    .into());
                }
                let format = ImageFormat::of_path(path).unwrap_or(ImageFormat::Pcx);
                outputs.add(path, image::encode(&picture, format, &mut Vec::new())?);
            }
            let attributes = own_name(path, ".att");
            outputs.add(&find(&attributes)?.unwrap_or(attributes), att::encode(&sheet.attributes));
            Ok(())
        };
        add(&fitted.background, &background, tiles.is_some())?;
        if let Some(sheet) = &fitted.foreground {
            add(sheet, &foreground, false)?;
        }
        notices.extend(companions::other_listed_sheet(level, &background));
        Ok(())
    }
}

/// The XML for `level` as a new map at `path`. Its pictures are added to `outputs`, under names
/// that are free, or hold the same picture, or that `may_replace` allows.
pub(super) fn new_map(
    level: &Level,
    path: &Path,
    mut first_sheet: Option<&Path>,
    may_replace: &dyn Fn(&Path) -> bool,
    outputs: &mut Outputs,
) -> Result<tmx::Document, Cause> {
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
                && (!path.exists()
                    || may_replace(path)
                    || read(path, bytes.len() as u64).is_ok_and(|old| old == bytes))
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

/// A picture as a sheet of the book's tile size.
pub(super) fn tileset_of_picture(path: &Path) -> Result<Tileset, Cause> {
    let mut tileset = Tileset::new();
    let atlas = Atlas::new(read_image(path)?, Layout::packed(book::TILE.cast()));
    if atlas.get(0).is_none() {
        return Err(
            FileError::new(path, format!("it is smaller than a tile of {}", book::TILE)).into()
        );
    }
    tileset.add_atlas("tiles", 0, atlas, Point::ZERO)?;
    Ok(tileset)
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
