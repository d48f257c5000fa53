//! The 1994 tile sheets, and the tileset that they make together.

mod book_sheet;
mod kind;
mod tileset;

pub(crate) use book_sheet::BookSheet;
pub(super) use book_sheet::SheetTile;
pub use kind::SheetKind;
pub(super) use kind::{FULL_SCREEN_SHEET, TILE_SIZE};
pub(crate) use tileset::tileset;
