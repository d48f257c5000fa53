//! Finding and reading the sheets and attributes that go with a LEV.

use std::path::{Path, PathBuf};

use super::shelf::Shelf;
use super::{FileError, find, is_same_file, read, resolve};
use crate::formats::game_dat::{Entry, GameDat};
use crate::formats::image::{self, ImageFormat};
use crate::formats::lev::sheet::{BookSheet, SheetKind};
use crate::formats::{Cause, att};
use crate::level::{Tile, Tileset, book};

const GAME_DAT: &str = "GAME.DAT";
const RIPPED_SHEET: &str = "TILES.PCX";
/// Far more than any list of levels or of attributes needs.
const MAX_LIST_BYTES: u64 = 1 << 20;

/// Reads a `GAME.DAT`.
pub fn read_game_dat(path: &Path) -> Result<GameDat, FileError> {
    Ok(GameDat::decode(&read(path, MAX_LIST_BYTES)?))
}

/// A LEV's art, as it was read. Its errors name the companion; the caller adds the level.
#[derive(Clone, Debug)]
pub(super) struct Sheets {
    pub(super) background: SheetFiles,
    pub(super) foreground: Option<SheetFiles>,
    /// Whether the level finds no sheet by itself, and so is saved with a copy of the one given.
    needs_copy: bool,
}

#[derive(Clone, Debug)]
pub(super) struct SheetFiles {
    pub(super) sheet: BookSheet,
    pub(super) kind: SheetKind,
    pub(super) picture: PathBuf,
    /// It may not exist yet.
    attributes: PathBuf,
}

impl Sheets {
    /// The background is `tiles`, else the usual sheet.
    pub(super) fn find(
        level: &Path,
        tiles: Option<&Path>,
        shelf: &mut Shelf,
        notices: &mut Vec<String>,
    ) -> Result<Self, Cause> {
        let mut search = Search { level, entry: listed_entry(level)?, shelf, notices };
        let usual = search.usual_sheet();
        let needs_copy = matches!(usual, Ok(None));
        let path = match tiles {
            Some(given) => resolve(given)?,
            None => usual?.ok_or_else(|| {
                let cause = format!("there is no such tile sheet beside the level, nor a {RIPPED_SHEET}; give one with --tiles");
                FileError::new(Path::new(own_name(level, ".pcx").file_name().unwrap_or_default()), cause)
            })?,
        };
        let listed = search.entry.background_attributes.clone();
        let background =
            search.read(path, listed, own_name(level, ".att"), SheetKind::Background)?;
        let path = match &search.entry.foreground {
            Some(name) => Some(search.require(name)?),
            None => search.shelf.find(&foreground_name(level))?,
        };
        let listed = search.entry.foreground_attributes.clone();
        let foreground = path.map(|path| {
            search.read(path.clone(), listed, own_name(&path, ".att"), SheetKind::Foreground)
        });
        Ok(Self { background, foreground: foreground.transpose()?, needs_copy })
    }

    /// The files of the bundled sheet under the level's own name, if it would find no other.
    pub(super) fn missing(level: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Cause> {
        let search = Search {
            level,
            entry: listed_entry(level)?,
            shelf: &mut Shelf::default(),
            notices: &mut Vec::new(),
        };
        if search.usual_sheet()?.is_some() {
            Ok(Vec::new())
        } else {
            copy_beside(level, &super::bundled::sheet())
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &SheetFiles> {
        [&self.background].into_iter().chain(&self.foreground)
    }

    /// The sheets as `tileset` has them, which may have gained a foreground.
    pub(super) fn as_in(&self, tileset: &Tileset) -> (BookSheet, Option<BookSheet>) {
        let background = self.background.sheet.as_in(tileset, SheetKind::Background);
        let foreground = tileset.art(Tile::new(book::FIRST_FOREGROUND)).map(|_| {
            let old = self.foreground.as_ref().map(|files| files.sheet.clone());
            old.unwrap_or_else(|| BookSheet::blank_foreground(background.image.palette()))
                .as_in(tileset, SheetKind::Foreground)
        });
        (background, foreground)
    }

    /// The files that `tileset` makes other than they were read.
    pub(super) fn edited(
        &self,
        level: &Path,
        tileset: &Tileset,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, Cause> {
        let (background, foreground) = self.as_in(tileset);
        let mut files = Vec::new();
        for (old, new) in self.all().zip([&background].into_iter().chain(&foreground)) {
            if new.image != old.sheet.image {
                files.push((old.picture.clone(), encode_picture(new, &old.picture)?));
            }
            if new.attributes != old.sheet.attributes {
                files.push((old.attributes.clone(), att::encode(&new.attributes)));
            }
        }
        if let Some(sheet) = foreground.filter(|_| self.foreground.is_none()) {
            let path = foreground_name(level);
            files.push((own_name(&path, ".att"), att::encode(&sheet.attributes)));
            files.push((path.clone(), encode_picture(&sheet, &path)?));
        }
        if self.needs_copy {
            let mut copies = copy_beside(level, &background)?;
            copies.retain(|(copy, _)| files.iter().all(|(path, _)| path != copy));
            files.append(&mut copies);
        }
        Ok(files)
    }
}

/// A background sheet under the level's own name. Attributes that are there already stay.
fn copy_beside(level: &Path, sheet: &BookSheet) -> Result<Vec<(PathBuf, Vec<u8>)>, Cause> {
    let (picture, attributes) = (own_name(level, ".pcx"), own_name(level, ".att"));
    let attributes =
        find(&attributes)?.is_none().then(|| (attributes, att::encode(&sheet.attributes)));
    Ok([(picture.clone(), encode_picture(sheet, &picture)?)]
        .into_iter()
        .chain(attributes)
        .collect())
}

fn encode_picture(sheet: &BookSheet, path: &Path) -> Result<Vec<u8>, Cause> {
    image::encode(
        &sheet.image.clone().into(),
        ImageFormat::of_path(path).unwrap_or(ImageFormat::Pcx),
        &mut Vec::new(),
    )
}

/// Where a foreground sheet is, unless `GAME.DAT` names one.
pub(super) fn foreground_name(level: &Path) -> PathBuf {
    own_name(level, "_f.pcx")
}

/// The level's entry in `GAME.DAT`, or an empty one.
fn listed_entry(level: &Path) -> Result<Entry, FileError> {
    let Some(list) = find(&level.with_file_name(GAME_DAT))? else {
        return Ok(Entry::default());
    };
    let name = level.file_name().unwrap_or_default().to_string_lossy();
    Ok(read_game_dat(&list)?.entry(&name).map_err(FileError::at(&list))?.unwrap_or_default())
}

fn listed_path(level: &Path, name: &str) -> PathBuf {
    level.with_file_name(name.replace('\\', "/"))
}

/// A notice, if `GAME.DAT` would have `level` open with another sheet than `sheet`.
pub(super) fn other_listed_sheet(level: &Path, sheet: &Path) -> Option<String> {
    let name = listed_entry(level).ok()?.background?;
    let listed = listed_path(level, &name);
    let is_same = listed.as_os_str().eq_ignore_ascii_case(sheet) || is_same_file(&listed, sheet);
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
    entry: Entry,
    shelf: &'a mut Shelf,
    notices: &'a mut Vec<String>,
}

impl Search<'_> {
    /// The background sheet that the level opens with when none is given.
    fn usual_sheet(&self) -> Result<Option<PathBuf>, FileError> {
        if let Some(name) = &self.entry.background {
            return self.require(name).map(Some);
        }
        match self.shelf.find(&own_name(self.level, ".pcx"))? {
            None => find(&self.level.with_file_name(RIPPED_SHEET)),
            own => Ok(own),
        }
    }

    /// Reads a sheet with the attributes that `GAME.DAT` has `listed`, else those at `usual`, else
    /// those of its own name. A level can be seen and edited with none.
    fn read(
        &mut self,
        picture: PathBuf,
        listed: Option<String>,
        usual: PathBuf,
        kind: SheetKind,
    ) -> Result<SheetFiles, FileError> {
        let mut sheet = BookSheet::decode(&self.shelf.read(&picture, image::MAX_BYTES)?, kind)
            .map_err(FileError::at(&picture))?;
        let wanted = listed.as_ref().map_or(usual, |name| listed_path(self.level, name));
        let found = match self.shelf.find(&wanted)? {
            None if listed.is_none() => self.shelf.find(&own_name(&picture, ".att"))?,
            found => found,
        };
        if let Some(path) = &found {
            sheet.attributes = att::decode(&self.shelf.read(path, MAX_LIST_BYTES)?, kind.tiles())
                .map_err(FileError::at(path))?;
        } else {
            self.shelf.assume(&wanted, att::encode(&sheet.attributes));
            self.notices.extend(listed.map(|name| {
                format!("{GAME_DAT} names {name}, but it is missing, so those tiles are not solid")
            }));
        }
        Ok(SheetFiles { sheet, kind, picture, attributes: found.unwrap_or(wanted) })
    }

    /// A sheet that `GAME.DAT` names.
    fn require(&self, name: &str) -> Result<PathBuf, FileError> {
        let path = listed_path(self.level, name);
        find(&path)?.ok_or_else(|| {
            FileError::new(&path, format!("{GAME_DAT} names this sheet, but it is missing"))
        })
    }
}
