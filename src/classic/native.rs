//! Levels that the 1994 programs could show. Their sheets go on the tile page as they are.
//!
//! | Slots | Tiles |
//! |---|---|
//! | 20 columns of 12 rows | The background sheet |
//! | The last 2 columns | The foreground sheet |
//! | The last row | Tiles 240 to 255, which the original read from past its sheet |

use super::CELL;
use super::page::{Keys, columns_where};
use super::tile_page::{self, Slots};
use crate::geom::{Cell, Point, Rect, Vram};
use crate::level::{Depth, Layer, Level, Tile, book};
use crate::raster::Color;
use crate::vga::Vga;

const TILES: u32 = book::FIRST_FOREGROUND + book::FOREGROUND_TILES;

/// Each cell's key is its background tile, and above that its foreground tile.
#[inline]
pub(super) fn keys(level: &Level, first: Cell) -> Keys {
    let mut keys = Keys::default();
    let row = |depth| {
        level.drawn_at(depth).find_map(Layer::tiles).map_or(&[][..], |grid| grid.row(first.y))
    };
    for (row, shift) in [(row(Depth::Behind), 0), (row(Depth::Front), 32)] {
        let inside = keys.iter_mut().skip(first.x.min(0).unsigned_abs() as usize);
        for (key, tile) in inside.zip(row.get(first.x.max(0) as usize..).unwrap_or_default()) {
            *key |= u64::from(tile.with_flip(Default::default()).gid()) << shift;
        }
    }
    keys
}

/// The cells that have one of the foreground's tiles.
#[inline]
pub(super) fn with_front(keys: &Keys) -> u32 {
    columns_where(|x| (1..=TILES).contains(&((keys[x] >> 32) as u32)))
}

#[derive(Clone, Debug)]
pub(super) struct Sheets {
    slots: Slots,
    /// By global tile ID, the slot of each tile that has art.
    places: Vec<Option<Cell>>,
    /// The darkest colour, for beyond the level.
    blank: u8,
}

impl Sheets {
    pub(super) fn load(vga: &mut Vga, slots: Slots, level: &Level) -> Self {
        let area = Rect::new(0, slots.origin.y, super::PITCH, tile_page::ROWS);
        vga.set_clip(area);
        vga.fill_rect(area, 0);
        let load = |gid| {
            let tile = Tile::from_gid(gid);
            let ((indices, _), slot) = (level.tileset().indices(tile)?, slot(tile.number()?));
            slots.load(vga, slot, indices);
            Some(slot)
        };
        Self {
            slots,
            places: (0..=TILES).map(load).collect(),
            blank: vga.palette().nearest(Color::BLACK),
        }
    }

    #[inline]
    pub(super) fn draw(&self, vga: &mut Vga, key: u64, to: Point<Vram>) {
        if let Some(&Some(slot)) = self.places.get(key as u32 as usize) {
            return self.slots.draw(vga, slot, to, None);
        }
        vga.set_clip(Rect::at(to, CELL));
        vga.fill_rect(Rect::at(to, CELL), self.blank);
    }

    #[inline]
    pub(super) fn draw_front(&self, vga: &mut Vga, key: u64, to: Point<Vram>) -> bool {
        let slot = self.places.get((key >> 32) as usize).copied().flatten();
        slot.inspect(|&slot| self.slots.draw(vga, slot, to, Some(0))).is_some()
    }
}

fn slot(number: u32) -> Cell {
    let (x, y) = match number {
        ..book::BACKGROUND_TILES => (number % book::SHEET.width, number / book::SHEET.width),
        book::BACKGROUND_TILES..book::FIRST_FOREGROUND => {
            (number - book::BACKGROUND_TILES, tile_page::SLOTS.height - 1)
        }
        _ => (book::SHEET.width + number % 2, (number - book::FIRST_FOREGROUND) / 2),
    };
    Cell::new(x as i32, y as i32)
}
