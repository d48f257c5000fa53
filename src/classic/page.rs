//! One scrolling page, and the record of what each of its cells holds.

use super::tile_page::TilePage;
use super::{CELL, PAGE, lower_left};
use crate::geom::{Cell, Point, Rect, Vram, World};
use crate::level::{Depth, Layer, Tile, book};
use crate::scene::Scene;
use crate::vga::Vga;

const COLUMNS: usize = book::PAGE.width as usize;
const ROWS: usize = book::PAGE.height as usize;

/// The tiles of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Contents {
    behind: Tile,
    front: Tile,
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    area: Rect<Vram>,
    /// The level's cell at the top left, once the page has been drawn.
    tile_origin: Option<Cell>,
    /// What each cell shows, or `None` where it is new or something has covered it.
    cells: [[Option<Contents>; COLUMNS]; ROWS],
}

impl Page {
    pub(super) fn new(top: i32) -> Self {
        Self {
            area: Rect::at(Point::new(0, top), PAGE),
            tile_origin: None,
            cells: [[None; COLUMNS]; ROWS],
        }
    }

    pub(super) fn area(&self) -> Rect<Vram> {
        self.area
    }

    pub(super) fn tile_origin(&self) -> Option<Cell> {
        self.tile_origin
    }

    /// Starts afresh at `tile_origin`: every cell must be drawn.
    pub(super) fn reset(&mut self, tile_origin: Option<Cell>) {
        *self = Self { tile_origin, ..Self::new(self.area.top) };
    }

    /// Takes what stays in view of `other` when the tile origin moves by `step`, in one transfer.
    pub(super) fn copy_shifted(&mut self, vga: &mut Vga, other: &Self, step: Cell) {
        let shift = step.area(CELL).origin();
        let source = other.area.intersect(other.area + shift);
        let target = self.area.intersect(self.area - shift);
        vga.transfer(source, lower_left(target)).expect("the two pages are apart");

        self.reset(other.tile_origin.map(|origin| origin + step));
        let kept = (target - self.area.origin()).cells(CELL);
        let (from, to) = ((kept.left + step.x) as usize, kept.left as usize);
        let length = kept.size().width as usize;
        for y in kept.top..kept.bottom {
            let source = &other.cells[(y + step.y) as usize][from..from + length];
            self.cells[y as usize][to..to + length].copy_from_slice(source);
        }
    }

    /// Notes that something was drawn over `area`, so that those cells are repaired next time.
    pub(super) fn cover(&mut self, area: Rect<Vram>) {
        let cells = (area.intersect(self.area) - self.area.origin()).cells(CELL);
        for row in &mut self.cells[cells.top as usize..cells.bottom as usize] {
            row[cells.left as usize..cells.right as usize].fill(None);
        }
    }

    /// Where a pixel of the level is, or would be if the page reached that far.
    pub(super) fn place(&self, point: Point<World>) -> Point<Vram> {
        let first = self.tile_origin.unwrap_or_default().area(book::TILE).origin();
        (point - first).cast() + self.area.origin()
    }

    /// Draws the cells that differ from the level, then the sprites that are in `view`, then the
    /// front tiles over both. Returns how many cells and how many front tiles that took.
    pub(super) fn draw(
        &mut self,
        vga: &mut Vga,
        tiles: &TilePage,
        scene: &Scene<'_>,
        view: Rect<World>,
    ) -> (u32, u32) {
        let (level, origin) = (scene.level, self.tile_origin.unwrap_or_default());
        let [behind, front] =
            [Depth::Behind, Depth::Front].map(|depth| level.layers_at(depth).next());
        let tile = |layer: Option<&Layer>, cell: Cell| {
            layer.map_or(Tile::EMPTY, |layer| layer.get(origin + cell))
        };
        let page_origin = self.area.origin();
        let place = |cell: Cell| cell.area(CELL) + page_origin;
        let (mut drawn, mut drawn_in_front) = (0, 0);

        vga.set_clip(self.area);
        // A bit for each cell whose front tile has been painted over.
        let mut uncovered = [0u32; ROWS];
        for (y, row) in (0..).zip(&mut self.cells) {
            for (x, held) in (0..).zip(row) {
                let cell = Cell::new(x, y);
                let wanted = Contents { behind: tile(behind, cell), front: tile(front, cell) };
                if held.replace(wanted) != Some(wanted) {
                    tiles.draw_under(vga, level.tileset(), wanted.behind, place(cell));
                    uncovered[y as usize] |= 1 << x;
                    drawn += 1;
                }
            }
        }

        let view = view.intersect(level.bounds());
        let view = Rect::at(self.place(view.origin()), view.size().cast());
        vga.set_clip(view);
        for sprite in scene.sprites {
            let area = Rect::at(self.place(sprite.position), sprite.art.size().cast());
            if !area.intersect(view).is_empty() {
                vga.place_image(sprite.art.indices(), area.origin(), sprite.style());
                self.cover(area.intersect(view));
            }
        }

        vga.set_clip(self.area);
        for (y, row) in (0..).zip(&self.cells).filter(|_| front.is_some()) {
            for (x, held) in (0..).zip(row) {
                if held.is_none() || uncovered[y as usize] & (1 << x) != 0 {
                    let cell = Cell::new(x, y);
                    drawn_in_front += u32::from(tiles.draw_over(
                        vga,
                        level.tileset(),
                        tile(front, cell),
                        place(cell),
                    ));
                }
            }
        }
        (drawn, drawn_in_front)
    }
}
