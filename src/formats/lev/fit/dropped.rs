//! Telling the user what a level loses in the 1994 formats: LEV, which holds only cells, and ATT,
//! which holds the solid sides of tiles.

use crate::formats::plural::counted;
use crate::level::{Attributes, Content, Layer, Level, Parallax, Tile, TileGrid};

/// A sentence that lists what `level` loses as a LEV, unless it loses nothing.
pub(super) fn dropped_notice(level: &Level) -> Option<String> {
    let tileset = level.tileset();
    let mut dropped = Vec::new();

    let objects = level.objects().count();
    if objects > 0 {
        dropped.push(counted(objects, "object"));
    }
    let hidden_layers = level.layers().iter().filter(|layer| is_hidden_art(layer)).count();
    if hidden_layers > 0 {
        dropped.push(counted(hidden_layers, "hidden layer"));
    }
    for &(name, flag) in Attributes::NAMED.iter() {
        let is_in_att = flag.to_byte() != 0;
        if !is_in_att && used_tiles(level).any(|tile| tileset.attributes(tile).contains(flag)) {
            dropped.push(format!("the {name} flag"));
        }
    }
    if used_tiles(level).any(|tile| !tileset.animation(tile).is_empty()) {
        dropped.push("animation".into());
    }
    if level.drawn().any(|layer| layer.style.parallax != Parallax::NONE) {
        dropped.push("parallax".into());
    }
    if level.extent() != level.bounds() {
        dropped.push("what offsets move past the edge".into());
    }

    if dropped.is_empty() {
        return None;
    }
    Some(format!("LEV and ATT have no place for {}", dropped.join(", ")))
}

/// Whether `layer` would be drawn if it were not hidden.
fn is_hidden_art(layer: &Layer) -> bool {
    !layer.style.visible && matches!(layer.content, Content::Tiles(_) | Content::Picture(_))
}

fn used_tiles(level: &Level) -> impl Iterator<Item = Tile> {
    level.layers().iter().filter_map(Layer::grid).flat_map(TileGrid::used)
}
