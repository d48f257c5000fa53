//! The tile page: the part of video memory that cells are drawn from.

use std::sync::Arc;

use super::{CELL, lower_left};
use crate::geom::{Cell, Point, Rect, Vram};
use crate::level::{Tile, Tileset, book};
use crate::raster::{Blit, Color};
use crate::vga::Vga;

/// The rows that it takes: the foreground tiles, two abreast, reach lowest.
pub(super) const ROWS: u32 = book::FOREGROUND_TILES / 2 * CELL.height;

/// Tiles past the sheet go in this row, out of the picker's sight.
const SPARE_ROW: i32 = book::SHEET.height as i32 + 1;

const APART: &str = "the tile page is apart from both pages";

#[derive(Clone, Debug)]
pub(super) struct TilePage {
    origin: Point<Vram>,
    /// What it holds, unless something has been drawn over it.
    loaded: Option<Arc<Tileset>>,
    /// The darkest colour, for where there is no tile.
    blank: u8,
}

impl TilePage {
    pub(super) fn new(top: i32) -> Self {
        Self { origin: Point::new(0, top), loaded: None, blank: 0 }
    }

    pub(super) fn origin(&self) -> Point<Vram> {
        self.origin
    }

    pub(super) fn spoil(&mut self) {
        self.loaded = None;
    }

    /// Loads the tiles and their palette, unless they are there. Returns whether it had to.
    pub(super) fn load(&mut self, vga: &mut Vga, tileset: &Arc<Tileset>) -> bool {
        if self.loaded.as_ref().is_some_and(|loaded| Arc::ptr_eq(loaded, tileset)) {
            return false;
        }
        let area = Rect::new(0, self.origin.y, super::PAGE.width, ROWS);
        vga.set_palette(0, tileset.palette().colors());
        vga.set_clip(area);
        vga.fill_rect(area, 0);
        for tile in (0..book::FIRST_FOREGROUND + book::FOREGROUND_TILES).map(Tile::new) {
            if let Some((art, slot)) = tileset.art(tile).zip(self.slot(tile)) {
                vga.draw_image(art.indices(), lower_left(slot), Blit::OPAQUE);
            }
        }
        self.blank = vga.palette().nearest(Color::BLACK);
        self.loaded = Some(tileset.clone());
        true
    }

    /// Replaces all of `place` with `tile`.
    #[inline]
    pub(super) fn draw_under(
        &self,
        vga: &mut Vga,
        tileset: &Tileset,
        tile: Tile,
        place: Rect<Vram>,
    ) {
        if !tileset.art(tile).is_some_and(|art| art.is_opaque()) {
            vga.fill_rect(place, self.blank);
        }
        self.draw_over(vga, tileset, tile, place);
    }

    /// Draws `tile` over what is in `place`. Returns whether it has any art.
    #[inline]
    pub(super) fn draw_over(
        &self,
        vga: &mut Vga,
        tileset: &Tileset,
        tile: Tile,
        place: Rect<Vram>,
    ) -> bool {
        let Some(art) = tileset.art(tile) else {
            return false;
        };
        match self.slot(tile) {
            Some(slot) if art.is_opaque() => vga.transfer(slot, lower_left(place)).expect(APART),
            Some(slot) => vga.transfer_keyed(slot, lower_left(place)).expect(APART),
            None => vga.draw_image(art.indices(), lower_left(place), art.style()),
        }
        true
    }

    /// Where `tile` is kept. One that has no place is drawn from system memory.
    #[inline]
    fn slot(&self, tile: Tile) -> Option<Rect<Vram>> {
        let cell = book::place_on_sheet(tile).or_else(|| {
            match tile.number().checked_sub(book::FIRST_FOREGROUND) {
                None => Some(Cell::new((tile.number() - book::BACKGROUND_TILES) as i32, SPARE_ROW)),
                Some(front @ ..book::FOREGROUND_TILES) => {
                    Some(Cell::new((book::SHEET.width + front % 2) as i32, (front / 2) as i32))
                }
                Some(_) => None,
            }
        })?;
        Some(cell.area(CELL) + self.origin)
    }
}
