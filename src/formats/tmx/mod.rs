//! TMX, TSX and templates: the formats of Tiled, and of our own levels.
//!
//! A map's XML is kept beside its level. Saving changes only what the level changed, so whatever we
//! do not understand survives.

mod anchors;
mod cells;
mod describe;
mod layers;
mod objects;
mod properties;
mod read;
mod tilesets;
mod write;

use std::path::{Path, PathBuf};

pub(crate) use describe::describe;
pub(crate) use read::read;

use super::Cause;
use super::xml::Element;
use crate::geom::Cell;
use crate::level::Tile;
use crate::raster::Color;

/// The most cells that a level can have, each written as an element.
pub(crate) const MAX_BYTES: u64 = 2 << 30;

/// The property that says which version of our conventions a map follows, and today's version.
const FORMAT: (&str, i64) = ("modex-format", 1);
/// A layer with this property, and those above it, are in front of the sprites.
const FRONT: &str = "front";
const LAYER_KINDS: [&str; 3] = ["layer", "imagelayer", "objectgroup"];

/// Reads a file that a map names, by its path from the map's folder.
pub(crate) type Fetch<'a> = &'a mut dyn FnMut(&Path) -> Result<Vec<u8>, Cause>;

/// The XML of a map without its cells, and of its tilesets, as they were read.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    xml: Element,
    /// The map's cell that is the level's top left, which only an infinite map moves.
    origin: Cell,
    anchors: anchors::Anchors,
    /// Each tileset file's first global ID, its path from the map's folder, and its XML.
    tileset_files: Vec<(u32, PathBuf, Element)>,
    /// The pictures of tiles that are files of their own.
    pub(crate) pictures: Vec<PictureLink>,
}

/// The file of a sheet, or of a collection's tile.
#[derive(Clone, Debug)]
pub(crate) struct PictureLink {
    /// The first tile that is cut from it.
    pub(crate) tile: Tile,
    pub(crate) path: PathBuf,
    /// The colour that the map makes transparent.
    pub(crate) key: Option<Color>,
}
