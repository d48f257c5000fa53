//! `LevelFile`: a level together with where and how it is stored.

use std::path::Path;

use super::error::FileError;
use super::level_format::LevelFormat;
use super::level_options::LevelOptions;
use super::open_level::OpenLevel;
use super::save::Save;
use super::source_files::SourceFiles;
use super::storage::Storage;
use super::{creating, export, loader};
use crate::formats::rip::{RipOptions, RipReport};
use crate::level::Level;

/// A level that has a place in a [`Storage`], though it may not have been saved there yet. Clones
/// share what neither changes, so they are cheap.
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
    pub(super) open: OpenLevel,
}

impl LevelFile {
    /// Opens a level on the disk.
    ///
    /// # Errors
    ///
    /// Fails as [`open_in`](Self::open_in) does.
    pub fn open(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        Self::open_in(&Storage::disk(), path, tiles)
    }

    /// Opens a level by its extension; one that we do not know is taken for a LEV. Names may be in
    /// any letter case. `tiles` is the sheet of a LEV or a PML, if not the one that is found.
    ///
    /// # Errors
    ///
    /// Fails if the level or a file that it needs is missing, damaged or past our limits. A Tiled or
    /// LDtk map opens without a missing picture, tileset or template, and a notice says so.
    pub fn open_in(
        storage: &Storage,
        path: impl AsRef<Path>,
        tiles: Option<&Path>,
    ) -> Result<Self, FileError> {
        Self::open_with(storage, path, &LevelOptions::with_tiles(tiles))
    }

    /// Opens a level as [`open_in`](Self::open_in) does, with more `options`.
    ///
    /// # Errors
    ///
    /// Fails as that does, or if the file has no such level as `options` name.
    pub fn open_with(
        storage: &Storage,
        path: impl AsRef<Path>,
        options: &LevelOptions,
    ) -> Result<Self, FileError> {
        Ok(Self { open: loader::load(SourceFiles::new(storage), path.as_ref(), options)? })
    }

    /// Rips `pictures` on the disk, joined left to right. Nothing is written yet.
    ///
    /// # Errors
    ///
    /// Fails if a picture cannot be read, or if the pictures make no level with these `options`.
    pub fn rip(
        pictures: &[impl AsRef<Path>],
        options: RipOptions,
    ) -> Result<(Self, RipReport), FileError> {
        let ripped = loader::rip(&Storage::disk(), pictures, options)?;
        Ok((Self { open: ripped.open }, ripped.report))
    }

    /// Starts a level on the disk. Nothing is written yet.
    ///
    /// # Errors
    ///
    /// Fails as [`create_in`](Self::create_in) does.
    pub fn create(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        Self::create_in(&Storage::disk(), path, tiles)
    }

    /// Starts a LEV or a TMX of one page of tile 0. A LEV's sheet is found as for
    /// [`open_in`](Self::open_in); otherwise it is `tiles` or the bundled one. Nothing is written yet.
    ///
    /// # Errors
    ///
    /// Fails if the name is taken or has another extension, if its folder is missing, or if the
    /// sheet cannot be read.
    pub fn create_in(
        storage: &Storage,
        path: impl AsRef<Path>,
        tiles: Option<&Path>,
    ) -> Result<Self, FileError> {
        let path = path.as_ref();
        let open = creating::create(storage, path, tiles).map_err(FileError::at(path))?;
        Ok(Self { open })
    }

    /// `level`, to be saved on the disk as [`new_tmx_in`](Self::new_tmx_in) describes.
    pub fn new_tmx(path: &Path, level: Level) -> Self {
        Self::new_tmx_in(&Storage::disk(), path, level)
    }

    /// `level`, to be saved as a TMX at `path` with its pictures beside it. Nothing is written yet.
    pub fn new_tmx_in(storage: &Storage, path: impl AsRef<Path>, level: Level) -> Self {
        Self { open: creating::new_tmx(storage, path.as_ref(), level) }
    }

    /// The storage that the level is read from and written to. All of its paths are relative to that.
    pub fn storage(&self) -> &Storage {
        self.open.storage()
    }

    /// Where the level is stored.
    pub fn path(&self) -> &Path {
        &self.open.path
    }

    /// How the level is stored.
    pub fn format(&self) -> LevelFormat {
        self.open.format()
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.open.level
    }

    /// The level, to edit. A TMX that was read saves changes to cells, objects, properties, the size, the
    /// background, terrains, tiles' pixels, attributes, shapes and frames, and layers' names, order, depth,
    /// visibility, opacity and parallax. After any other change a save fails;
    /// [`new_tmx`](Self::new_tmx) writes such a level afresh.
    pub fn level_mut(&mut self) -> &mut Level {
        &mut self.open.level
    }

    /// The level alone, for a game that will not save it. The bytes of its files are freed.
    pub fn into_level(self) -> Level {
        self.open.level
    }

    /// The other files that the level was read from, such as sheets and tilesets.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.open.companions()
    }

    /// The names of all the levels of an LDtk project. Any other file has none.
    pub fn level_names(&self) -> &[String] {
        &self.open.level_names
    }

    /// What the user should know, though the level opened.
    pub fn notices(&self) -> &[String] {
        &self.open.notices
    }

    /// Replaces the file atomically, in the format and the variant that it had, and likewise any
    /// sheet, tileset or attributes that have been edited or that it would not find again.
    ///
    /// A file whose edits have all been undone gets back the very bytes that were read.
    ///
    /// # Errors
    ///
    /// Fails as [`plan_save`](Self::plan_save) or [`commit`](Self::commit) does.
    pub fn save(&mut self) -> Result<(), FileError> {
        let save = self.plan_save()?;
        self.commit(&save)
    }

    /// Works out a [`save`](Self::save), and writes nothing.
    ///
    /// # Errors
    ///
    /// Fails if the level's format is only read, or cannot hold the edits.
    pub fn plan_save(&mut self) -> Result<Save, FileError> {
        creating::make_map_files(&mut self.open)?;
        Save::plan(&self.open)
    }

    /// Carries out a save. Every file is written beside its place before any is put there.
    ///
    /// # Errors
    ///
    /// Fails if a file cannot be written, and names that file.
    pub fn commit(&mut self, save: &Save) -> Result<(), FileError> {
        save.commit(&mut self.open)
    }

    /// Writes the level to a `.tmx`, `.tmj`, `.lev`, `.csv`, `.bin` or `.h` file in its own storage, and
    /// returns what the user should know. Either every file is written or none is.
    ///
    /// Sheets that it needs go beside it under its own name, or the first one to `tiles`. They
    /// never replace a file that the level was read from.
    ///
    /// # Errors
    ///
    /// Fails if the extension is another, if that format cannot hold the level, if a sheet would
    /// replace other work, or if a file cannot be written.
    pub fn export(&self, path: &Path, tiles: Option<&Path>) -> Result<Vec<String>, FileError> {
        export::export(&self.open, path, tiles)
    }
}
