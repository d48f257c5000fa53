//! Tiled's JSON, read into the tree of XML elements that its TMX would give, and written from one.
//!
//! Each element keeps the keys that it was read from. So writing gives back their order, the
//! spelling of old versions, and every key that we do not know.

mod fields;
mod names;
mod read;
mod read_properties;
mod value;
mod write;
mod write_properties;

pub(super) use read::parse;
pub(super) use write::to_file;
