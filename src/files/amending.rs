//! Giving an open map another sheet or a backdrop, and starting a map with the sheets of another.

use std::path::Path;

use super::contents::FileContents;
use super::level_options::LevelOptions;
use super::links::link_to;
use super::loader;
use super::new_sheet::NewSheet;
use super::open_level::{OpenLevel, Origin};
use super::source_files::SourceFiles;
use crate::formats::Cause;
use crate::formats::tmx::{self, Addition};
use crate::geom::Point;
use crate::level::{Layer, Tile, TileGrid};

/// A new backdrop scrolls across at this share of the level's speed.
const BACKDROP_PARALLAX: f64 = 0.5;

/// The map with `sheet` after its others. A map that has no tiles in it takes the size of the sheet's
/// tiles for its cells, and then gives up its other sheets.
pub(super) fn with_sheet(open: &OpenLevel, sheet: &NewSheet) -> Result<OpenLevel, Cause> {
    let first_gid = first_free_gid(open);
    let added = amended(open, vec![addition_of(open, sheet, first_gid)?])?;
    let tileset = added.level.tileset();
    let numbers = tileset.sheets().last().map_or(0..0, |sheet| sheet.numbers.clone());
    let first_art = numbers
        .filter(|number| number + 1 >= first_gid)
        .find_map(|number| tileset.art(Tile::new(number)));
    let size = first_art
        .ok_or_else(|| format!("{} has no whole tile", sheet.path.display()))?
        .size()
        .cast();
    if size == open.level.tile_size() || !is_blank(open) {
        return Ok(added);
    }
    amended(
        open,
        vec![Addition::NoTilesets, Addition::TileSize(size), addition_of(open, sheet, 1)?],
    )
}

/// The map with the picture at `path` behind its tiles, standing on its bottom edge.
pub(super) fn with_backdrop(open: &OpenLevel, path: &Path) -> Result<OpenLevel, Cause> {
    let size = open.storage().read_image(path)?.size();
    // An infinite map's own pixels do not start at the level's top.
    let top = match &open.origin {
        Origin::Tmx(map) => map.origin.area(open.level.tile_size()).top,
        _ => 0,
    };
    let backdrop = Addition::Backdrop {
        name: stem_of(path),
        link: link_to(open.storage(), &open.path, path, None)?,
        size,
        offset: Point::new(0, top.saturating_add(open.level.bounds().bottom - size.corner().y)),
        parallax: BACKDROP_PARALLAX,
        id: open.level.clone().new_id(),
    };
    amended(open, vec![backdrop])
}

fn addition_of(open: &OpenLevel, sheet: &NewSheet, first_gid: u32) -> Result<Addition, Cause> {
    let storage = open.storage();
    let path = storage.resolve(&sheet.path)?;
    let link = link_to(storage, &open.path, &path, None)?;
    if NewSheet::is_tileset(&path) {
        // A map would open without it, so a missing one must be found out here.
        storage.read_found(&path, tmx::MAX_BYTES)?;
        return Ok(Addition::Tileset { link, first_gid });
    }
    let size = storage.read_image(&path)?.size();
    Ok(Addition::Sheet {
        name: stem_of(&path),
        link,
        size,
        layout: sheet.layout,
        key: sheet.key_color,
        first_gid,
    })
}

/// The global ID after all that the map has, or uses without having.
fn first_free_gid(open: &OpenLevel) -> u32 {
    let level = &open.level;
    let in_cells = level.layers().iter().filter_map(Layer::grid).flat_map(TileGrid::used);
    let used = in_cells.chain(level.objects().map(|object| object.tile)).filter_map(Tile::number);
    let ends =
        level.tileset().sheets().iter().map(|sheet| sheet.numbers.end.max(sheet.numbers.start + 1));
    used.map(|number| number + 1).chain(ends).max().unwrap_or(0) + 1
}

fn is_blank(open: &OpenLevel) -> bool {
    let mut used = open.level.layers().iter().filter_map(Layer::grid).flat_map(TileGrid::used);
    used.all(|tile| tile == Tile::EMPTY)
        && open.level.objects().all(|object| object.tile == Tile::EMPTY)
}

/// The map as a save would write it, with `additions`, and read again. Nothing is written.
fn amended(open: &OpenLevel, additions: Vec<Addition>) -> Result<OpenLevel, Cause> {
    let Origin::Tmx(_) = open.origin else { return Err("only a Tiled map can hold that".into()) };
    let mut files = open.files_to_save().map_err(|error| error.into_cause())?;
    files.level = FileContents::new(&open.path, tmx::amend(&files.level.bytes, additions)?);
    let sources = SourceFiles::with_unsaved(open.storage(), files.files());
    let mut amended = loader::load(sources, &open.path, &LevelOptions::default())
        .map_err(|error| error.into_cause())?;
    // What another program has written in the meantime must still count as unseen.
    for file in files.files() {
        amended.sources.set_known_checksum(&file.path, open.sources.known_checksum(&file.path));
    }
    amended.take_attachments_of(open);
    Ok(amended)
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
