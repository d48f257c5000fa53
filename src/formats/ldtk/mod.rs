//! The projects of the LDtk level editor, which are imported a level at a time.
//!
//! LDtk lays tiles anywhere, and several in one place, where a level of ours has one in each cell.
//! So wherever a cell is not exactly one tile of a sheet, all that lies on it becomes a new tile.

mod entities;
mod import;
mod int_grid;
mod project;
mod schema;
mod sheets;
mod tile_layer;

pub(crate) use import::read;
pub(crate) use project::{MAX_BYTES, is_project, name_of_level};
