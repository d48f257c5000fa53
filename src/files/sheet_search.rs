//! Finding and reading the sheets and attributes that go with a LEV.

use std::path::{Path, PathBuf};

use super::error::FileError;
use super::game_list::{GAME_DAT, listed_entry, listed_path};
use super::lev_sheets::{LevSheets, SheetFiles};
use super::names::{attributes_name, background_name, foreground_name};
use super::source_files::SourceFiles;
use crate::formats::game_dat::Entry;
use crate::formats::lev::sheet::{BookSheet, SheetKind};
use crate::formats::{att, image};

/// The sheet that the 1994 ripper writes.
const RIPPED_SHEET: &str = "TILES.PCX";
/// Far more than any list of attributes needs.
const MAX_ATTRIBUTES_BYTES: u64 = 1 << 20;

/// A search beside one level. Errors name the companion at fault, and the caller adds the level.
pub(super) struct SheetSearch<'a> {
    level: &'a Path,
    /// What `GAME.DAT` says of the level.
    entry: Entry,
    sources: &'a mut SourceFiles,
    /// What the user should know of the search so far.
    pub(super) notices: Vec<String>,
}

impl<'a> SheetSearch<'a> {
    pub(super) fn new(level: &'a Path, sources: &'a mut SourceFiles) -> Result<Self, FileError> {
        let entry = listed_entry(sources.storage(), level)?;
        Ok(Self { level, entry, sources, notices: Vec::new() })
    }

    /// Reads the level's sheets. The background is `tiles`, or else the usual one.
    pub(super) fn read_sheets(&mut self, tiles: Option<&Path>) -> Result<LevSheets, FileError> {
        let usual = self.usual_background();
        let needs_copy = matches!(usual, Ok(None));
        let picture = match tiles {
            Some(given) => self.sources.storage().resolve(given)?,
            None => usual?.ok_or_else(|| self.no_background_error())?,
        };
        let background = self.read_sheet(picture, SheetKind::Background)?;
        let foreground = match self.find_foreground()? {
            Some(picture) => Some(self.read_sheet(picture, SheetKind::Foreground)?),
            None => None,
        };
        Ok(LevSheets { background, foreground, needs_copy })
    }

    /// The background sheet that the level opens with when none is given.
    pub(super) fn usual_background(&mut self) -> Result<Option<PathBuf>, FileError> {
        if let Some(name) = &self.entry.background {
            return Ok(Some(self.find_listed_sheet(name)?));
        }
        if let Some(own) = self.sources.find(&background_name(self.level))? {
            return Ok(Some(own));
        }
        self.sources.storage().find(self.level.with_file_name(RIPPED_SHEET))
    }

    fn no_background_error(&self) -> FileError {
        let wanted = background_name(self.level);
        let cause = format!(
            "there is no such tile sheet beside the level, nor a {RIPPED_SHEET}; give one with --tiles"
        );
        FileError::new(Path::new(wanted.file_name().unwrap_or_default()), cause)
    }

    fn find_foreground(&mut self) -> Result<Option<PathBuf>, FileError> {
        match &self.entry.foreground {
            Some(name) => Ok(Some(self.find_listed_sheet(name)?)),
            None => self.sources.find(&foreground_name(self.level)),
        }
    }

    fn find_listed_sheet(&self, name: &str) -> Result<PathBuf, FileError> {
        let path = listed_path(self.level, name);
        self.sources.storage().find(&path)?.ok_or_else(|| {
            FileError::new(&path, format!("{GAME_DAT} names this sheet, but it is missing"))
        })
    }

    fn read_sheet(&mut self, picture: PathBuf, kind: SheetKind) -> Result<SheetFiles, FileError> {
        let bytes = self.sources.read(&picture, image::MAX_BYTES)?;
        let mut sheet =
            BookSheet::decode(&bytes, &picture, kind).map_err(FileError::at(&picture))?;
        let attributes = self.read_attributes(&mut sheet, &picture, kind)?;
        Ok(SheetFiles { sheet, kind, picture, attributes })
    }

    /// Gives `sheet` the attributes that `GAME.DAT` lists. If it lists none, a background takes
    /// those of the level's name, and either kind takes those of its picture's name.
    ///
    /// A level can be seen and edited with no attributes. Returns where they are, or would be saved.
    fn read_attributes(
        &mut self,
        sheet: &mut BookSheet,
        picture: &Path,
        kind: SheetKind,
    ) -> Result<PathBuf, FileError> {
        let is_background = kind == SheetKind::Background;
        let listed = if is_background {
            &self.entry.background_attributes
        } else {
            &self.entry.foreground_attributes
        };
        let wanted = match listed {
            Some(name) => listed_path(self.level, name),
            None if is_background => attributes_name(self.level),
            None => attributes_name(picture),
        };
        let mut found = self.sources.find(&wanted)?;
        if found.is_none() && listed.is_none() {
            found = self.sources.find(&attributes_name(picture))?;
        }
        if let Some(path) = found {
            let bytes = self.sources.read(&path, MAX_ATTRIBUTES_BYTES)?;
            sheet.attributes = att::decode(&bytes, kind.tiles()).map_err(FileError::at(&path))?;
            return Ok(path);
        }
        self.sources.assume(&wanted, att::encode(&sheet.attributes));
        if let Some(name) = listed {
            self.notices.push(format!(
                "{GAME_DAT} names {name}, but it is missing, so those tiles are not solid"
            ));
        }
        Ok(wanted)
    }
}
