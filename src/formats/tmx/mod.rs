//! The XML formats of the Tiled map editor, which are also those of our own levels: maps (TMX),
//! tilesets (TSX) and object templates.
//!
//! [`read()`] gives a level and a [`Document`], which keeps the map's XML. Saving changes only what
//! the level changed, so whatever we do not understand survives. A level that has no document yet
//! gets its XML from [`encode_new_map`].

mod anchors;
mod color;
mod conventions;
mod document;
mod elements;
mod encoding;
mod properties;
mod read;
mod tile_attributes;
mod write;

pub(crate) use document::{Document, PictureLink};
pub(crate) use read::{MAX_BYTES, read};
pub(crate) use write::encode_new_map;
