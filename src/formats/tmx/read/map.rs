//! Reading a whole Tiled map: the order of the steps, and the settings of the `<map>` itself.

use std::path::Path;

use super::cells::read_cells;
use super::groups::list_layers;
use super::ids::make_ids_unique;
use super::layers::{LayerReader, extent_of, settle_depths};
use super::pixels::read_pixels;
use super::tilesets::read_tilesets;
use crate::formats::error::Cause;
use crate::formats::linked_files::{Fetch, LinkedFiles};
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::conventions::{FORMAT_PROPERTY, FORMAT_VERSION};
use crate::formats::tmx::document::Document;
use crate::formats::tmx::elements::layers_mut;
use crate::formats::tmx::properties;
use crate::formats::tmx::spelling::{self, Spelling};
use crate::formats::xml::{self, Element};
use crate::geom::{Point, Size, World};
use crate::level::{Layer, Level, Settings, Tile, TileGrid};

/// The length of the largest map that we read: the most cells that a level can have, each written
/// as an element.
pub(crate) const MAX_BYTES: u64 = 2 << 30;

/// Reads the map at `path` in either spelling, and through `fetch` the files that it names. What the
/// user should know is added to `notices`.
pub(crate) fn read(
    bytes: &[u8],
    path: &Path,
    fetch: &mut dyn Fetch,
    notices: &mut Vec<String>,
) -> Result<(Level, Document), Cause> {
    let text = xml::text_of(bytes)?;
    let mut file = spelling::parse(&text, "map")?;
    let map = file.root("map")?;
    check_orientation(map)?;
    check_format_version(map)?;
    let tile_size = read_tile_size(map)?;
    let listed_layers = list_layers(map)?;
    let cells = read_cells(map, &listed_layers, &text)?;

    let mut files = LinkedFiles::new(fetch);
    let tilesets = read_tilesets(map, path, tile_size, &mut files)?;
    let mut level = Level::new(cells.bounds.size(), tile_size, tilesets.tiles)?;
    level.state_extent(extent_of(&listed_layers, level.bounds())?);

    // A level starts at 0,0, but an infinite map can start anywhere.
    let origin = cells.bounds.origin();
    level.settings = read_settings(map, Point::ZERO - origin.area(tile_size).origin())?;

    let mut reader = LayerReader::new(path, &mut files, &level, &tilesets.facts, cells.bounds);
    let mut layers = Vec::new();
    for (listed, chunks) in listed_layers.iter().zip(cells.chunks_by_layer) {
        layers.push(reader.read(listed, chunks)?);
    }
    let outside_by_layer = reader.outside_by_layer;
    settle_depths(&mut layers, &listed_layers);
    level.reserve_ids(make_ids_unique(&mut layers, map));
    let outside_tiles = layers.iter().map(|layer| layer.id).zip(outside_by_layer).collect();
    for layer in layers {
        level.add_layer(layer)?;
    }

    if let Some(tile) = first_tile_without_art(&level).filter(|_| !tilesets.has_gaps) {
        let gid = tile.gid();
        notices.push(format!("no tileset has gid {gid}; such cells are kept, and not drawn"));
    }
    notices.extend(files.into_notices());
    drop_cells(&mut file);
    let document = Document {
        spelling: Spelling::of_tree(&file),
        xml: file,
        origin,
        anchors: tilesets.facts.anchors,
        outside_tiles,
        tileset_files: tilesets.files,
        pictures: tilesets.pictures,
    };
    Ok((level, document))
}

/// Frees the text of the cells in the tree of a map's `file`. Saving writes them from the level.
fn drop_cells(file: &mut Element) {
    for layer in file.elements_mut().flat_map(layers_mut) {
        if let Some(data) = layer.child_mut("data") {
            data.children.clear();
        }
    }
}

fn check_orientation(map: &Element) -> Result<(), Cause> {
    match map.get("orientation") {
        Some(name) if !name.eq_ignore_ascii_case("orthogonal") => {
            Err(format!("the map is {name:.40}; only orthogonal maps can be opened").into())
        }
        _ => Ok(()),
    }
}

/// Refuses a map that follows newer conventions than ours, since we might misread it.
fn check_format_version(map: &Element) -> Result<(), Cause> {
    let map_properties = properties::read(map);
    let Some(value) = map_properties.get(FORMAT_PROPERTY) else {
        return Ok(());
    };
    let stated = value.to_string();
    if stated.trim().parse().is_ok_and(|version: i64| version <= FORMAT_VERSION) {
        return Ok(());
    }
    Err(format!(
        "its {FORMAT_PROPERTY} is {stated:.40}, and this version of modex reads up to \
         {FORMAT_VERSION}; it needs a newer one"
    )
    .into())
}

fn read_tile_size(map: &Element) -> Result<Size<World>, Cause> {
    let size = Size::new(map.required_number("tilewidth")?, map.required_number("tileheight")?);
    Level::check_tile_size(size)?;
    Ok(size)
}

fn read_settings(map: &Element, shift: Point<World>) -> Result<Settings, Cause> {
    let background = read_color(map, "backgroundcolor");
    let parallax_origin =
        Point::new(read_pixels(map, "parallaxoriginx")?, read_pixels(map, "parallaxoriginy")?);
    let render_order = map.get("renderorder").unwrap_or_default();
    Ok(Settings {
        background,
        parallax_origin: parallax_origin + shift,
        draws_leftward: render_order.starts_with("left"),
        draws_upward: render_order.ends_with("up"),
        properties: properties::read(map),
    })
}

/// A tile that some drawn cell holds, and that no tileset has.
fn first_tile_without_art(level: &Level) -> Option<Tile> {
    let mut used = level.drawn().filter_map(Layer::tiles).flat_map(TileGrid::used);
    used.find(|&tile| tile != Tile::EMPTY && level.tileset().art(tile).is_none())
}
