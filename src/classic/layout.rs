//! Sharing video memory among the status bar, the two pages and the tile page.

use super::page::Page;
use super::{CELL, ClassicStrategy, PITCH, tile_page};
use crate::geom::{Screen, Size, Vram};
use crate::level::book;
use crate::vga::{MEMORY_BYTES, ScreenMode};

/// All of video memory at the width of a page.
pub(super) const SURFACE: Size<Vram> = Size::new(PITCH, MEMORY_BYTES as u32 / PITCH);

/// The screens that leave room for two scrolling pages and the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ClassicScreen {
    /// 320x200 at 70 Hz, as in the book
    #[default]
    #[cfg_attr(feature = "cli", value(name = "320x200"))]
    Standard,
    /// 320x240 at 60 Hz, with square pixels
    #[cfg_attr(feature = "cli", value(name = "320x240"))]
    Tall,
}

impl ClassicScreen {
    /// The width and height.
    pub const fn size(self) -> Size<Screen> {
        self.mode().screen()
    }

    pub(super) const fn mode(self) -> ScreenMode {
        match self {
            Self::Standard => ScreenMode::Mode20,
            Self::Tall => ScreenMode::Mode22,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MemoryMap {
    pub(super) screen: ClassicScreen,
    pub(super) status_rows: u32,
    /// With fewer of those shown, the screen could not float a whole tile inside a page.
    pub(super) least_status_rows: u32,
    /// The rows of cells on a page.
    page_cells: u32,
}

impl MemoryMap {
    pub(super) fn new(screen: ClassicScreen, status_rows: u32) -> Self {
        let spare = |page_cells| SURFACE.height - 2 * page_cells * CELL.height - tile_page::ROWS;
        // A tall screen needs taller pages, unless a status bar covers a row of cells.
        let (page_cells, least_status_rows) = match screen {
            ClassicScreen::Standard => (book::PAGE.height, 0),
            _ if status_rows <= spare(book::PAGE.height + 1) => (book::PAGE.height + 1, 0),
            _ => (book::PAGE.height, CELL.height),
        };
        let status_rows = status_rows.clamp(least_status_rows, spare(page_cells));
        Self { screen, status_rows, least_status_rows, page_cells }
    }

    /// The rows of the status bar that show when `wanted` rows are asked for.
    pub(super) fn rows_shown_for(self, wanted: u32) -> u32 {
        wanted.clamp(self.least_status_rows, self.status_rows)
    }

    /// How far the screen can float inside a page.
    pub(super) fn margin(self) -> Size<Vram> {
        let (screen, page) = (self.screen.size(), self.page_cells * CELL.height);
        Size::new(PITCH - screen.width, page + self.least_status_rows - screen.height)
    }

    /// The two pages, and the first row of the tile page.
    pub(super) fn pages(self, strategy: ClassicStrategy) -> ([Page; 2], u32) {
        let rows = self.page_cells * CELL.height;
        let free = SURFACE.height - self.status_rows - 2 * rows - tile_page::ROWS;
        let spare = if strategy == ClassicStrategy::Drift { free / 2 } else { 0 };
        let top = |page| self.status_rows + page * (rows + spare);
        ([0, 1].map(|page| Page::new(top(page), self.page_cells, spare)), top(2))
    }
}
