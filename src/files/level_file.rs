//! A level together with where and how it is stored.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::companions::Companions;
use super::{FileError, bundled, find, read, replace};
use crate::formats::lev::{self, Header, Lev};
use crate::formats::sheet::{self, Sheet};
use crate::formats::{att, pcx};
use crate::level::{Depth, Level, Tile, Tileset, book};

type Cause = Box<dyn Error + Send + Sync>;

/// A level that has a place on the disk, though it may not have been saved there yet.
#[derive(Clone, Debug)]
pub struct LevelFile {
    path: PathBuf,
    header: Header,
    level: Level,
    sheets: Sheets,
}

/// A level's art, and where it came from.
#[derive(Clone, Debug)]
struct Sheets {
    background: Sheet,
    /// `None` for the bundled sheet.
    background_path: Option<PathBuf>,
    foreground: Option<(PathBuf, Sheet)>,
    notices: Vec<String>,
}

/// What stands in where a level has no sheet.
#[derive(Clone, Copy)]
enum Fallback {
    Refuse,
    Bundled,
}

impl LevelFile {
    /// Opens a LEV, whose name may be in any letter case.
    ///
    /// Its sheet is `tiles`, else the one that a `GAME.DAT` beside it names, else its own name
    /// with `.pcx`, else `TILES.PCX`.
    pub fn open(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        let found = find(path)?.unwrap_or_else(|| path.to_owned());
        let bytes = read(&found, lev::MAX_BYTES)?;
        let open = || -> Result<Self, Cause> {
            let lev = Lev::decode(&bytes)?;
            Self::assemble(&found, lev, Sheets::find(&found, tiles, Fallback::Refuse)?)
        };
        open().map_err(FileError::at(path))
    }

    /// Starts a level of one page of tile 0. Its sheet is found as for [`open`](Self::open), or
    /// else is the bundled one. Nothing is written yet.
    pub fn create(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        let create = || -> Result<Self, Cause> {
            let sheets = Sheets::find(path, tiles, Fallback::Bundled)?;
            let mut level = Level::new(book::PAGE, sheets.tileset()?)?;
            level.add_layer(Depth::Behind, |_| Tile::new(0))?;
            Ok(Self { path: path.to_owned(), header: Header::Bits16, level, sheets })
        };
        create().map_err(FileError::at(path))
    }

    /// A copy of the bundled level, to be saved at `path`. Nothing is written yet.
    pub fn copy_of_bundled(path: &Path, tiles: Option<&Path>) -> Result<Self, FileError> {
        let copy = || -> Result<Self, Cause> {
            let sheets = match tiles {
                Some(_) => Sheets::find(path, tiles, Fallback::Refuse)?,
                None => Sheets::bundled(),
            };
            Self::assemble(path, Lev::decode(bundled::LEV)?, sheets)
        };
        copy().map_err(FileError::at(path))
    }

    fn assemble(path: &Path, lev: Lev<'_>, sheets: Sheets) -> Result<Self, Cause> {
        Ok(Self {
            path: path.to_owned(),
            header: lev.header(),
            level: lev.to_level(sheets.tileset()?)?,
            sheets,
        })
    }

    /// Replaces the file atomically, in the variant that it had.
    ///
    /// If the level would not find its sheet again, that and its attributes are first written
    /// beside it, under its own name. Existing ones are never replaced.
    pub fn save(&self) -> Result<(), FileError> {
        let bytes = lev::encode(&self.level, self.header).map_err(FileError::at(&self.path))?;
        self.save_companions().map_err(FileError::at(&self.path))?;
        replace(&self.path, |file| file.write_all(&bytes))
    }

    fn save_companions(&self) -> Result<(), FileError> {
        let Sheets { background, background_path, .. } = &self.sheets;
        // A list that has become unreadable must not stand between the user and their level.
        let Ok(companions) = Companions::of(&self.path) else {
            return Ok(());
        };
        let real = |path: Option<&PathBuf>| path.and_then(|path| path.canonicalize().ok());
        let is_found_again = companions.usual_sheet().map_or(true, |usual| {
            usual.is_some() && real(usual.as_ref()) == real(background_path.as_ref())
        });
        let (sheet_path, attributes_path) = (companions.own("pcx"), companions.own("att"));
        if is_found_again || find(&sheet_path)?.is_some() {
            return Ok(());
        }
        if find(&attributes_path)?.is_none() {
            replace(&attributes_path, |file| {
                file.write_all(&att::encode(background.attributes()))
            })?;
        }
        let sheet = pcx::encode(background.image()).map_err(FileError::at(&sheet_path))?;
        replace(&sheet_path, |file| file.write_all(&sheet))
    }

    /// Where it is saved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The header that it had when it was opened.
    pub fn header(&self) -> Header {
        self.header
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level, to edit.
    pub fn level_mut(&mut self) -> &mut Level {
        &mut self.level
    }

    /// The file that the background tiles came from, unless they are the bundled ones.
    pub fn sheet_path(&self) -> Option<&Path> {
        self.sheets.background_path.as_deref()
    }

    /// The file that the foreground tiles came from, if there are any.
    pub fn foreground_sheet_path(&self) -> Option<&Path> {
        self.sheets.foreground.as_ref().map(|(path, _)| path.as_path())
    }

    /// What was amiss, though the level opened.
    pub fn notices(&self) -> &[String] {
        &self.sheets.notices
    }
}

impl Sheets {
    fn find(level: &Path, tiles: Option<&Path>, fallback: Fallback) -> Result<Self, Cause> {
        let mut companions = Companions::of(level)?;
        let path = match tiles {
            Some(given) => find(given)?.or_else(|| Some(given.to_owned())),
            None => companions.usual_sheet()?,
        };
        let background = match (&path, fallback) {
            (Some(path), _) => companions.background(path)?,
            (None, Fallback::Bundled) => bundled::sheet(),
            (None, Fallback::Refuse) => return Err(companions.no_sheet().into()),
        };
        let foreground = companions.foreground()?;
        Ok(Self { background, background_path: path, foreground, notices: companions.notices })
    }

    fn bundled() -> Self {
        Self {
            background: bundled::sheet(),
            background_path: None,
            foreground: None,
            notices: Vec::new(),
        }
    }

    fn tileset(&self) -> Result<Tileset, Cause> {
        Ok(sheet::tileset(&self.background, self.foreground.as_ref().map(|(_, sheet)| sheet))?)
    }
}
