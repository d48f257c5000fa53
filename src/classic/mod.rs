//! Classic mode: a level scrolled through two pages of video memory, as in the book.
//!
//! | Rows | Use |
//! |---|---|
//! | 0-239 | One page of 22x15 tiles; the screen floats inside it |
//! | 240-479 | The other page |
//! | 480-703 | The tile page |
//!
//! A status bar takes the first rows, because a split screen shows those, and the rest move down.
//! On a [tall screen](ClassicScreen::Tall) with no bar, a page has 256 rows.
//! With [`ClassicStrategy::Drift`] the spare rows go after the pages, half to each.
//!
//! Any level can be shown. One that the 1994 programs could not show is flattened, cut on the
//! 16-pixel grid and matched to a palette of its own colours, and the tile page is then a cache.

mod cache;
mod indexed_art;
mod layout;
mod native;
mod overlay;
mod page;
mod paging;
mod renderer;
mod tile_page;

pub use layout::ClassicScreen;
pub use overlay::Overlay;
pub use paging::Paging;
pub use renderer::{ClassicRenderer, ScrollWork};

use crate::geom::{Point, Rect, Screen, Size, Vram};
use crate::level::book;

/// The size of the usual picture.
pub const SCREEN: Size<Screen> = ClassicScreen::Standard.size();

/// The width of a page, and of the surface.
const PITCH: u32 = book::PAGE.width * book::TILE.width;

/// How the pages follow the camera. All strategies give the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClassicStrategy {
    /// Draw all 330 cells on the hidden page in every frame.
    Redraw,
    /// The book's: pan, and on a tile step copy the page shifted and draw one column or row.
    #[default]
    PageSwap,
    /// On a tile step, draw only the cells that differ from what the hidden page holds.
    Adaptive,
    /// Let each page's start address wander through spare memory, so that a tile step draws one
    /// strip and copies nothing. A page that runs out of room is copied as in `PageSwap`.
    Drift,
}

impl ClassicStrategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::Redraw, Self::PageSwap, Self::Adaptive, Self::Drift];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Redraw => "redraw",
            Self::PageSwap => "page-swap",
            Self::Adaptive => "adaptive",
            Self::Drift => "drift",
        }
    }
}

/// Where a transfer must aim to fill `area`.
fn lower_left(area: Rect<Vram>) -> Point<Vram> {
    Point::new(area.left, area.bottom.saturating_sub(1))
}

/// The cell size, in the space of video memory.
const CELL: Size<Vram> = book::TILE.cast();
