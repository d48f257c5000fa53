//! The one loader. Every level is read here, whatever its format and wherever its files are.

use std::path::Path;

use super::error::FileError;
use super::level_format::LevelFormat;
use super::level_options::LevelOptions;
use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::sheet_search::SheetSearch;
use super::source_files::SourceFiles;
use super::storage::Storage;
use crate::formats::lev::{self, Lev};
use crate::formats::pml::{self, Pml};
use crate::formats::rip::{self, RipOptions, RipReport};
use crate::formats::{Cause, image, ldtk, tmx};
use crate::raster::Image;

const NOT_A_LEVEL: &str =
    "it is not a level; we open .lev, .tmx, .tmj, .json, .ldtk and .pml files, and pictures";

/// Opens a level by its extension. One that we do not know is taken for a LEV.
pub(super) fn load(
    sources: SourceFiles,
    path: &Path,
    options: &LevelOptions,
) -> Result<OpenLevel, FileError> {
    let format = LevelFormat::of_path(path).unwrap_or(LevelFormat::Lev);
    load_as(format, sources, path, options)
}

/// Opens the level that `files` would make, as though they had been written.
pub(super) fn load_unsaved(
    storage: &Storage,
    files: &Outputs,
    tiles: Option<&Path>,
) -> Result<OpenLevel, FileError> {
    let sources = SourceFiles::with_unsaved(storage, files.files());
    load(sources, &files.level.path, &LevelOptions::with_tiles(tiles))
}

/// Opens a level in `format`.
pub(super) fn load_as(
    format: LevelFormat,
    mut sources: SourceFiles,
    path: &Path,
    options: &LevelOptions,
) -> Result<OpenLevel, FileError> {
    let found = sources.find(path)?.unwrap_or_else(|| path.to_owned());
    let tiles = options.tiles.as_deref();
    let wanted_level = options.level.as_deref();
    let decoded = match format {
        LevelFormat::Picture => Ok(load_picture(sources.storage(), &found)?),
        LevelFormat::Tmx | LevelFormat::Tmj => {
            let bytes = sources.read(&found, tmx::MAX_BYTES)?;
            if format == LevelFormat::Tmj && ldtk::is_project(&bytes) {
                decode_ldtk(&bytes, &found, wanted_level, sources)
            } else {
                decode_tmx(&bytes, &found, sources)
            }
        }
        LevelFormat::Ldtk => {
            let bytes = sources.read(&found, ldtk::MAX_BYTES)?;
            if found.extension().is_some_and(|own| own.eq_ignore_ascii_case("ldtkl")) {
                decode_ldtk_level(&bytes, &found, sources)
            } else {
                decode_ldtk(&bytes, &found, wanted_level, sources)
            }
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
    if wanted_level.is_some() && open.level_names.is_empty() {
        return Err(FileError::new(
            path,
            "it is one level; only an LDtk project has several to choose from",
        ));
    }
    open.sources.end_loading();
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
    let mut notices = Vec::new();
    for path in pictures {
        images.push(read_picture(path.as_ref(), &mut sources, &mut notices)?);
    }
    let first = pictures.first().map_or(Path::new(""), AsRef::as_ref);
    let (level, mut report) = rip::rip(&images, options).map_err(FileError::at(first))?;
    report.notices.extend(notices);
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
    let (level, document) = tmx::read(bytes, path, &mut sources, &mut notices)?;
    let mut open = OpenLevel::new(path, level, Origin::Tmx(document.into()), sources);
    open.notices = notices;
    Ok(open)
}

fn decode_ldtk(
    bytes: &[u8],
    path: &Path,
    wanted_level: Option<&str>,
    mut sources: SourceFiles,
) -> Result<OpenLevel, Cause> {
    let imported = ldtk::read(bytes, path, wanted_level, &mut sources)?;
    let mut open =
        OpenLevel::new(path, imported.level, Origin::Imported(LevelFormat::Ldtk), sources);
    open.notices = imported.notices;
    open.level_names = imported.level_names;
    Ok(open)
}

/// Opens a level that is in a file of its own. LDtk keeps those in a folder named after the project.
fn decode_ldtk_level(
    bytes: &[u8],
    path: &Path,
    mut sources: SourceFiles,
) -> Result<OpenLevel, Cause> {
    let name = ldtk::name_of_level(bytes)?;
    let folder = sources.storage().tidied(&path.with_file_name(""));
    let wanted = folder.with_added_extension("ldtk");
    let Some(project) = sources.find(&wanted)? else {
        return Err(FileError::new(&wanted, "there is no such project for the level").into());
    };
    let project_bytes = sources.read(&project, ldtk::MAX_BYTES)?;
    let mut open = decode_ldtk(&project_bytes, &project, Some(&name), sources)
        .map_err(FileError::at(&project))?;
    open.path = path.to_owned();
    Ok(open)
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
    let picture = read_picture(&sheet, &mut sources, &mut Vec::new())?;
    let tileset = pml::tileset(picture).map_err(FileError::at(&sheet))?;
    let level = pml.to_level(tileset)?;
    Ok(OpenLevel::new(path, level, Origin::Imported(LevelFormat::Pml), sources))
}

fn read_picture(
    path: &Path,
    sources: &mut SourceFiles,
    notices: &mut Vec<String>,
) -> Result<Image, FileError> {
    let found = sources.storage().resolve(path)?;
    let bytes = sources.read(&found, image::MAX_BYTES)?;
    image::decode_file(&bytes, path, notices).map_err(FileError::at(path))
}
