//! The formats of the Tiled map editor, which are also those of our own levels: maps (TMX), tilesets
//! (TSX) and object templates. Each can be spelt as XML or as JSON, and both become one tree of XML
//! elements.
//!
//! [`read()`] gives a level and a [`Document`], which keeps that tree. Saving changes only what
//! the level changed, so whatever we do not understand survives. A level that has no document yet
//! gets its XML from [`encode_new_map`].

mod additions;
mod anchors;
mod chunk;
mod color;
mod conventions;
mod document;
mod elements;
mod encoding;
mod json;
mod key_color;
mod properties;
mod read;
mod spelling;
mod tile_attributes;
mod wang_sets;
mod write;

pub(crate) use additions::{Addition, amend};
pub(crate) use document::{Document, PictureLink};
pub(crate) use key_color::apply_key;
pub(crate) use read::{MAX_BYTES, read};
pub(crate) use spelling::Spelling;
pub(crate) use write::{encode_new_map, encode_new_tileset};
