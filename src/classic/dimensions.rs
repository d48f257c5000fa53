//! The fixed sizes of classic mode's video memory.
//!
//! The surface is all of that memory as one tall picture. It holds two pages, which are grids of
//! cells that the screen pans inside, and the tile page, which tiles are copied from. The numbers
//! in `book` are those of the 1994 engine that classic mode follows.

use crate::geom::{Grid, Size, Vram};
use crate::level::book;
use crate::vga::MEMORY_BYTES;

/// The size of a cell in video memory.
pub(super) const CELL: Size<Vram> = book::TILE.cast();

/// The width of a page, and of the surface, in pixels.
pub(super) const PITCH: u32 = book::PAGE.width * CELL.width;

/// All of video memory at the width of a page.
pub(super) const SURFACE: Size<Vram> = Size::new(PITCH, MEMORY_BYTES as u32 / PITCH);

/// The columns of cells on a page.
pub(super) const PAGE_COLUMNS: usize = book::PAGE.width as usize;

/// The rows of cells on the tallest page.
pub(super) const MOST_PAGE_ROWS: usize = book::PAGE.height as usize + 1;

/// The slots of the tile page, each of one tile. The foreground tiles, two abreast, reach lowest.
pub(super) const SLOTS: Size<Grid> = Size::new(book::PAGE.width, book::FOREGROUND_TILES / 2);

/// The height of the tile page in pixels.
pub(super) const TILE_PAGE_HEIGHT: u32 = SLOTS.height * CELL.height;
