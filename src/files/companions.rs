//! Finding and reading the sheets and attributes that go with a LEV.

use std::path::{Path, PathBuf};

use super::disk::Outputs;
use super::{FileError, find, is_same_file, read};
use crate::formats::game_dat::{Entry, GameDat};
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::sheet::{self, BookSheet, SheetKind};
use crate::formats::{Cause, att};
use crate::level::Tileset;

const GAME_DAT: &str = "GAME.DAT";
const RIPPED_SHEET: &str = "TILES.PCX";
/// With no `GAME.DAT` to name it, a foreground sheet is the level's name and then this.
pub(super) const FOREGROUND_MARK: &str = "_f";
/// Far more than any list of levels or of attributes needs.
const MAX_LIST_BYTES: u64 = 1 << 20;

/// Reads a `GAME.DAT`.
pub fn read_game_dat(path: &Path) -> Result<GameDat, FileError> {
    Ok(GameDat::decode(&read(path, MAX_LIST_BYTES)?))
}

/// A LEV's art. Its errors name the companion; the caller adds the level.
#[derive(Clone, Debug)]
pub(super) struct Sheets {
    background: BookSheet,
    foreground: Option<BookSheet>,
    /// The files that they were read from.
    pub(super) sources: Vec<PathBuf>,
    /// What the user should know, though it does not stop the level from opening.
    pub(super) notices: Vec<String>,
}

impl Sheets {
    /// The background is `tiles`, else the usual sheet, else what `fallback` makes.
    pub(super) fn find(
        level: &Path,
        tiles: Option<&Path>,
        fallback: Option<fn() -> BookSheet>,
    ) -> Result<Self, Cause> {
        let mut search = Search::beside(level)?;
        let path = match tiles {
            Some(given) => find(given)?.or_else(|| Some(given.to_owned())),
            None => search.usual_sheet()?,
        };
        let background = match (&path, fallback) {
            (Some(path), _) => {
                let listed = search.entry.background_attributes.clone();
                search.read(path, listed, own_name(level, ".att"), SheetKind::Background)?
            }
            (None, Some(fallback)) => fallback(),
            (None, None) => {
                let cause = format!(
                    "there is no such tile sheet beside the level, nor a {RIPPED_SHEET}; give one with --tiles"
                );
                return Err(FileError::new(
                    Path::new(own_name(level, ".pcx").file_name().unwrap_or_default()),
                    cause,
                )
                .into());
            }
        };
        let path = match &search.entry.foreground {
            Some(name) => Some(search.require(name)?),
            None => find(&own_name(level, &format!("{FOREGROUND_MARK}.pcx")))?
                .filter(|_| search.entry == Entry::default()),
        };
        let listed = search.entry.foreground_attributes.clone();
        let foreground = path
            .map(|path| search.read(&path, listed, own_name(&path, ".att"), SheetKind::Foreground));
        Ok(Self {
            background,
            foreground: foreground.transpose()?,
            sources: search.sources,
            notices: search.notices,
        })
    }

    pub(super) fn tileset(&self, with_placeholders: bool) -> Result<Tileset, Cause> {
        sheet::tileset(&self.background, self.foreground.as_ref(), with_placeholders)
    }

    /// Adds the sheet and its attributes under the level's own name, if it would find no sheet.
    pub(super) fn add_missing(&self, level: &Path, outputs: &mut Outputs) -> Result<(), Cause> {
        // A list that has become unreadable must not stand between the user and their level.
        if let Ok(None) = Search::beside(level).and_then(|search| search.usual_sheet()) {
            let picture = image::encode(
                &self.background.image.clone().into(),
                ImageFormat::Pcx,
                &mut Vec::new(),
            )?;
            outputs.add(&own_name(level, ".pcx"), picture);
            if find(&own_name(level, ".att"))?.is_none() {
                outputs.add(&own_name(level, ".att"), att::encode(&self.background.attributes));
            }
        }
        Ok(())
    }
}

/// A notice, if `GAME.DAT` would have `level` open with another sheet than `sheet`.
pub(super) fn other_listed_sheet(level: &Path, sheet: &Path) -> Option<String> {
    let search = Search::beside(level).ok()?;
    let name = search.entry.background.as_ref()?;
    let is_same = search.listed(name).as_os_str().eq_ignore_ascii_case(sheet)
        || is_same_file(&search.listed(name), sheet);
    (!is_same).then(|| {
        format!("{GAME_DAT} names {name} as this level's sheet; change that to use the new one")
    })
}

/// The name of `file` with `ending` for its extension, in the letter case of the one that it has.
pub(super) fn own_name(file: &Path, ending: &str) -> PathBuf {
    let is_upper = file.extension().is_some_and(|own| own.to_ascii_lowercase() != own);
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(if is_upper { ending.to_ascii_uppercase() } else { ending.to_owned() });
    file.with_file_name(name)
}

/// Looks beside one level.
struct Search<'a> {
    level: &'a Path,
    /// The level's entry in `GAME.DAT`, or an empty one.
    entry: Entry,
    sources: Vec<PathBuf>,
    notices: Vec<String>,
}

impl<'a> Search<'a> {
    fn beside(level: &'a Path) -> Result<Self, FileError> {
        let mut entry = None;
        if let Some(list) = find(&level.with_file_name(GAME_DAT))? {
            let name = level.file_name().unwrap_or_default().to_string_lossy();
            entry = read_game_dat(&list)?.entry(&name).map_err(FileError::at(&list))?;
        }
        Ok(Self {
            level,
            entry: entry.unwrap_or_default(),
            sources: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// The background sheet that the level opens with when none is given.
    fn usual_sheet(&self) -> Result<Option<PathBuf>, FileError> {
        if let Some(name) = &self.entry.background {
            return self.require(name).map(Some);
        }
        match find(&own_name(self.level, ".pcx"))? {
            None => find(&self.level.with_file_name(RIPPED_SHEET)),
            own => Ok(own),
        }
    }

    /// Reads a sheet with the attributes that `GAME.DAT` has `listed`, else those at `usual`, else
    /// those of its own name. A level can be seen and edited with none.
    fn read(
        &mut self,
        path: &Path,
        listed: Option<String>,
        usual: PathBuf,
        kind: SheetKind,
    ) -> Result<BookSheet, FileError> {
        let mut sheet =
            BookSheet::decode(&read(path, image::MAX_BYTES)?, kind).map_err(FileError::at(path))?;
        self.sources.push(path.to_owned());
        let attributes = match &listed {
            Some(name) => find(&self.listed(name))?,
            None => find(&usual)?.or(find(&own_name(path, ".att"))?),
        };
        if let Some(path) = attributes {
            sheet.attributes = att::decode(&read(&path, MAX_LIST_BYTES)?, kind.tiles())
                .map_err(FileError::at(&path))?;
            self.sources.push(path);
        } else if let Some(name) = listed {
            self.notices.push(format!(
                "{GAME_DAT} names {name}, but it is missing, so those tiles are not solid"
            ));
        }
        Ok(sheet)
    }

    /// A sheet that `GAME.DAT` names.
    fn require(&self, name: &str) -> Result<PathBuf, FileError> {
        let path = self.listed(name);
        find(&path)?.ok_or_else(|| {
            FileError::new(&path, format!("{GAME_DAT} names this sheet, but it is missing"))
        })
    }

    fn listed(&self, name: &str) -> PathBuf {
        self.level.with_file_name(name.replace('\\', "/"))
    }
}
