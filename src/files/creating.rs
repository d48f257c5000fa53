//! Starting a level that has no files yet. Nothing here writes any.

use std::path::Path;
use std::sync::Arc;

use super::backend::EntryKind;
use super::bundled::{bundled_level, bundled_sheet};
use super::contents::FileContents;
use super::error::FileError;
use super::lev_sheets::copy_beside;
use super::level_format::LevelFormat;
use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::sheet_search::SheetSearch;
use super::source_files::SourceFiles;
use super::storage::Storage;
use super::{loader, tmx_export};
use crate::formats::{Cause, lev};
use crate::geom::Point;
use crate::level::{Depth, Level, Tile, Tileset, book};
use crate::raster::{Atlas, Layout};

/// Starts a LEV or a TMX of one page of tile 0, with the sheet `tiles` if that is given.
pub(super) fn create(
    storage: &Storage,
    path: &Path,
    tiles: Option<&Path>,
) -> Result<OpenLevel, Cause> {
    let has_folder = storage.kind(&path.with_file_name(".")) == Some(EntryKind::Folder);
    if !has_folder && !storage.makes_folders() {
        return Err("there is no such folder to start a level in".into());
    }
    if storage.exists(path) {
        return Err("there is a file of that name already".into());
    }
    match LevelFormat::of_path(path) {
        Some(LevelFormat::Lev) => create_lev(storage, path, tiles),
        Some(LevelFormat::Tmx | LevelFormat::Tmj) => {
            let tileset = match tiles {
                Some(picture) => Arc::new(tileset_of_picture(storage, picture)?),
                None => bundled_level().tileset().clone(),
            };
            Ok(new_tmx(storage, path, blank_level(tileset)?))
        }
        _ => Err("there is no such file, and a new level must be a .lev, a .tmx or a .tmj".into()),
    }
}

/// `level`, to be saved as a TMX at `path` with its pictures beside it.
pub(super) fn new_tmx(storage: &Storage, path: &Path, level: Level) -> OpenLevel {
    OpenLevel::new(path, level, Origin::NewTmx, SourceFiles::new(storage))
}

/// Makes the files of a TMX that has none, in memory, and reads the level back from them. Any
/// other level is left as it is.
pub(super) fn make_map_files(open: &mut OpenLevel) -> Result<(), FileError> {
    let Origin::NewTmx = open.origin else { return Ok(()) };
    let files = tmx_export::new_map(open.storage(), &open.level, &open.path, None)
        .map_err(FileError::at(&open.path))?;
    let mut made = loader::load_unsaved(open.storage(), &files, None)?;
    made.notices = std::mem::take(&mut open.notices);
    *open = made;
    Ok(())
}

/// Starts a LEV. One that is given no sheet, and would find none, gets a copy of the bundled sheet.
fn create_lev(storage: &Storage, path: &Path, tiles: Option<&Path>) -> Result<OpenLevel, Cause> {
    let mut companions = Vec::new();
    if tiles.is_none() && !finds_a_sheet(storage, path)? {
        companions = copy_beside(storage, path, &bundled_sheet())?;
    }
    let bytes = lev::encode(&blank_level(Arc::default())?)?;
    let files = Outputs { level: FileContents::new(path, bytes), companions };
    loader::load_unsaved(storage, &files, tiles).map_err(FileError::into_cause)
}

fn finds_a_sheet(storage: &Storage, level: &Path) -> Result<bool, FileError> {
    let mut sources = SourceFiles::new(storage);
    let mut search = SheetSearch::new(level, &mut sources)?;
    Ok(search.usual_background()?.is_some())
}

fn blank_level(tileset: Arc<Tileset>) -> Result<Level, Cause> {
    let sky = Tile::new(0);
    let mut level = Level::new(book::PAGE, book::TILE, tileset)?;
    level.add_tiles("Background", Depth::Behind, |_| sky)?;
    // The background takes the sky's colour, so that erasing leaves sky and not a hole.
    if let Some(art) = level.tileset().art(sky)
        && art.is_opaque()
    {
        level.settings.background = art.colors().get(Point::ZERO);
    }
    Ok(level)
}

/// A picture as a sheet of the book's tile size.
fn tileset_of_picture(storage: &Storage, path: &Path) -> Result<Tileset, Cause> {
    let atlas = Atlas::new(storage.read_image(path)?, Layout::packed(book::TILE.cast()));
    if atlas.get(0).is_none() {
        let cause = format!("it is smaller than a tile of {}", book::TILE);
        return Err(FileError::new(path, cause).into());
    }
    let mut tileset = Tileset::new();
    tileset.add_atlas("tiles", 0, atlas, Point::ZERO)?;
    Ok(tileset)
}
