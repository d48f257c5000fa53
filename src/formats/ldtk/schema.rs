//! The parts of LDtk's JSON that we read. A name that starts with `__` is one that LDtk works out
//! for readers.

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
pub(super) struct Project<'a> {
    pub(super) defs: Definitions,
    /// Only the level that is wanted is parsed.
    #[serde(default, borrow)]
    pub(super) levels: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    pub(super) worlds: Vec<ProjectWorld<'a>>,
}

#[derive(Deserialize)]
pub(super) struct ProjectWorld<'a> {
    #[serde(default, borrow)]
    pub(super) levels: Vec<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    pub(super) layers: Vec<LayerDefinition>,
    pub(super) tilesets: Vec<TilesetDefinition>,
    pub(super) entities: Vec<EntityDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub(super) uid: i64,
    pub(super) int_grid_values: Vec<IntGridValue>,
    pub(super) parallax_factor_x: f64,
    pub(super) parallax_factor_y: f64,
}

#[derive(Deserialize)]
pub(super) struct IntGridValue {
    /// In old projects the values are numbered from 1 in the order of their list.
    pub(super) value: Option<u32>,
    pub(super) identifier: Option<String>,
    pub(super) color: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TilesetDefinition {
    pub(super) uid: i64,
    pub(super) identifier: String,
    pub(super) rel_path: Option<String>,
    pub(super) tile_grid_size: u32,
    pub(super) spacing: u32,
    pub(super) padding: u32,
    pub(super) enum_tags: Vec<EnumTag>,
}

/// A word that the author has marked some tiles with.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub(super) enum_value_id: String,
    pub(super) tile_ids: Vec<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EntityDefinition {
    pub(super) uid: i64,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) tile_render_mode: String,
}

/// As much of a level as tells it from the others.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LevelHeading {
    pub(super) identifier: String,
    pub(super) external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LevelData {
    pub(super) identifier: String,
    pub(super) px_wid: u32,
    pub(super) px_hei: u32,
    #[serde(rename = "__bgColor")]
    pub(super) background: Option<String>,
    pub(super) bg_rel_path: Option<String>,
    #[serde(rename = "__bgPos")]
    pub(super) background_place: Option<BackgroundPlace>,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
    /// The layers, from the top down.
    pub(super) layer_instances: Option<Vec<LayerData>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackgroundPlace {
    pub(super) top_left_px: [f64; 2],
    pub(super) scale: [f64; 2],
    /// The x, y, width and height of the part of the picture that shows.
    pub(super) crop_rect: [f64; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerData {
    #[serde(rename = "__identifier")]
    pub(super) name: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(rename = "__cWid")]
    pub(super) columns: u32,
    #[serde(rename = "__gridSize")]
    pub(super) grid_size: u32,
    #[serde(rename = "__opacity")]
    pub(super) opacity: Option<f64>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub(super) offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub(super) offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub(super) tileset: Option<i64>,
    #[serde(default)]
    pub(super) layer_def_uid: i64,
    pub(super) visible: Option<bool>,
    #[serde(default)]
    pub(super) int_grid_csv: Vec<u32>,
    /// The cells of an IntGrid as they were stored before LDtk 0.8.
    pub(super) int_grid: Option<Vec<OldIntGridCell>>,
    #[serde(default)]
    pub(super) auto_layer_tiles: Vec<LaidTile>,
    #[serde(default)]
    pub(super) grid_tiles: Vec<LaidTile>,
    #[serde(default)]
    pub(super) entity_instances: Vec<Entity>,
}

impl LayerData {
    /// The layer's tiles, from the bottom up.
    pub(super) fn tiles(&self) -> impl Iterator<Item = &LaidTile> {
        self.auto_layer_tiles.iter().chain(&self.grid_tiles)
    }
}

#[derive(Deserialize)]
pub(super) struct OldIntGridCell {
    #[serde(rename = "coordId")]
    pub(super) place: u32,
    /// The value, less 1.
    #[serde(rename = "v")]
    pub(super) index: u32,
}

#[derive(Deserialize)]
pub(super) struct LaidTile {
    /// The tile's top left in the layer.
    #[serde(rename = "px")]
    pub(super) place: [i32; 2],
    /// The tile's top left on its sheet.
    #[serde(rename = "src")]
    pub(super) source: [i32; 2],
    /// Bit 0 flips the tile across, and bit 1 flips it down.
    #[serde(rename = "f", default)]
    pub(super) flips: u8,
    #[serde(rename = "a")]
    pub(super) opacity: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) class: String,
    #[serde(default)]
    pub(super) def_uid: i64,
    /// The point of the entity that `place` stands for, in shares of its width and its height.
    #[serde(rename = "__pivot", default)]
    pub(super) pivot: [f64; 2],
    #[serde(rename = "px")]
    pub(super) place: [i32; 2],
    pub(super) width: Option<u32>,
    pub(super) height: Option<u32>,
    #[serde(rename = "__tile")]
    pub(super) picture: Option<SheetPart>,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct SheetPart {
    pub(super) tileset_uid: i64,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) w: u32,
    pub(super) h: u32,
    /// The same four numbers, as they were stored before LDtk 1.0.
    pub(super) src_rect: Option<(i32, i32, u32, u32)>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub(super) name: String,
    #[serde(rename = "__value", default)]
    pub(super) value: serde_json::Value,
}
