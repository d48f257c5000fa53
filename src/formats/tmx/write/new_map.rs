//! Making the XML of a new Tiled map, for a level that has none.

use std::collections::HashMap;

use super::cells::write_all_cells;
use super::new_layer::new_layer;
use super::new_picture::StorePicture;
use super::new_tileset::new_tileset;
use crate::formats::error::Cause;
use crate::formats::pixel_bytes::to_hex;
use crate::formats::tmx::conventions::{
    FORMAT_PROPERTY, FORMAT_VERSION, FRONT_PROPERTY, start_implies_front,
};
use crate::formats::tmx::properties;
use crate::formats::tmx::spelling::Spelling;
use crate::formats::xml::Element;
use crate::geom::Cell;
use crate::level::{Depth, Level, Properties, Settings, Value};

/// The version of Tiled's format that we write.
const TMX_VERSION: &str = "1.10";

/// The bytes of a new map that holds `level`. Each picture that it needs is given to `store`.
pub(crate) fn encode_new_map(
    level: &Level,
    spelling: Spelling,
    store: StorePicture<'_>,
) -> Result<Vec<u8>, Cause> {
    let mut map = empty_map(level);
    let mut map_properties = level.settings.properties.clone();
    map_properties.set(FORMAT_PROPERTY, Value::Int(FORMAT_VERSION));
    properties::append(&mut map, &map_properties);

    for sheet in level.tileset().sheets() {
        map.push(new_tileset(sheet, level.tileset(), store)?);
    }
    let layers = level.layers();
    for (layer, id) in layers.iter().zip(1..) {
        let mut element = new_layer(layer, id, store)?;
        // Unless some layer says otherwise, a reader puts those above a start object in front.
        let is_top = id as usize == layers.len();
        if is_top && layer.style.depth == Depth::Behind && start_implies_front(layers) {
            mark_as_behind(&mut element);
        }
        map.push(element);
    }
    write_all_cells(&mut map, level, Cell::ZERO, &HashMap::new(), spelling)?;

    let mut file = Element::default();
    file.push(map);
    spelling.to_bytes(&file)
}

/// The `<map>` with all its attributes, and nothing inside.
fn empty_map(level: &Level) -> Element {
    let settings = &level.settings;
    let background = settings.background.map(to_hex).unwrap_or_default();
    let highest_object_id = level.objects().map(|object| object.id).max().unwrap_or(0);
    Element::new("map")
        .with("version", TMX_VERSION)
        .with("orientation", "orthogonal")
        .with("renderorder", render_order(settings))
        .with("width", level.size().width)
        .with("height", level.size().height)
        .with("tilewidth", level.tile_size().width)
        .with("tileheight", level.tile_size().height)
        .with("infinite", 0)
        .with_unless("parallaxoriginx", settings.parallax_origin.x, 0)
        .with_unless("parallaxoriginy", settings.parallax_origin.y, 0)
        .with_unless("backgroundcolor", background.as_str(), "")
        .with("nextlayerid", level.layers().len() + 1)
        .with("nextobjectid", highest_object_id.saturating_add(1))
}

fn render_order(settings: &Settings) -> String {
    let across = if settings.draws_leftward { "left" } else { "right" };
    let down = if settings.draws_upward { "up" } else { "down" };
    format!("{across}-{down}")
}

/// Says outright that a new `layer`, which has no properties, is not in front of the sprites.
fn mark_as_behind(layer: &mut Element) {
    let mut marked = Properties::default();
    marked.set(FRONT_PROPERTY, Value::Bool(false));
    properties::update(layer, &Properties::default(), &marked);
}
