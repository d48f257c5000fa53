//! Following the camera: when to pan, when to copy and swap, and when to start again.

use super::page::Page;
use super::{ClassicStrategy, ScrollWork};
use crate::geom::{Cell, Point, Rect, Size, Vram, World};
use crate::level::book;
use crate::vga::{Purpose, Vga};

/// Where the pages are, by the names of the book's variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paging {
    /// The page that the level is shown from. One that has drifted passes the surface's right edge,
    /// and goes on at the left a row lower.
    #[doc(alias = "vpo")]
    pub visual_page: Rect<Vram>,
    /// The other page.
    #[doc(alias = "hpo")]
    pub hidden_page: Rect<Vram>,
    /// Where the tiles are.
    #[doc(alias = "tpo")]
    pub tile_page: Rect<Vram>,
    /// The top left of the visual page, on a grid of 16x16 pixels over the level.
    pub tile_origin: Cell,
    /// Where the screen is inside the visual page.
    pub screen_origin: Point<Vram>,
}

/// Moves a page to `tile_origin`: the hidden one, if they are to swap.
pub(super) fn follow(
    vga: &mut Vga,
    [visual, hidden]: [&mut Page; 2],
    strategy: ClassicStrategy,
    tile_origin: Cell,
    has_sprites: bool,
) -> ScrollWork {
    let is_in_place = |page: &Page| page.tile_origin() == Some(tile_origin);
    let step = visual.tile_origin().map(|old| tile_origin - old);
    let step = step.filter(|&step| Rect::new(-1, -1, 3, 3).contains(step));
    let mut work = ScrollWork { swapped: true, ..ScrollWork::default() };
    match (strategy, step) {
        (ClassicStrategy::Redraw, _) => hidden.reset(Some(tile_origin)),
        _ if !has_sprites && is_in_place(visual) => work.swapped = false,
        (ClassicStrategy::Adaptive, _) => hidden.adapt(tile_origin),
        // The new strip is drawn in the margin, where it does not show.
        (ClassicStrategy::Drift, Some(_)) if !has_sprites && visual.drift(tile_origin) => {
            work.swapped = false
        }
        (ClassicStrategy::Drift, _) if hidden.drift(tile_origin) => {}
        (_, Some(_)) if is_in_place(visual) && is_in_place(hidden) => {}
        // After a step the other page is behind, and catches up with a copy of its own.
        (_, Some(step)) => {
            vga.label(|| Purpose::PageCopy);
            hidden.make_room(tile_origin - hidden.tile_origin().unwrap_or(tile_origin));
            hidden.copy_shifted(vga, visual, step);
            work.page_copies = 1;
        }
        (_, None) => hidden.reset(Some(tile_origin)),
    }
    work
}

/// The tile origin nearest to the `old` one whose page holds the screen at `camera`.
pub(super) fn tile_origin_for(camera: Point<World>, margin: Size<Vram>, old: Option<Cell>) -> Cell {
    let last = camera.cell(book::TILE);
    let first = camera - margin.corner().cast() + book::TILE.corner() - Point::new(1, 1);
    old.map_or(last, |old| old.clamp(first.cell(book::TILE), last))
}
