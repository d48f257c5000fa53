//! A level together with where and how it is stored.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::companions::Sheets;
use super::shelf::Shelf;
use super::writing::{Outputs, check_writable};
use super::{FileError, bundled, export, find, read_image, resolve};
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::{self, Lev, sheet};
use crate::formats::pml::{self, Pml};
use crate::formats::rip::{self, RipOptions, RipReport};
use crate::formats::{Cause, tmx};
use crate::geom::Point;
use crate::level::{Depth, Level, Tile, Tileset, book};
use crate::raster::{Atlas, Image, Layout};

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

/// A level that has a place on the disk, though it may not have been saved there yet. Clones share
/// what neither changes, so they are cheap.
///
/// ```
/// use modex::files::LevelFile;
/// use modex::prelude::*;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("level.tmx");
/// LevelFile::create(&path, None)?.save()?;
/// let mut file = LevelFile::open(&path, None)?;
/// file.level_mut().set(0, Cell::new(3, 4), Tile::new(61));
/// file.save()?;
/// file.export(&path.with_extension("lev"), None)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub(super) path: PathBuf,
    pub(super) level: Level,
    /// The level as the store has it.
    pub(super) as_read: Level,
    pub(super) store: Store,
    pub(super) shelf: Shelf,
    /// The sheet that it was opened with, if that was given.
    pub(super) tiles: Option<PathBuf>,
    notices: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Store {
    Lev(Arc<Sheets>),
    Tmx(Arc<tmx::Document>),
    /// Read from a format that is not written, or else a TMX that is yet to be made.
    Unwritten(LevelFormat),
}

impl LevelFile {
    /// Opens a level by its extension; one that we do not know is taken for a LEV. Names may be in
    /// any letter case. `tiles` is the sheet of a LEV or a PML, if not the one that is found.
    pub fn open(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        Self::open_from(Shelf::default(), path, tiles)
    }

    pub(super) fn open_from(
        mut shelf: Shelf,
        path: &Path,
        tiles: Option<&Path>,
    ) -> Result<Self, FileError> {
        let (found, mut notices) = (&resolve(path)?, Vec::new());
        let (level, store) = match LevelFormat::of_path(path) {
            Some(LevelFormat::Picture) => {
                let (file, report) = Self::rip(&[found], RipOptions::default())?;
                return Ok(Self {
                    notices: [vec![format!("ripped {report}")], report.notices].concat(),
                    ..file
                });
            }
            Some(LevelFormat::Tmx) => {
                read_tmx(found, &shelf.read(found, tmx::MAX_BYTES)?, &mut shelf, &mut notices)
            }
            Some(LevelFormat::Pml) => {
                read_pml(found, &shelf.read(found, pml::MAX_BYTES)?, tiles, &mut shelf)
            }
            _ => read_lev(
                found,
                &shelf.read(found, lev::MAX_BYTES)?,
                tiles,
                &mut shelf,
                &mut notices,
            ),
        }
        .map_err(FileError::at(path))?;
        shelf.drop_stand_ins();
        Ok(Self {
            store,
            shelf,
            tiles: tiles.map(Path::to_owned),
            notices,
            ..Self::new_tmx(found, level)
        })
    }

    /// Rips `pictures`, joined left to right. Nothing is written yet.
    pub fn rip(
        pictures: &[impl AsRef<Path>],
        options: RipOptions,
    ) -> Result<(Self, RipReport), FileError> {
        let mut shelf = Shelf::default();
        let images: Vec<_> = pictures
            .iter()
            .map(|path| read_picture(path.as_ref(), &mut shelf))
            .collect::<Result<_, _>>()?;
        let first = pictures.first().map_or(Path::new(""), AsRef::as_ref);
        let (level, report) = rip::rip(&images, options).map_err(FileError::at(first))?;
        Ok((
            Self {
                store: Store::Unwritten(LevelFormat::Picture),
                shelf,
                ..Self::new_tmx(first, level)
            },
            report,
        ))
    }

    /// Starts a LEV or a TMX of one page of tile 0. A LEV's sheet is found as for
    /// [`open`](Self::open); otherwise it is `tiles` or the bundled one. Nothing is written yet.
    pub fn create(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        let blank = |tileset: Arc<Tileset>| -> Result<Level, Cause> {
            let mut level = Level::new(book::PAGE, book::TILE, tileset)?;
            level.add_tiles("Background", Depth::Behind, |_| Tile::new(0))?;
            // So that erasing leaves sky, and not a hole.
            let sky = level.tileset().art(Tile::new(0)).filter(|art| art.is_opaque());
            level.settings.background = sky.and_then(|art| art.colors().get(Point::ZERO));
            Ok(level)
        };
        let create = || match LevelFormat::of_path(path) {
            _ if !path.with_file_name(".").is_dir() => {
                Err("there is no such folder to start a level in".into())
            }
            _ if path.exists() => Err("there is a file of that name already".into()),
            Some(LevelFormat::Lev) => {
                let mut files = if tiles.is_some() { Vec::new() } else { Sheets::missing(path)? };
                files.push((path.to_owned(), lev::encode(&blank(Arc::default())?)?));
                Self::open_from(Shelf::with_stand_ins(files), path, tiles)
                    .map_err(FileError::into_cause)
            }
            Some(LevelFormat::Tmx) => {
                let tileset = tiles.map(tileset_of_picture).transpose()?;
                Ok(Self::new_tmx(
                    path,
                    blank(
                        tileset
                            .map_or_else(|| bundled::bundled_level().tileset().clone(), Into::into),
                    )?,
                ))
            }
            _ => {
                Err(Cause::from("there is no such file, and a new level must be a .lev or a .tmx"))
            }
        };
        create().map_err(FileError::at(path))
    }

    /// `level`, to be saved as a TMX at `path` with its pictures beside it. Nothing is written yet.
    pub fn new_tmx(path: &Path, level: Level) -> Self {
        Self {
            path: path.to_owned(),
            as_read: level.clone(),
            level,
            store: Store::Unwritten(LevelFormat::Tmx),
            shelf: Shelf::default(),
            tiles: None,
            notices: Vec::new(),
        }
    }

    /// Gets it ready for edits. A level in a format that is only read becomes a TMX beside it,
    /// under a name that is free. If saving would fail, that is added to its notices.
    #[doc(hidden)]
    pub fn prepare_to_edit(&mut self) -> Result<(), FileError> {
        if let Store::Unwritten(format @ (LevelFormat::Pml | LevelFormat::Picture)) =
            &mut self.store
        {
            *format = LevelFormat::Tmx;
            self.path = super::disk::unused_name(&self.path.with_extension("tmx"))?;
            self.notices.push(format!(
                "edits are saved as {}",
                self.path.file_name().unwrap_or_default().display()
            ));
        }
        self.make_map()?;
        if let Err(error) = check_writable(&self.path) {
            self.notices.push(format!("it cannot be saved: {error}"));
        }
        Ok(())
    }

    /// Makes the files of a TMX that has none, in memory, and reads the level back from them.
    pub(super) fn make_map(&mut self) -> Result<(), FileError> {
        if let Store::Unwritten(LevelFormat::Tmx) = self.store {
            let mut outputs = Outputs::new(&self.path);
            let map = export::new_map(&self.level, &self.path, None, &mut outputs)
                .map_err(FileError::at(&self.path))?;
            let made =
                Self::open_from(Shelf::with_stand_ins(outputs.into_files(map)), &self.path, None)?;
            *self = Self { notices: std::mem::take(&mut self.notices), ..made };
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

    /// The level, to edit. A TMX that was read saves changes to cells, objects, properties, the size,
    /// tiles' pixels and attributes, and layers' names, order, depth and visibility. After any other
    /// change a save fails; [`new_tmx`](Self::new_tmx) writes such a level afresh.
    pub fn level_mut(&mut self) -> &mut Level {
        &mut self.level
    }

    /// The other files that it was read from, such as sheets and tilesets.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.shelf.paths().filter(|&path| path != self.path)
    }

    /// What the user should know, though the level opened.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }
}

fn read_lev(
    path: &Path,
    bytes: &[u8],
    tiles: Option<&Path>,
    shelf: &mut Shelf,
    notices: &mut Vec<String>,
) -> Result<(Level, Store), Cause> {
    let lev = Lev::decode(bytes).map_err(|error| match LevelFormat::of_path(path) {
        Some(_) => Cause::from(error),
        None => "it is not a level; we open .lev, .tmx (not JSON), .pml, .png, .bmp and .pcx files"
            .into(),
    })?;
    let sheets = Sheets::find(path, tiles, shelf, notices)?;
    let tileset = sheet::tileset(
        &sheets.background.sheet,
        sheets.foreground.as_ref().map(|files| &files.sheet),
        true,
    )?;
    Ok((lev.to_level(tileset)?, Store::Lev(sheets.into())))
}

fn read_tmx(
    path: &Path,
    bytes: &[u8],
    shelf: &mut Shelf,
    notices: &mut Vec<String>,
) -> Result<(Level, Store), Cause> {
    let mut fetch = |relative: &Path| {
        let found = shelf.find(&path.with_file_name(relative)).map_err(FileError::into_cause)?;
        let found = found.filter(|found| !found.is_dir()).ok_or("there is no such file")?;
        Ok(shelf.read(&found, tmx::MAX_BYTES).map_err(FileError::into_cause)?.to_vec())
    };
    let (level, mut document) = tmx::read(bytes, &mut fetch, notices)?;
    document.locate_files(|relative| {
        let named = path.with_file_name(relative);
        find(&named).ok().flatten().unwrap_or(named)
    });
    Ok((level, Store::Tmx(document.into())))
}

fn read_pml(
    path: &Path,
    bytes: &[u8],
    tiles: Option<&Path>,
    shelf: &mut Shelf,
) -> Result<(Level, Store), Cause> {
    let pml = Pml::decode(bytes)?;
    let usual = path.with_file_name(pml.usual_sheet());
    let sheet = match tiles {
        Some(given) => given.to_owned(),
        None => find(&usual)?.ok_or_else(|| {
            FileError::new(&usual, "there is no such tile sheet; give one with --tiles")
        })?,
    };
    let level =
        pml.to_level(pml::tileset(read_picture(&sheet, shelf)?).map_err(FileError::at(&sheet))?)?;
    Ok((level, Store::Unwritten(LevelFormat::Pml)))
}

fn read_picture(path: &Path, shelf: &mut Shelf) -> Result<Image, FileError> {
    image::decode(&shelf.read(&resolve(path)?, image::MAX_BYTES)?).map_err(FileError::at(path))
}

/// A picture as a sheet of the book's tile size.
fn tileset_of_picture(path: &Path) -> Result<Tileset, Cause> {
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
