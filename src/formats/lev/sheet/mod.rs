//! The tile sheets of a LEV, the 1994 level format, and the tileset that they make together. A
//! sheet is one picture that holds all the tiles of a layer.

mod book_sheet;
mod kind;
mod tileset;

pub(crate) use book_sheet::BookSheet;
pub(super) use book_sheet::SheetTile;
pub use kind::SheetKind;
pub(super) use kind::{FULL_SCREEN_SHEET, TILE_SIZE};
pub(crate) use tileset::tileset;
