//! `EditableLevel`: a level file that is open in an editor.

use std::path::{Path, PathBuf};

use super::error::FileError;
use super::level_file::LevelFile;
use super::new_sheet::NewSheet;
use super::open_level::{OpenLevel, Origin};
use super::paintable::{self, Unpaintable};
use super::save::Save;
use super::{amending, creating, recovery, reloading, renaming};
use crate::level::{Level, Tile};

/// A level file that is open for editing. It is always a LEV or a TMX, so it has a format to be saved
/// in. It can take another name, keep its unsaved edits in a recovery file, and read its sheets
/// again when a paint program has written them.
///
/// Clones are cheap, so one can go to another thread to write the recovery file.
///
/// ```
/// use std::path::Path;
/// use modex::files::{EditableLevel, LevelFile, Storage};
/// use modex::prelude::*;
///
/// let storage = Storage::memory();
/// let blank = EditableLevel::new(LevelFile::create_in(&storage, "cave.tmx", None)?)?;
/// let mut edited = blank.clone();
/// edited.level_mut().set(0, Cell::new(3, 4), Tile::new(61));
/// edited.write_recovery(Path::new("cave.tmx.recovery"))?;
///
/// // After a crash the edits come back, and here they are saved under another name.
/// let recovered = blank.recovered(Path::new("cave.tmx.recovery"))?;
/// let mut renamed = recovered.renamed(Path::new("grotto.tmx"))?;
/// let save = renamed.plan_save()?;
/// assert!(save.overwritten().is_empty());
/// renamed.commit(&save)?;
///
/// let saved = LevelFile::open_in(&storage, "grotto.tmx", None)?;
/// assert_eq!(saved.level().layers(), edited.level().layers());
/// # Ok::<(), modex::files::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct EditableLevel {
    file: LevelFile,
}

impl EditableLevel {
    /// Opens `file` for editing, and writes nothing. A level in a format that is only read becomes
    /// a TMX beside it, under a name that is free. That is added to the file's
    /// [`notices`](LevelFile::notices), and so is any reason why saving would fail.
    ///
    /// # Errors
    ///
    /// Fails if the level must become a TMX, and there is no free name or a TMX cannot hold it.
    pub fn new(mut file: LevelFile) -> Result<Self, FileError> {
        prepare(&mut file.open)?;
        Ok(Self { file })
    }

    /// The file, which knows the path, the format and the notices, and can export copies.
    pub fn file(&self) -> &LevelFile {
        &self.file
    }

    /// The level.
    pub fn level(&self) -> &Level {
        self.file.level()
    }

    /// The level, to edit. [`LevelFile::level_mut`] says which changes a save keeps.
    pub fn level_mut(&mut self) -> &mut Level {
        self.file.level_mut()
    }

    /// Works out a save, and writes nothing. Ask the user before [`commit`](Self::commit) if it
    /// lists any file as [`overwritten`](Save::overwritten) or [`outside`](Save::outside).
    ///
    /// # Errors
    ///
    /// Fails if the level's format cannot hold the edits.
    pub fn plan_save(&self) -> Result<Save, FileError> {
        Save::plan(&self.file.open)
    }

    /// Carries out a save.
    ///
    /// # Errors
    ///
    /// Fails as [`LevelFile::commit`] does.
    pub fn commit(&mut self, save: &Save) -> Result<(), FileError> {
        self.file.commit(save)
    }

    /// The same level, to be saved at `path` from then on, in its own format or as a TMX. Nothing is
    /// written yet. A map still uses the tilesets that it did; a LEV takes copies of its sheets.
    ///
    /// # Errors
    ///
    /// Fails if `path` names another format, or if the level's files cannot be made for that place.
    pub fn renamed(&self, path: &Path) -> Result<Self, FileError> {
        Ok(Self::of_prepared(renaming::renamed(&self.file.open, path)?))
    }

    /// Writes all that a save would into the one file at `path`, atomically. If a link has that
    /// name, the link itself is replaced.
    ///
    /// # Errors
    ///
    /// Fails as [`plan_save`](Self::plan_save) does, or if the file cannot be written.
    pub fn write_recovery(&self, path: &Path) -> Result<(), FileError> {
        recovery::write(&self.file.open, path)
    }

    /// This level as it was when the recovery file at `path` was written. Nothing is written until
    /// the level is saved, and then only files that it uses.
    ///
    /// # Errors
    ///
    /// Fails if the recovery file is missing, damaged or from a later version, or if the level in
    /// it does not open.
    pub fn recovered(&self, path: &Path) -> Result<Self, FileError> {
        self.recovered_with(path, |_| false)
    }

    /// Like [`recovered`](Self::recovered), with the [attachments](Self::attach) whose paths `may_attach`
    /// allows. A recovery file can name any path, so allow only your own files.
    ///
    /// # Errors
    ///
    /// Fails as [`recovered`](Self::recovered) does.
    pub fn recovered_with(
        &self,
        path: &Path,
        may_attach: impl Fn(&Path) -> bool,
    ) -> Result<Self, FileError> {
        Ok(Self::of_prepared(recovery::read(&self.file.open, path, &may_attach)?))
    }

    /// Has `bytes` saved at `path` together with the level, and kept in its recovery file. That is for
    /// the other files of a game, which its editor changes.
    pub fn attach(&mut self, path: &Path, bytes: Vec<u8>) {
        self.file.open.attach(path, bytes.into());
    }

    /// Like [`attach`](Self::attach), for an edit that was made when the file held `old`, as an undo was. If
    /// it holds something else by now, a save lists it as [overwritten](Save::overwritten).
    pub fn attach_over(&mut self, path: &Path, bytes: Vec<u8>, old: &[u8]) {
        self.file.open.attach_over(path, bytes.into(), old);
    }

    /// Takes back what was [attached](Self::attach) for `path`. What a save has written there stays.
    pub fn detach(&mut self, path: &Path) {
        self.file.open.attachments.retain(|file| file.path != path);
    }

    /// Each [attachment](Self::attach) that has not been saved: its path and its bytes.
    pub fn unsaved_attachments(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        let open = &self.file.open;
        open.attachments
            .iter()
            .filter_map(|file| Some((file.path.as_path(), open.unsaved_attachment(&file.path)?)))
    }

    /// The same map with one more sheet, whose file it names. Nothing is written. A map with no tiles in
    /// it whose cells are of another size takes that of the sheet's tiles, and gives up its other sheets.
    ///
    /// # Errors
    ///
    /// Fails if the level is a LEV, or if the sheet cannot be read or has no whole tile.
    pub fn with_sheet(&self, sheet: &NewSheet) -> Result<Self, FileError> {
        let amended = amending::with_sheet(&self.file.open, sheet);
        Ok(Self::of_prepared(amended.map_err(FileError::at(self.file.path()))?))
    }

    /// The same map with the picture at `path` behind its tiles, as a layer that repeats across and
    /// scrolls at half speed. Nothing is written.
    ///
    /// # Errors
    ///
    /// Fails if the level is a LEV, or if the picture cannot be read.
    pub fn with_backdrop(&self, path: &Path) -> Result<Self, FileError> {
        let amended = amending::with_backdrop(&self.file.open, path);
        Ok(Self::of_prepared(amended.map_err(FileError::at(self.file.path()))?))
    }

    /// Becomes `other`, an earlier or later state of the same work, and returns what it was. That
    /// lets a recovery or a change of format be undone.
    ///
    /// Unlike a plain swap, it still knows its own saves from another program's and, in the same
    /// format, keeps its name.
    pub fn exchange(&mut self, other: Self) -> Self {
        Self::of_prepared(renaming::exchange(&mut self.file.open, other.file.open))
    }

    /// Checks that a save would keep a change to the pixels of `tile`.
    ///
    /// # Errors
    ///
    /// Gives the reason why it would not.
    pub fn check_paintable(&self, tile: Tile) -> Result<(), Unpaintable> {
        paintable::check(&self.file.open, tile)
    }

    /// Gives a LEV a foreground sheet, blank unless it was read with one, or takes that away. A save
    /// writes a new sheet beside the level. A TMX is left as it is.
    pub fn set_foreground_sheet(&mut self, is_there: bool) {
        self.file.open.set_foreground_sheet(is_there);
    }

    /// Whether another program has written a picture of the level's tiles.
    pub fn has_stale_sheets(&self) -> bool {
        reloading::has_stale_sheets(&self.file.open)
    }

    /// Reads the stale pictures again, and returns the path or the error of each. Tiles keep their
    /// numbers, even if a picture has gained columns. A picture with unsaved edits is left as it is.
    pub fn reload_sheets(&mut self) -> Vec<Result<PathBuf, FileError>> {
        reloading::reload_stale_sheets(&mut self.file.open)
    }

    fn of_prepared(open: OpenLevel) -> Self {
        Self { file: LevelFile { open } }
    }
}

/// Makes `open` a LEV or a TMX whose files are known, and notes whether it could be saved.
fn prepare(open: &mut OpenLevel) -> Result<(), FileError> {
    if let Origin::Imported(_) = open.origin {
        open.path = open.storage().unused_name(open.path.with_extension("tmx"))?;
        open.origin = Origin::NewTmx;
        let name = open.path.file_name().unwrap_or_default().display();
        open.notices.push(format!("edits are saved as {name}"));
    }
    creating::make_map_files(open)?;
    if let Err(error) = open.storage().check_writable(&open.path) {
        open.notices.push(format!("it cannot be saved: {error}"));
    }
    Ok(())
}
