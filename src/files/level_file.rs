//! A level together with where and how it is stored.

use std::path::{Path, PathBuf};

use super::companions::Sheets;
use super::disk::{Outputs, check_writable};
use super::{FileError, bundled, export, find, read, read_image};
use crate::formats::image::ImageFormat;
use crate::formats::lev::{self, Lev};
use crate::formats::pml::{self, Pml};
use crate::formats::rip::{self, RipOptions, RipReport};
use crate::formats::{Cause, tmx};
use crate::level::{Depth, Level, Tile, book};

/// How a level is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelFormat {
    /// That of the 1994 programs.
    Lev,
    /// Tiled's, which is also ours.
    Tmx,
    /// That of Purple Martians, which is only read.
    Pml,
    /// A picture, which is ripped as it is read.
    Picture,
}

impl LevelFormat {
    /// The format that the extension of `path` names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let named = [Self::Lev, Self::Tmx, Self::Pml]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.name()));
        named.or(ImageFormat::of_path(path).map(|_| Self::Picture))
    }

    /// Its usual name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lev => "LEV",
            Self::Tmx => "TMX",
            Self::Pml => "PML",
            Self::Picture => "picture",
        }
    }
}

/// A level that has a place on the disk, though it may not have been saved there yet.
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub(super) path: PathBuf,
    pub(super) level: Level,
    pub(super) store: Store,
    /// The other files that it was read from.
    pub(super) sources: Vec<PathBuf>,
    notices: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Store {
    Lev(Box<Sheets>),
    Tmx(tmx::Document),
    /// Read from a format that is not written, or else a TMX that is yet to be made.
    Unwritten(LevelFormat),
}

impl LevelFile {
    /// Opens a level by its extension; one that we do not know is taken for a LEV. Names may be in
    /// any letter case. `tiles` is the sheet of a LEV or a PML, if not the one that is found.
    pub fn open(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        let found = &find(path)?.unwrap_or_else(|| path.to_owned());
        match LevelFormat::of_path(path) {
            Some(LevelFormat::Picture) => return Self::of_picture(found),
            Some(LevelFormat::Tmx) => Self::of_tmx(found, &read(found, tmx::MAX_BYTES)?),
            Some(LevelFormat::Pml) => Self::of_pml(found, &read(found, pml::MAX_BYTES)?, tiles),
            _ => Self::of_lev(found, &read(found, lev::MAX_BYTES)?, tiles),
        }
        .map_err(FileError::at(path))
    }

    fn of_picture(path: &Path) -> Result<Self, FileError> {
        let (file, report) = Self::rip(&[path], RipOptions::default())?;
        Ok(Self { notices: [vec![format!("ripped {report}")], report.notices].concat(), ..file })
    }

    fn of_lev(path: &Path, bytes: &[u8], tiles: Option<&Path>) -> Result<Self, Cause> {
        let lev = Lev::decode(bytes).map_err(|error| match LevelFormat::of_path(path) {
            Some(_) => Cause::from(error),
            None => {
                "it is not a level; we open .lev, .tmx (not JSON), .pml, .png, .bmp and .pcx files"
                    .into()
            }
        })?;
        let sheets = Sheets::find(path, tiles, None)?;
        Ok(Self::with_sheets(path, lev.to_level(sheets.tileset(true)?)?, sheets))
    }

    fn with_sheets(path: &Path, level: Level, mut sheets: Sheets) -> Self {
        let (sources, notices) =
            (std::mem::take(&mut sheets.sources), std::mem::take(&mut sheets.notices));
        Self { path: path.to_owned(), level, store: Store::Lev(Box::new(sheets)), sources, notices }
    }

    fn of_tmx(path: &Path, bytes: &[u8]) -> Result<Self, Cause> {
        let (mut sources, mut notices) = (Vec::new(), Vec::new());
        let mut fetch = |relative: &Path| {
            let found = find(&path.with_file_name(relative)).map_err(FileError::into_cause)?;
            // A device or a pipe would never end.
            let found = found.filter(|found| found.is_file()).ok_or("there is no such file")?;
            let bytes = read(&found, tmx::MAX_BYTES).map_err(FileError::into_cause);
            sources.push(found);
            bytes
        };
        let (level, document) = tmx::read(bytes, &mut fetch, &mut notices)?;
        Ok(Self { path: path.to_owned(), level, store: Store::Tmx(document), sources, notices })
    }

    fn of_pml(path: &Path, bytes: &[u8], tiles: Option<&Path>) -> Result<Self, Cause> {
        let pml = Pml::decode(bytes)?;
        let usual = path.with_file_name(pml.usual_sheet());
        let sheet = match tiles {
            Some(given) => given.to_owned(),
            None => find(&usual)?.ok_or_else(|| {
                FileError::new(&usual, "there is no such tile sheet; give one with --tiles")
            })?,
        };
        let level =
            pml.to_level(pml::tileset(read_image(&sheet)?).map_err(FileError::at(&sheet))?)?;
        Ok(Self::unwritten(path, level, LevelFormat::Pml, vec![sheet]))
    }

    /// Rips `pictures`, joined left to right. Nothing is written yet.
    pub fn rip(
        pictures: &[impl AsRef<Path>],
        options: RipOptions,
    ) -> Result<(Self, RipReport), FileError> {
        let sources: Vec<PathBuf> = pictures.iter().map(|path| path.as_ref().to_owned()).collect();
        let images: Vec<_> =
            sources.iter().map(|path| read_image(path)).collect::<Result<_, _>>()?;
        let first = sources.first().cloned().unwrap_or_default();
        let (level, report) = rip::rip(&images, options).map_err(FileError::at(&first))?;
        Ok((Self::unwritten(&first, level, LevelFormat::Picture, sources), report))
    }

    /// Starts a LEV or a TMX of one page of tile 0. A LEV's sheet is found as for
    /// [`open`](Self::open); otherwise it is `tiles` or the bundled one. Nothing is written yet.
    pub fn create(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        let blank = |tileset| -> Result<Level, Cause> {
            let mut level = Level::new(book::PAGE, book::TILE, tileset)?;
            level.add_tiles("Background", Depth::Behind, |_| Tile::new(0))?;
            Ok(level)
        };
        let create = || match LevelFormat::of_path(path) {
            _ if !path.with_file_name(".").is_dir() => {
                Err("there is no such folder to start a level in".into())
            }
            Some(LevelFormat::Lev) => {
                let sheets = Sheets::find(path, tiles, Some(bundled::sheet))?;
                Ok(Self::with_sheets(path, blank(sheets.tileset(true)?.into())?, sheets))
            }
            Some(LevelFormat::Tmx) => {
                let tileset = tiles.map(export::tileset_of_picture).transpose()?;
                let tileset =
                    tileset.map_or_else(|| bundled::bundled_level().tileset().clone(), Into::into);
                Ok(Self::new_tmx(path, blank(tileset)?))
            }
            _ => {
                Err(Cause::from("there is no such file, and a new level must be a .lev or a .tmx"))
            }
        };
        create().map_err(FileError::at(path))
    }

    /// `level`, to be saved as a TMX at `path` with its pictures beside it. Nothing is written yet.
    pub fn new_tmx(path: &Path, level: Level) -> Self {
        Self::unwritten(path, level, LevelFormat::Tmx, Vec::new())
    }

    fn unwritten(path: &Path, level: Level, format: LevelFormat, sources: Vec<PathBuf>) -> Self {
        Self {
            path: path.to_owned(),
            level,
            store: Store::Unwritten(format),
            sources,
            notices: Vec::new(),
        }
    }

    /// Gets it ready for edits. A level in a format that is only read becomes a TMX beside it,
    /// under a name that is free. If saving would fail, that is added to its notices.
    pub fn prepare_to_edit(&mut self) -> Result<(), FileError> {
        if let Store::Unwritten(format @ (LevelFormat::Pml | LevelFormat::Picture)) =
            &mut self.store
        {
            *format = LevelFormat::Tmx;
            self.sources.push(self.path.clone());
            self.path = super::disk::unused_name(&self.path.with_extension("tmx"))?;
            self.notices.push(format!(
                "edits are saved as {}",
                self.path.file_name().unwrap_or_default().display()
            ));
        }
        if let Err(error) = check_writable(&self.path) {
            self.notices.push(format!("it cannot be saved: {error}"));
        }
        Ok(())
    }

    /// Replaces the file atomically, in the format and the variant that it had.
    ///
    /// Any sheet that it would not find again is written beside it. No other file is replaced.
    pub fn save(&mut self) -> Result<(), FileError> {
        let mut outputs = Outputs::new(&self.path);
        let mut prepare = || match &self.store {
            Store::Lev(sheets) => sheets
                .add_missing(&self.path, &mut outputs)
                .and_then(|()| Ok((lev::encode(&self.level)?, None))),
            Store::Tmx(document) => Ok((document.encode(&self.level)?, None)),
            Store::Unwritten(LevelFormat::Tmx) => {
                let document = export::new_map(&self.level, &self.path, None, &mut outputs)?;
                Ok((document.encode(&self.level)?, Some(document)))
            }
            Store::Unwritten(format) => {
                Err(Cause::from(format!("a level cannot be saved as a {}", format.name())))
            }
        };
        let (bytes, document) = prepare().map_err(FileError::at(&self.path))?;
        outputs.commit(&bytes)?;
        if let Some(document) = document {
            self.store = Store::Tmx(document);
        }
        Ok(())
    }

    /// Where it is stored.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How it is stored.
    pub fn format(&self) -> LevelFormat {
        match self.store {
            Store::Lev(_) => LevelFormat::Lev,
            Store::Tmx(_) => LevelFormat::Tmx,
            Store::Unwritten(format) => format,
        }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level, to edit.
    pub fn level_mut(&mut self) -> &mut Level {
        &mut self.level
    }

    /// The other files that it was read from, such as sheets and tilesets.
    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// What the user should know, though the level opened.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }
}
