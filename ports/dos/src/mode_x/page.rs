//! One of the two pages, with the record of the block in each of its cells.
//!
//! A page scrolls by moving its start address, so that only a new column or row is drawn. When that
//! runs out of room, one latch copy moves all of it back, as the book's page swap does.

use super::blocks::{BLOCK, Blocks};
use super::memory_map::PAGE_LENGTH;
use super::tile_cache::TileCache;
use crate::geom::{Cell, Grid, Rect, Size, Vram};
use crate::pc::video_memory::{Address, Latches, PITCH};
use crate::screen::VIEW;

/// One more each way than the view has, so that it can pan.
const COLUMNS: usize = (VIEW.width / BLOCK.width) as usize + 1;
const ROWS: usize = VIEW.height.div_ceil(BLOCK.height) as usize + 1;
const CELLS: Size<Grid> = Size::new(COLUMNS as u32, ROWS as u32);
const ROW_LENGTH: i32 = BLOCK.height as i32 * PITCH as i32;
const USED_LENGTH: i32 = ROWS as i32 * ROW_LENGTH;
/// How far the start can move, and how much of that is left behind it after a copy.
const ROOM: i32 = PAGE_LENGTH as i32 - USED_LENGTH;
const SLACK: i32 = ROW_LENGTH / 2;
/// No level that fits in memory has a block with this number.
const UNKNOWN: u16 = u16::MAX;

pub struct Page {
    first_address: Address,
    /// How far the top left cell is from the first address.
    drift: i32,
    /// The level's block at the top left.
    origin: Cell,
    drawn: [[u16; COLUMNS]; ROWS],
}

impl Page {
    pub fn new(first_address: Address) -> Self {
        Self { first_address, drift: SLACK, origin: Cell::ZERO, drawn: [[UNKNOWN; _]; _] }
    }

    pub fn start(&self) -> Address {
        self.first_address + self.drift as Address
    }

    pub fn move_to(&mut self, origin: Cell) {
        let step = origin - self.origin;
        self.origin = origin;
        if step == Cell::ZERO {
            return;
        }
        let old = std::mem::replace(&mut self.drawn, [[UNKNOWN; _]; _]);
        let kept = CELLS.bounds().intersect(CELLS.bounds() - step);
        if kept.is_empty() {
            return;
        }
        let width = kept.size().width as usize;
        for y in kept.top..kept.bottom {
            let from = &old[(y + step.y) as usize][(kept.left + step.x) as usize..][..width];
            self.drawn[y as usize][kept.left as usize..][..width].copy_from_slice(from);
        }

        self.drift += distance_to(step);
        if !(0..=ROOM).contains(&self.drift) {
            let drift = if self.drift < 0 { ROOM - SLACK } else { SLACK };
            let kept_at = |drift: i32| {
                (i32::from(self.first_address) + drift + distance_to(kept.origin())) as Address
            };
            let length = kept.size().height as i32 * ROW_LENGTH - kept.left * 4;
            Latches::new().copy(kept_at(self.drift), kept_at(drift), length as Address);
            self.drift = drift;
        }
    }

    /// Draws each cell that does not show its block.
    pub fn draw_blocks(&mut self, blocks: &Blocks<'_>, cache: &mut TileCache) {
        let start = self.start();
        for (row, y) in self.drawn.iter_mut().zip(0..) {
            for (drawn, x) in row.iter_mut().zip(0..) {
                let number = blocks.number_at(Cell::new(self.origin.x + x, self.origin.y + y));
                if *drawn != number {
                    *drawn = number;
                    cache.draw(blocks, number, start + distance_to(Cell::new(x, y)) as Address);
                }
            }
        }
    }

    /// Notes that something was drawn over `area`, which is on the page, so that it is repaired next time.
    pub fn cover(&mut self, area: Rect<Vram>) {
        let cells = area.cells(BLOCK.cast());
        for row in &mut self.drawn[cells.top as usize..cells.bottom as usize] {
            row[cells.left as usize..cells.right as usize].fill(UNKNOWN);
        }
    }

    /// Draws the front of each cell that has been covered.
    pub fn draw_fronts(&self, blocks: &Blocks<'_>, cache: &mut TileCache) {
        for (row, y) in self.drawn.iter().zip(0..) {
            for (&drawn, x) in row.iter().zip(0..) {
                if drawn == UNKNOWN {
                    let cell = Cell::new(x, y);
                    let to = self.start() + distance_to(cell) as Address;
                    cache.draw_front(blocks, blocks.number_at(self.origin + cell), to);
                }
            }
        }
    }
}

/// The addresses between two cells that are `step` apart.
fn distance_to(step: Cell) -> i32 {
    step.y * ROW_LENGTH + step.x * 4
}
