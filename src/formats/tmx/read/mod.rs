//! From a Tiled map's XML, and the files that it names, to a level. It all starts in `map.rs`.

mod cells;
mod chunks;
mod groups;
mod ids;
mod layers;
mod map;
mod objects;
mod pictures;
mod pixels;
mod shapes;
mod templates;
mod tileset_xml;
mod tilesets;

pub(crate) use map::{MAX_BYTES, read};
