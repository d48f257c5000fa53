//! The XML of a Tiled map that was read, and saving a changed level back into that XML.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::anchors::Anchors;
use super::chunk::Chunk;
use super::properties;
use super::spelling::Spelling;
use super::write::{
    Relink, first_gid_of_sheet, rewrite_links, unwritable_change, update_layers, update_tileset,
    write_all_cells,
};
use crate::formats::error::Cause;
use crate::formats::pixel_bytes::to_hex;
use crate::formats::xml::Element;
use crate::geom::{Cell, Point};
use crate::level::terrain::TerrainSet;
use crate::level::{Level, Tile};
use crate::raster::Color;

/// The XML of a map without its cells, and of its tilesets, as they were read.
///
/// A document does not change when its level does. To save, it is given both the `old` level, as
/// that was read, and the `level` as it is.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// The whole file of the map.
    pub(super) xml: Element,
    /// The map's cell that is the level's top left. Only in an infinite map can it be other than
    /// 0,0.
    pub(crate) origin: Cell,
    /// How the map is written. It starts as the spelling that the map was read in.
    pub(crate) spelling: Spelling,
    pub(super) anchors: Anchors,
    /// The tiles that lie outside the map, by the ID of their layer.
    pub(super) outside_tiles: HashMap<u32, Vec<Chunk>>,
    pub(super) tileset_files: Vec<TilesetFile>,
    /// The pictures of tiles that are files of their own.
    pub(crate) pictures: Vec<PictureLink>,
}

/// A tileset that is in a file of its own.
#[derive(Clone, Debug)]
pub(super) struct TilesetFile {
    /// The global ID that the map gives to the tileset's first tile.
    pub(super) first_gid: u32,
    pub(super) path: PathBuf,
    pub(super) xml: Arc<Element>,
}

/// The file of a sheet, or of one tile in a collection of pictures.
#[derive(Clone, Debug)]
pub(crate) struct PictureLink {
    /// The first tile that is cut from the picture.
    pub(crate) tile: Tile,
    pub(crate) path: PathBuf,
    /// The colour that the map makes transparent.
    pub(crate) key: Option<Color>,
}

impl Document {
    /// Whether the map's own file must change to hold `level`.
    pub(crate) fn is_outdated(&self, old: &Level, level: &Level) -> bool {
        let mut changed_tiles = level.tileset().acting_unlike(old.tileset());
        old.size() != level.size()
            || old.layers() != level.layers()
            || old.settings != level.settings
            || unwritable_change(old, level).is_some()
            || self.has_changed_inline_terrains(old, level)
            || changed_tiles.any(|tile| !self.is_in_tileset_file(level, tile))
    }

    fn has_changed_inline_terrains(&self, old: &Level, level: &Level) -> bool {
        let is_inline = |set: &&TerrainSet| {
            self.tileset_files.iter().all(|file| file.first_gid != set.first_tile + 1)
        };
        let [old, new] =
            [old, level].map(|own| own.tileset().terrain_sets().iter().filter(is_inline));
        old.ne(new)
    }

    fn is_in_tileset_file(&self, level: &Level, tile: Tile) -> bool {
        let first_gid = first_gid_of_sheet(level, tile);
        self.tileset_files.iter().any(|file| Some(file.first_gid) == first_gid)
    }

    /// The bytes of the map, changed in the ways that `level` differs from `old`. Fails if that is
    /// a way that we cannot write.
    pub(crate) fn encode(&self, old: &Level, level: &Level) -> Result<Vec<u8>, Cause> {
        if let Some(what) = unwritable_change(old, level) {
            return Err(format!("a change to {what} cannot be saved in a map that was read").into());
        }
        let mut file = self.xml.clone();
        let map = file.child_mut("map").ok_or("it holds no <map>")?;
        properties::update(map, &old.settings.properties, &level.settings.properties);
        match level.settings.background {
            same if same == old.settings.background => {}
            Some(color) => map.set("backgroundcolor", to_hex(color)),
            None => map.unset("backgroundcolor"),
        }
        let shift = Point::ZERO - self.origin.area(level.tile_size()).origin();
        if level.settings.parallax_origin != old.settings.parallax_origin {
            let origin = level.settings.parallax_origin - shift;
            map.set("parallaxoriginx", origin.x);
            map.set("parallaxoriginy", origin.y);
        }
        for element in map.elements_mut() {
            let is_inline_tileset = element.name == "tileset" && element.get("source").is_none();
            if is_inline_tileset {
                let first_gid = element.required_number("firstgid")?;
                update_tileset(element, first_gid, old, level);
            }
        }
        update_layers(map, old.layers(), level.layers(), shift, &self.anchors)?;
        write_all_cells(map, level, self.origin, &self.outside_tiles, self.spelling)?;
        self.spelling.to_bytes(&file)
    }

    /// The path and the new bytes of each tileset file in which `level` differs from `old`.
    pub(crate) fn encode_tilesets(
        &self,
        old: &Level,
        level: &Level,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, Cause> {
        let mut changed_files = Vec::new();
        let has_same_terrains = level.tileset().terrain_sets() == old.tileset().terrain_sets();
        if has_same_terrains && level.tileset().acting_unlike(old.tileset()).next().is_none() {
            return Ok(changed_files);
        }
        for file in &self.tileset_files {
            let mut updated = Element::clone(&file.xml);
            let Some(tileset) = updated.child_mut("tileset") else {
                continue;
            };
            let has_changed = update_tileset(tileset, file.first_gid, old, level);
            if has_changed {
                changed_files
                    .push((file.path.clone(), Spelling::of_tree(&updated).to_bytes(&updated)?));
            }
        }
        Ok(changed_files)
    }

    /// Sends every path in the map's XML through `moved`, for a map that moves to another folder.
    pub(crate) fn rewrite_links(&mut self, moved: Relink<'_>) -> Result<(), Cause> {
        rewrite_links(&mut self.xml, moved)
    }
}
