//! PML: the level files of the game *Purple Martians*, which we import. A file is the game's arrays
//! one after another, compressed with zlib.

mod enemies;
mod items;
mod layout;
mod level;
mod lifts;
mod tileset;

pub(crate) use level::{MAX_BYTES, Pml};
pub(crate) use tileset::tileset;
