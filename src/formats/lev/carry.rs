//! What a LEV holds that a TMX has no place for. It travels in the map's properties.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Header, column_order};
use crate::formats::Cause;
use crate::level::{Depth, Layer, Level, Tile, Value, book};

const HEADER: &str = "lev-header";
/// The bytes of the second layer, where the map's own cells cannot give them back.
const SECOND_LAYER: &str = "lev-second-layer";

impl Header {
    /// The header that `level` had, if it came from a LEV.
    pub fn of(level: &Level) -> Option<Self> {
        let name = level.settings.properties.get(HEADER)?.to_string();
        [Self::Bits16, Self::Bits32, Self::Absent].into_iter().find(|header| header.name() == name)
    }

    pub(super) fn mark(self, level: &mut Level) {
        level.settings.properties.set(HEADER, Value::Text(self.name().into()));
    }
}

/// A level that was read from a LEV, with no cell that Tiled would show as a missing tile.
pub(crate) fn for_tmx(level: &Level, tileset: crate::level::Tileset) -> Result<Level, Cause> {
    let mut map = Level::new(level.size(), level.tile_size(), tileset)?;
    map.settings = level.settings.clone();
    let has_foreground = level.tileset().art(Tile::new(book::FIRST_FOREGROUND)).is_some();
    for (layer, grid) in
        level.layers().iter().filter_map(|layer: &Layer| Some((layer, layer.tiles()?)))
    {
        let shown = |tile| if level.tileset().art(tile).is_some() { tile } else { Tile::EMPTY };
        if layer.style.depth == Depth::Front {
            let bytes: Vec<u8> = column_order(level.size())
                .map(|cell| super::front_byte(grid.get(cell), book::FIRST_FOREGROUND))
                .collect();
            if !has_foreground
                || bytes.iter().any(|&byte| (book::FOREGROUND_TILES as u8..u8::MAX).contains(&byte))
            {
                map.settings.properties.set(SECOND_LAYER, Value::Text(STANDARD.encode(bytes)));
            }
        }
        if layer.style.depth == Depth::Behind || has_foreground {
            map.add_tiles(&layer.name, layer.style.depth, |cell| shown(grid.get(cell)))?;
        }
    }
    Ok(map)
}

/// The second layer that `level` carries, unless the map has been resized since.
pub(super) fn second_layer(level: &Level, notices: &mut Vec<String>) -> Option<Vec<u8>> {
    let text = level.settings.properties.get(SECOND_LAYER)?.to_string();
    let bytes = STANDARD.decode(text).ok().filter(|bytes| bytes.len() == level.size().area());
    notices.extend(
        bytes
            .is_none()
            .then(|| format!("dropped {SECOND_LAYER}, which no longer matches the map's size")),
    );
    bytes
}
