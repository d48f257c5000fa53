//! How classic mode's two pages follow the camera: when to pan, when to copy and swap, and when to
//! redraw.
//!
//! A page is a grid of cells in video memory, a little larger than the screen. The visual page is
//! the one on show, and the other is hidden. A page's tile origin is the level's cell at its top
//! left, and a step is a move of that origin. The margin is how far the screen can pan inside a
//! page.

use super::page::Page;
use super::strategy::ClassicStrategy;
use crate::geom::{Cell, Grid, Point, Rect, Size, Vram, World};
use crate::level::book;
use crate::vga::{BusCounts, Purpose, Vga};

/// The moves of the tile origin for which a page is copied: at most one cell each way.
const SINGLE_STEPS: Rect<Grid> = Rect::new(-1, -1, 3, 3);

/// Where the pages are, and which part of the level they hold. The names are those of the 1994 book
/// *Action Arcade Adventure Set*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paging {
    /// The page that the level is shown from. One that [`ClassicStrategy::Drift`] has moved
    /// sideways passes the surface's right edge, and goes on at the left a row lower.
    #[doc(alias = "vpo")]
    pub visual_page: Rect<Vram>,
    /// The other page.
    #[doc(alias = "hpo")]
    pub hidden_page: Rect<Vram>,
    /// The page that stores the tiles, which are copied from it to the other two.
    #[doc(alias = "tpo")]
    pub tile_page: Rect<Vram>,
    /// The top left of the visual page, on a grid of 16x16 pixels over the level.
    pub tile_origin: Cell,
    /// Where the screen is inside the visual page.
    pub screen_origin: Point<Vram>,
}

/// What it took to compose a frame, apart from loading the tile sheets and drawing overlays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScrollWork {
    /// Copies from the visual page to the hidden one: 0 or 1.
    pub page_copies: u32,
    /// Cells drawn from the tile page.
    pub tiles: u32,
    /// Front tiles drawn over those cells and over sprites.
    pub front_tiles: u32,
    /// Whether the pages swapped.
    pub swapped: bool,
    /// The reads and writes that the video card was given.
    pub bus: BusCounts,
}

/// The two pages, by the parts that they play at the start of a frame.
pub(super) struct Pages<'a> {
    pub(super) visual: &'a mut Page,
    pub(super) hidden: &'a mut Page,
}

/// How a page was brought to the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PageMove {
    /// The visual page is drawn on, and stays in view.
    Stay,
    /// The hidden page is drawn on, and the pages swap.
    Swap,
    /// The visual page was copied to the hidden one, which is drawn on, and the pages swap.
    CopyAndSwap,
}

/// Moves one of the pages to `tile_origin`.
pub(super) fn follow(
    vga: &mut Vga,
    Pages { visual, hidden }: Pages<'_>,
    strategy: ClassicStrategy,
    tile_origin: Cell,
    has_sprites: bool,
) -> PageMove {
    if strategy == ClassicStrategy::Redraw {
        hidden.reset(Some(tile_origin));
        return PageMove::Swap;
    }
    let step = single_step(visual, tile_origin);
    let is_visual_in_place = step == Some(Cell::ZERO);
    if is_visual_in_place && !has_sprites {
        return PageMove::Stay;
    }
    if strategy == ClassicStrategy::Adaptive {
        hidden.adapt(tile_origin);
        return PageMove::Swap;
    }
    if strategy == ClassicStrategy::Drift {
        // The new strip is drawn in the margin, where it does not show.
        if step.is_some() && !has_sprites && visual.drift(tile_origin) {
            return PageMove::Stay;
        }
        if hidden.drift(tile_origin) {
            return PageMove::Swap;
        }
    }

    let Some(step) = step else {
        hidden.reset(Some(tile_origin));
        return PageMove::Swap;
    };
    if is_visual_in_place && hidden.tile_origin() == Some(tile_origin) {
        return PageMove::Swap;
    }
    // After a step the other page is behind, and catches up with a copy of its own.
    vga.label(|| Purpose::PageCopy);
    hidden.make_room(tile_origin - hidden.tile_origin().unwrap_or(tile_origin));
    hidden.copy_shifted(vga, visual, step);
    PageMove::CopyAndSwap
}

/// The move from `page`'s tile origin to `tile_origin`, if that is no more than a single step.
fn single_step(page: &Page, tile_origin: Cell) -> Option<Cell> {
    let step = tile_origin - page.tile_origin()?;
    if SINGLE_STEPS.contains(step) { Some(step) } else { None }
}

/// The tile origin nearest to the `old` one whose page holds the screen at `camera`.
pub(super) fn tile_origin_for(camera: Point<World>, margin: Size<Vram>, old: Option<Cell>) -> Cell {
    let last = camera.cell(book::TILE);
    let first = camera - margin.corner().cast() + book::TILE.corner() - Point::new(1, 1);
    old.map_or(last, |old| old.clamp(first.cell(book::TILE), last))
}
