//! The one loader. Every level is read here, whatever its format and wherever its files are.

use std::path::Path;

use super::backend::EntryKind;
use super::error::FileError;
use super::level_format::LevelFormat;
use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::sheet_search::SheetSearch;
use super::source_files::SourceFiles;
use super::storage::Storage;
use crate::formats::lev::{self, Lev};
use crate::formats::pml::{self, Pml};
use crate::formats::rip::{self, RipOptions, RipReport};
use crate::formats::{Cause, image, tmx};
use crate::raster::Image;

const NOT_A_LEVEL: &str =
    "it is not a level; we open .lev, .tmx (not JSON), .pml, .png, .bmp and .pcx files";

/// Opens a level by its extension. One that we do not know is taken for a LEV.
pub(super) fn load(
    sources: SourceFiles,
    path: &Path,
    tiles: Option<&Path>,
) -> Result<OpenLevel, FileError> {
    let format = LevelFormat::of_path(path).unwrap_or(LevelFormat::Lev);
    load_as(format, sources, path, tiles)
}

/// Opens the level that `files` would make, as though they had been written.
pub(super) fn load_unsaved(
    storage: &Storage,
    files: &Outputs,
    tiles: Option<&Path>,
) -> Result<OpenLevel, FileError> {
    load(SourceFiles::with_unsaved(storage, files.files()), &files.level.path, tiles)
}

/// Opens a level in `format`. `tiles` is the sheet of a LEV or a PML, if not the one that is found.
pub(super) fn load_as(
    format: LevelFormat,
    mut sources: SourceFiles,
    path: &Path,
    tiles: Option<&Path>,
) -> Result<OpenLevel, FileError> {
    let found = sources.storage().resolve(path)?;
    let decoded = match format {
        LevelFormat::Picture => return load_picture(sources.storage(), &found),
        LevelFormat::Tmx => {
            let bytes = sources.read(&found, tmx::MAX_BYTES)?;
            decode_tmx(&bytes, &found, sources)
        }
        LevelFormat::Pml => {
            let bytes = sources.read(&found, pml::MAX_BYTES)?;
            decode_pml(&bytes, &found, tiles, sources)
        }
        LevelFormat::Lev => {
            let bytes = sources.read(&found, lev::MAX_BYTES)?;
            decode_lev(&bytes, &found, tiles, sources)
        }
    };
    let mut open = decoded.map_err(FileError::at(path))?;
    open.sources.drop_unsaved();
    open.given_sheet = tiles.map(Path::to_owned);
    Ok(open)
}

/// A level that was made from pictures, and how that went.
pub(super) struct RippedLevel {
    pub(super) open: OpenLevel,
    pub(super) report: RipReport,
}

/// Rips `pictures`, joined left to right. The level takes the path of the first.
pub(super) fn rip(
    storage: &Storage,
    pictures: &[impl AsRef<Path>],
    options: RipOptions,
) -> Result<RippedLevel, FileError> {
    let mut sources = SourceFiles::new(storage);
    let mut images = Vec::new();
    for path in pictures {
        images.push(read_picture(path.as_ref(), &mut sources)?);
    }
    let first = pictures.first().map_or(Path::new(""), AsRef::as_ref);
    let (level, report) = rip::rip(&images, options).map_err(FileError::at(first))?;
    let open = OpenLevel::new(first, level, Origin::Imported(LevelFormat::Picture), sources);
    Ok(RippedLevel { open, report })
}

fn load_picture(storage: &Storage, path: &Path) -> Result<OpenLevel, FileError> {
    let RippedLevel { mut open, report } = rip(storage, &[path], RipOptions::default())?;
    open.notices.push(format!("ripped {report}"));
    open.notices.extend(report.notices);
    Ok(open)
}

fn decode_lev(
    bytes: &[u8],
    path: &Path,
    tiles: Option<&Path>,
    mut sources: SourceFiles,
) -> Result<OpenLevel, Cause> {
    let lev = match Lev::decode(bytes) {
        Ok(lev) => lev,
        Err(_) if LevelFormat::of_path(path).is_none() => return Err(NOT_A_LEVEL.into()),
        Err(error) => return Err(error.into()),
    };
    let mut search = SheetSearch::new(path, &mut sources)?;
    let sheets = search.read_sheets(tiles)?;
    let notices = search.notices;
    let level = lev.to_level(sheets.to_tileset()?)?;
    let mut open = OpenLevel::new(path, level, Origin::Lev(sheets.into()), sources);
    open.notices = notices;
    Ok(open)
}

fn decode_tmx(bytes: &[u8], path: &Path, mut sources: SourceFiles) -> Result<OpenLevel, Cause> {
    let mut notices = Vec::new();
    let mut fetch = |link: &Path| read_map_companion(&path.with_file_name(link), &mut sources);
    let (level, mut document) = tmx::read(bytes, &mut fetch, &mut notices)?;
    document.locate_files(|link| {
        let named = path.with_file_name(link);
        sources.storage().resolve(&named).unwrap_or(named)
    });
    let mut open = OpenLevel::new(path, level, Origin::Tmx(document.into()), sources);
    open.notices = notices;
    Ok(open)
}

/// Reads a file that a map names. The error has no path, since the map's reader adds the map's own.
fn read_map_companion(path: &Path, sources: &mut SourceFiles) -> Result<Vec<u8>, Cause> {
    let found = match sources.find(path).map_err(FileError::into_cause)? {
        Some(found) if sources.storage().kind(&found) != Some(EntryKind::Folder) => found,
        _ => return Err("there is no such file".into()),
    };
    let bytes = sources.read(&found, tmx::MAX_BYTES).map_err(FileError::into_cause)?;
    Ok(bytes.to_vec())
}

fn decode_pml(
    bytes: &[u8],
    path: &Path,
    tiles: Option<&Path>,
    mut sources: SourceFiles,
) -> Result<OpenLevel, Cause> {
    let pml = Pml::decode(bytes)?;
    let usual_sheet = path.with_file_name(pml.usual_sheet());
    let sheet = match tiles {
        Some(given) => given.to_owned(),
        None => sources.storage().find(&usual_sheet)?.ok_or_else(|| {
            FileError::new(&usual_sheet, "there is no such tile sheet; give one with --tiles")
        })?,
    };
    let picture = read_picture(&sheet, &mut sources)?;
    let tileset = pml::tileset(picture).map_err(FileError::at(&sheet))?;
    let level = pml.to_level(tileset)?;
    Ok(OpenLevel::new(path, level, Origin::Imported(LevelFormat::Pml), sources))
}

fn read_picture(path: &Path, sources: &mut SourceFiles) -> Result<Image, FileError> {
    let found = sources.storage().resolve(path)?;
    let bytes = sources.read(&found, image::MAX_BYTES)?;
    image::decode(&bytes).map_err(FileError::at(path))
}
