//! Classic mode: a level scrolled through two pages of video memory, as in the book.
//!
//! | Rows | Use |
//! |---|---|
//! | 0-239 | One page of 22x15 tiles; the screen floats inside it |
//! | 240-479 | The other page |
//! | 480-703 | The tile page |
//!
//! A status bar takes the first rows, because a split screen shows those, and the rest move down.

mod overlay;
mod page;
mod renderer;
mod tile_page;

pub use overlay::Overlay;
pub use renderer::{ClassicRenderer, ScrollWork};

use crate::geom::{Point, Rect, Screen, Size, Vram};
use crate::level::{Depth, Level, book};
use crate::vga::ScreenMode;

/// The size of the picture.
pub const SCREEN: Size<Screen> = ScreenMode::Mode20.screen();

const PAGE: Size<Vram> =
    Size::new(book::PAGE.width * book::TILE.width, book::PAGE.height * book::TILE.height);

/// How the pages follow the camera. All strategies give the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClassicStrategy {
    /// Draw all 330 cells on the hidden page in every frame.
    Redraw,
    /// The book's: pan, and on a tile step copy the page shifted and draw one column or row.
    #[default]
    PageSwap,
}

impl ClassicStrategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::Redraw, Self::PageSwap];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Redraw => "redraw",
            Self::PageSwap => "page-swap",
        }
    }
}

/// A level that the pages cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("classic mode needs tiles of 16x16, and at most one layer on each side of the sprites")]
#[non_exhaustive]
pub struct UnfitLevel;

/// Refuses a level that [`ClassicRenderer::compose`] would.
pub fn check(level: &Level) -> Result<(), UnfitLevel> {
    let few_layers =
        [Depth::Behind, Depth::Front].into_iter().all(|depth| level.layers_at(depth).count() <= 1);
    if level.tile_size() == book::TILE && few_layers { Ok(()) } else { Err(UnfitLevel) }
}

/// Where a transfer must aim to fill `area`.
fn lower_left(area: Rect<Vram>) -> Point<Vram> {
    Point::new(area.left, area.bottom.saturating_sub(1))
}

/// The cell size, in the space of video memory.
const CELL: Size<Vram> = book::TILE.cast();
