//! Sharing video memory among the status bar, the two pages and the tile page.
//!
//! Video memory is used as one tall picture, the surface. A page is a band of it that is a little
//! larger than the screen, so the screen can pan inside it. One page shows while the other is
//! drawn. The tile page holds the tiles that are copied to those two.
//!
//! `book` holds the sizes of the 1994 engine that classic mode follows.

use super::dimensions::{CELL, SURFACE, TILE_PAGE_HEIGHT};
use super::page::Page;
use super::strategy::ClassicStrategy;
use crate::geom::{Screen, Size, Vram};
use crate::level::book;
use crate::vga::ScreenMode;

/// The size of the default screen, 320x200.
pub const SCREEN: Size<Screen> = ClassicScreen::Standard.size();

/// The screens that leave room for two scrolling pages and the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ClassicScreen {
    /// 320x200 at 70 Hz, as in the games of 1994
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

    /// The VGA mode of this size, by the number that the Fastgraph library gave it.
    pub(super) const fn mode(self) -> ScreenMode {
        match self {
            Self::Standard => ScreenMode::Mode20,
            Self::Tall => ScreenMode::Mode22,
        }
    }
}

/// How the surface's rows of pixels are shared out. From the top come the status bar, the two pages
/// and the tile page.
#[derive(Clone, Copy, Debug)]
pub(super) struct MemoryMap {
    pub(super) screen: ClassicScreen,
    /// The rows of pixels that are set aside for the status bar.
    pub(super) status_rows: u32,
    /// The fewest rows of the status bar that may show. With fewer, the screen would cover so much
    /// of a page that it could not pan by a whole tile.
    least_status_rows: u32,
    /// The height of a page, in cells.
    page_cell_rows: u32,
}

impl MemoryMap {
    pub(super) fn new(screen: ClassicScreen, status_rows: u32) -> Self {
        let mut page_cell_rows = book::PAGE.height;
        let mut least_status_rows = 0;
        // A tall screen needs room to pan by a tile. The pages get one more row of cells if the
        // status bar still fits. If not, the bar is made to cover that much of the screen.
        if screen == ClassicScreen::Tall {
            if status_rows <= rows_left_over(page_cell_rows + 1) {
                page_cell_rows += 1;
            } else {
                least_status_rows = CELL.height;
            }
        }
        let status_rows = status_rows.clamp(least_status_rows, rows_left_over(page_cell_rows));
        Self { screen, status_rows, least_status_rows, page_cell_rows }
    }

    /// The pixel rows of the status bar that show when `wanted` rows are asked for.
    pub(super) fn rows_shown_for(self, wanted: u32) -> u32 {
        wanted.clamp(self.least_status_rows, self.status_rows)
    }

    /// How far the screen can pan inside a page, in pixels.
    pub(super) fn margin(self) -> Size<Vram> {
        let screen = self.screen.size();
        let page_height = self.page_cell_rows * CELL.height;
        Size::new(
            SURFACE.width - screen.width,
            page_height + self.least_status_rows - screen.height,
        )
    }

    /// The two pages, with nothing drawn on them.
    pub(super) fn pages(self, strategy: ClassicStrategy) -> [Page; 2] {
        let drift_rows = self.drift_rows(strategy);
        let first = Page::new(self.row_after_pages(0, strategy), self.page_cell_rows, drift_rows);
        let second = Page::new(self.row_after_pages(1, strategy), self.page_cell_rows, drift_rows);
        [first, second]
    }

    /// The first pixel row of the tile page.
    pub(super) fn tile_page_top(self, strategy: ClassicStrategy) -> u32 {
        self.row_after_pages(2, strategy)
    }

    /// The first pixel row below the status bar and `count` pages.
    fn row_after_pages(self, count: u32, strategy: ClassicStrategy) -> u32 {
        self.status_rows + count * (self.page_cell_rows * CELL.height + self.drift_rows(strategy))
    }

    /// The spare rows of pixels under each page, through which [`ClassicStrategy::Drift`] moves its
    /// start address. The other strategies have none.
    fn drift_rows(self, strategy: ClassicStrategy) -> u32 {
        let spare = rows_left_over(self.page_cell_rows) - self.status_rows;
        if strategy == ClassicStrategy::Drift { spare / 2 } else { 0 }
    }
}

/// The pixel rows of the surface that the tile page and two pages of this height leave free.
fn rows_left_over(page_cell_rows: u32) -> u32 {
    SURFACE.height - 2 * page_cell_rows * CELL.height - TILE_PAGE_HEIGHT
}
