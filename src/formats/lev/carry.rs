//! Keeping the second (foreground) layer of a LEV, the 1994 level format, in a property of a Tiled
//! map (TMX), so that converting there and back loses nothing.
//!
//! That layer can hold bytes that stand for no tile. A map's cells have no place for those, and
//! without the property they would be lost on the way back to a LEV.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::encode::{NO_FOREGROUND_TILE, foreground_bytes};
use crate::formats::error::Cause;
use crate::level::{Depth, Level, Tile, Tileset, Value, book};

/// The property that holds the bytes of the second layer, in base64.
const SECOND_LAYER_PROPERTY: &str = "lev-second-layer";

/// A copy of a `level` that was read from a LEV, with this `tileset`, and with no cell that Tiled
/// would show as a missing tile.
pub(crate) fn for_tmx(level: &Level, tileset: Tileset) -> Result<Level, Cause> {
    let mut map = Level::new(level.size(), level.tile_size(), tileset)?;
    map.settings = level.settings.clone();
    let has_art = |tile| level.tileset().art(tile).is_some();
    let has_foreground_sheet = has_art(Tile::new(book::FIRST_FOREGROUND));

    for layer in level.layers() {
        let Some(grid) = layer.tiles() else {
            continue;
        };
        if layer.style.depth == Depth::Front {
            let bytes: Vec<u8> = foreground_bytes(grid).collect();
            if !has_foreground_sheet || bytes.iter().copied().any(is_past_foreground_sheet) {
                let text = Value::Text(STANDARD.encode(bytes));
                map.settings.properties.set(SECOND_LAYER_PROPERTY, text);
            }
            if !has_foreground_sheet {
                continue;
            }
        }
        map.add_tiles(&layer.name, layer.style.depth, |cell| {
            let tile = grid.get(cell);
            if has_art(tile) { tile } else { Tile::EMPTY }
        })?;
    }
    Ok(map)
}

/// Whether a map's cell cannot give `byte` back: the byte stands for no tile, and not the usual
/// byte for none.
fn is_past_foreground_sheet(byte: u8) -> bool {
    u32::from(byte) >= book::FOREGROUND_TILES && byte != NO_FOREGROUND_TILE
}

/// The bytes of the second layer that `level` carries. If the map has been resized since, they are
/// dropped, and `notices` says so.
pub(super) fn second_layer(level: &Level, notices: &mut Vec<String>) -> Option<Vec<u8>> {
    let text = level.settings.properties.get(SECOND_LAYER_PROPERTY)?.to_string();
    if let Ok(bytes) = STANDARD.decode(text)
        && bytes.len() == level.size().area()
    {
        return Some(bytes);
    }
    notices
        .push(format!("dropped {SECOND_LAYER_PROPERTY}, which no longer matches the map's size"));
    None
}
