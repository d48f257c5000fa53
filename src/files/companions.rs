//! Finding and reading the sheets and attributes that go with a LEV.

use std::path::{Path, PathBuf};

use super::{FileError, find, open, read};
use crate::formats::att;
use crate::formats::game_dat::{Entry, GameDat};
use crate::formats::sheet::{Sheet, SheetKind};

const GAME_DAT: &str = "GAME.DAT";
const RIPPED_SHEET: &str = "TILES.PCX";
/// Far more than any list of levels or of attributes needs.
const MAX_LIST_BYTES: u64 = 1 << 20;

/// Reads a `GAME.DAT`.
pub fn read_game_dat(path: &Path) -> Result<GameDat, FileError> {
    Ok(GameDat::decode(&read(path, MAX_LIST_BYTES)?))
}

/// Looks beside one level. Its errors name the companion; the caller adds the level.
pub(super) struct Companions<'a> {
    level: &'a Path,
    /// The level's entry in `GAME.DAT`, or an empty one.
    entry: Entry,
    /// What the user should know, though it does not stop the level from opening.
    pub(super) notices: Vec<String>,
}

impl<'a> Companions<'a> {
    pub(super) fn of(level: &'a Path) -> Result<Self, FileError> {
        let mut entry = None;
        if let Some(list) = find(&level.with_file_name(GAME_DAT))? {
            let name = level.file_name().unwrap_or_default().to_string_lossy();
            entry = read_game_dat(&list)?.entry(&name).map_err(FileError::at(&list))?;
        }
        Ok(Self { level, entry: entry.unwrap_or_default(), notices: Vec::new() })
    }

    /// The background sheet that the level opens with when none is given.
    pub(super) fn usual_sheet(&self) -> Result<Option<PathBuf>, FileError> {
        if let Some(name) = &self.entry.background {
            return self.require(name).map(Some);
        }
        match find(&self.own("pcx"))? {
            None => find(&self.level.with_file_name(RIPPED_SHEET)),
            own => Ok(own),
        }
    }

    /// Why [`usual_sheet`](Self::usual_sheet) found none.
    pub(super) fn no_sheet(&self) -> String {
        let own = self.own("pcx");
        let own = own.file_name().unwrap_or_default().display();
        format!(
            "{own}: there is no such tile sheet beside the level, nor a {RIPPED_SHEET}; give one with --tiles"
        )
    }

    /// The level's own name with `extension`, in the letter case of the one that it has.
    pub(super) fn own(&self, extension: &str) -> PathBuf {
        let is_upper = self.level.extension().is_some_and(|own| own.to_ascii_lowercase() != own);
        self.level.with_extension(if is_upper {
            extension.to_ascii_uppercase()
        } else {
            extension.to_owned()
        })
    }

    pub(super) fn background(&mut self, sheet: &Path) -> Result<Sheet, FileError> {
        let attributes = match self.entry.background_attributes.clone() {
            Some(name) => self.expect(&name)?,
            None => find(&self.own("att"))?.or(find(&sheet.with_extension("att"))?),
        };
        read_sheet(sheet, attributes, SheetKind::Background)
    }

    pub(super) fn foreground(&mut self) -> Result<Option<(PathBuf, Sheet)>, FileError> {
        let Some(name) = &self.entry.foreground else {
            return Ok(None);
        };
        let path = self.require(name)?;
        let attributes =
            self.entry.foreground_attributes.clone().map(|name| self.expect(&name)).transpose()?;
        let sheet = read_sheet(&path, attributes.flatten(), SheetKind::Foreground)?;
        Ok(Some((path, sheet)))
    }

    /// A sheet that `GAME.DAT` names.
    fn require(&self, name: &str) -> Result<PathBuf, FileError> {
        let path = self.listed(name);
        find(&path)?.ok_or_else(|| {
            FileError::new(&path, format!("{GAME_DAT} names this sheet, but it is missing"))
        })
    }

    /// Attributes that `GAME.DAT` names. The level can be seen and edited without them.
    fn expect(&mut self, name: &str) -> Result<Option<PathBuf>, FileError> {
        let found = find(&self.listed(name))?;
        if found.is_none() {
            self.notices.push(format!(
                "{GAME_DAT} names {name}, but it is missing, so those tiles are not solid"
            ));
        }
        Ok(found)
    }

    fn listed(&self, name: &str) -> PathBuf {
        self.level.with_file_name(name.replace('\\', "/"))
    }
}

fn read_sheet(
    path: &Path,
    attributes: Option<PathBuf>,
    kind: SheetKind,
) -> Result<Sheet, FileError> {
    let mut sheet = Sheet::decode(open(path)?, kind).map_err(FileError::at(path))?;
    if let Some(path) = attributes {
        let bytes = read(&path, MAX_LIST_BYTES)?;
        sheet.set_attributes(&att::decode(&bytes, kind.tiles()).map_err(FileError::at(&path))?);
    }
    Ok(sheet)
}
