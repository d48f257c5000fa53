//! Reading a whole Tiled map: the order of the steps, and the settings of the `<map>` itself.

use super::cells::read_cells;
use super::groups::list_layers;
use super::ids::make_ids_unique;
use super::layers::{LayerReader, settle_depths};
use super::linked_files::{Fetch, LinkedFiles};
use super::pixels::read_pixels;
use super::tilesets::read_tilesets;
use crate::formats::error::Cause;
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::conventions::{FORMAT_PROPERTY, FORMAT_VERSION};
use crate::formats::tmx::document::Document;
use crate::formats::tmx::properties;
use crate::formats::xml::{self, Element};
use crate::geom::{Point, Size, World};
use crate::level::{Layer, Level, Settings, Tile, TileGrid, Tileset};

/// The length of the largest map that we read: the most cells that a level can have, each written
/// as an element.
pub(crate) const MAX_BYTES: u64 = 2 << 30;

/// Reads a map, and through `fetch` the files that it names. What the user should know is added to
/// `notices`.
pub(crate) fn read(
    bytes: &[u8],
    fetch: Fetch<'_>,
    notices: &mut Vec<String>,
) -> Result<(Level, Document), Cause> {
    let text = xml::text_of(bytes)?;
    let file = xml::parse(&text)?;
    let map = file.root("map")?;
    check_orientation(map)?;
    check_format_version(map)?;
    let tile_size = read_tile_size(map)?;
    let listed_layers = list_layers(map)?;
    let cells = read_cells(map, &listed_layers, &text)?;

    let mut files = LinkedFiles::new(fetch);
    let mut tileset = Tileset::new();
    let mut details = read_tilesets(map, &mut files, &mut tileset)?;
    let mut level = Level::new(cells.bounds.size(), tile_size, tileset)?;
    // A level starts at 0,0, but an infinite map can start anywhere. Every place moves by this
    // much.
    let origin = cells.bounds.origin();
    let shift = Point::ZERO - origin.area(tile_size).origin();
    level.settings = read_settings(map, shift)?;

    let mut reader = LayerReader::new(&mut files, level.tileset(), &details, cells.bounds, shift);
    let mut layers = Vec::new();
    for (listed, chunks) in listed_layers.iter().zip(cells.chunks_by_layer) {
        layers.push(reader.read(listed, chunks)?);
    }
    settle_depths(&mut layers, &listed_layers);
    level.reserve_ids(make_ids_unique(&mut layers, map));
    for layer in layers {
        level.add_layer(layer)?;
    }

    if let Some(tile) = first_tile_without_art(&level) {
        let gid = tile.gid();
        notices.push(format!("no tileset has gid {gid}; such cells are kept, and not drawn"));
    }
    notices.append(&mut details.notices);
    let document = Document {
        xml: file,
        origin,
        anchors: details.anchors,
        tileset_files: details.files,
        pictures: details.pictures,
    };
    Ok((level, document))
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
    Tileset::check_limits(size.cast(), 0)?;
    Ok(size)
}

fn read_settings(map: &Element, shift: Point<World>) -> Result<Settings, Cause> {
    let background = read_color(map, "backgroundcolor")?;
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
