//! From a level to a Tiled map's XML: making new XML, and bringing XML that was read up to date.
//!
//! A gid is the number by which a map names a tile.

mod cells;
mod groups;
mod layers;
mod links;
mod new_layer;
mod new_map;
mod new_picture;
mod new_tileset;
mod objects;
mod tilesets;
mod unwritable;

pub(super) use cells::write_all_cells;
pub(super) use layers::update_layers;
pub(super) use links::{Relink, rewrite_links};
pub(crate) use new_map::encode_new_map;
pub(crate) use new_tileset::encode_new_tileset;
pub(super) use tilesets::{first_gid_of_sheet, update_tileset};
pub(super) use unwritable::unwritable_change;
