//! One scrolling page, and the record of what each of its cells holds.

use std::ops::RangeInclusive;

use super::CELL;
use super::indexed_art::IndexedArt;
use super::tile_page::TilePage;
use crate::geom::{Cell, Grid, Point, Rect, Size, Vram, World};
use crate::level::book;
use crate::scene::Scene;
use crate::vga::{Purpose, Skew, Vga};

const COLUMNS: usize = book::PAGE.width as usize;
/// Those of the tallest page.
const ROWS: usize = book::PAGE.height as usize + 1;
const PITCH: i32 = super::PITCH as i32;

/// For each cell in a row of a page, a number that is the same wherever the pixels are.
pub(super) type Keys = [u64; COLUMNS];

/// A set of a page's cells: a bit for each column of each row.
#[derive(Clone, Copy, Debug, Default)]
struct CellSet([u32; ROWS]);

impl CellSet {
    fn all(size: Size<Grid>) -> Self {
        Self(std::array::from_fn(|y| if y < size.height as usize { (1 << COLUMNS) - 1 } else { 0 }))
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(usize, usize)) {
        for (y, mut columns) in self.0.into_iter().enumerate() {
            while columns != 0 {
                visit(columns.trailing_zeros() as usize, y);
                columns &= columns - 1;
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    size: Size<Grid>,
    /// The addresses at which it may start.
    room: RangeInclusive<i32>,
    /// That of its top left. Memory is linear, so a row may run on into the surface's next one.
    start: i32,
    /// The level's block at the top left, once the page has been drawn.
    tile_origin: Option<Cell>,
    held: [Keys; ROWS],
    /// The cells that are new, or that something has covered.
    stale: CellSet,
    /// The cells that are not new.
    kept: Rect<Grid>,
}

impl Page {
    /// A page of so many rows of cells at row `top`, which may drift through so many rows more.
    pub(super) fn new(top: u32, rows: u32, spare_rows: u32) -> Self {
        let size = Size::new(COLUMNS as u32, rows);
        let start = top as i32 * PITCH;
        Self {
            room: start..=start + spare_rows as i32 * PITCH,
            start,
            tile_origin: None,
            held: Default::default(),
            stale: CellSet::all(size),
            kept: Rect::default(),
            size,
        }
    }

    /// Where it is, on a surface that has its [`skew`](Self::skew).
    #[inline]
    pub(super) fn area(&self) -> Rect<Vram> {
        Rect::new(0, self.start / PITCH, PITCH as u32, self.size.height * CELL.height)
    }

    /// Where it is on the plain surface.
    pub(super) fn unskewed_area(&self) -> Rect<Vram> {
        self.area() + Point::new(self.start % PITCH, 0)
    }

    pub(super) fn skew(&self) -> Skew {
        Skew((self.start % PITCH) as usize)
    }

    pub(super) fn tile_origin(&self) -> Option<Cell> {
        self.tile_origin
    }

    /// Starts afresh at `tile_origin`: every cell must be drawn.
    pub(super) fn reset(&mut self, tile_origin: Option<Cell>) {
        (self.tile_origin, self.stale, self.kept) =
            (tile_origin, CellSet::all(self.size), Rect::default());
    }

    /// Moves to `tile_origin` with its pixels as they are, so that only cells that differ are drawn.
    pub(super) fn adapt(&mut self, tile_origin: Cell) {
        self.tile_origin = Some(tile_origin);
    }

    /// Moves to `tile_origin` by moving its start address, if it has the room.
    pub(super) fn drift(&mut self, tile_origin: Cell) -> bool {
        let reach = self.size.bounds().union(self.size.bounds() - self.size.corner());
        let step =
            self.tile_origin.map(|old| tile_origin - old).filter(|&step| reach.contains(step));
        let Some(step) = step.filter(|&step| self.room.contains(&(self.start + distance(step))))
        else {
            return false;
        };
        self.start += distance(step);
        if step != Cell::ZERO {
            self.inherit(&self.clone(), step);
        }
        true
    }

    /// Goes to the end of its room from which it can drift furthest in the direction of `step`.
    pub(super) fn make_room(&mut self, step: Cell) {
        self.start = if distance(step) < 0 { *self.room.end() } else { *self.room.start() };
    }

    /// Takes what stays in view of `other` when the tile origin moves by `step`, in one transfer.
    pub(super) fn copy_shifted(&mut self, vga: &mut Vga, other: &Self, step: Cell) {
        let kept = self.inherit(other, step);
        let (from, to) =
            (other.start + distance(kept.origin() + step), self.start + distance(kept.origin()));
        vga.transfer_by_address(
            from as usize,
            to as usize,
            Size::new(kept.size().width * CELL.width, kept.size().height * CELL.height),
        );
    }

    /// Takes over the record of those cells, and returns them.
    fn inherit(&mut self, other: &Self, step: Cell) -> Rect<Grid> {
        self.reset(other.tile_origin.map(|origin| origin + step));
        let kept = self.size.bounds().intersect(self.size.bounds() - step);
        let (from, to) = ((kept.left + step.x) as usize, kept.left as usize);
        let length = kept.size().width as usize;
        for y in kept.top..kept.bottom {
            let (source, y) = ((y + step.y) as usize, y as usize);
            self.held[y][to..to + length].copy_from_slice(&other.held[source][from..from + length]);
            let sound = !other.stale.0[source] >> from & ((1 << length) - 1);
            self.stale.0[y] &= !(sound << to);
        }
        self.kept = kept;
        kept
    }

    /// Notes that something was drawn over `area`, so that those cells are repaired next time.
    #[inline]
    pub(super) fn cover(&mut self, area: Rect<Vram>) {
        let cells = (area.intersect(self.area()) - self.area().origin()).cells(CELL);
        for columns in &mut self.stale.0[cells.top as usize..cells.bottom as usize] {
            *columns |= (1 << cells.right) - (1 << cells.left);
        }
    }

    /// Where a pixel of the level is, or would be if the page reached that far.
    #[inline]
    pub(super) fn place(&self, point: Point<World>) -> Point<Vram> {
        let first = self.tile_origin.unwrap_or_default().area(book::TILE).origin();
        (point - first).cast() + self.area().origin()
    }

    /// Draws the cells that differ from the level, then the sprites that are in `view`, then the
    /// front tiles over both. Returns how many cells and how many front tiles that took.
    pub(super) fn draw(
        &mut self,
        vga: &mut Vga,
        tiles: &mut TilePage,
        art: &mut IndexedArt,
        scene: &Scene<'_>,
        view: Rect<World>,
    ) -> (u32, u32) {
        let (origin, top) = (self.tile_origin.unwrap_or_default(), self.area().top);
        vga.skew_drawing(self.skew());
        let block = |x: usize, y: usize| origin + Cell::new(x as i32, y as i32);
        let place = |x: usize, y: usize| {
            Point::new(x as i32 * CELL.width as i32, top + y as i32 * CELL.height as i32)
        };
        let (stale, kept) = (
            std::mem::take(&mut self.stale),
            std::mem::replace(&mut self.kept, self.size.bounds()),
        );
        let mut changed = stale;
        for (y, (columns, held)) in
            changed.0.iter_mut().zip(&mut self.held[..self.size.height as usize]).enumerate()
        {
            let wanted = tiles.keys(scene, block(0, y));
            if wanted != *held {
                *columns |= columns_where(|x| wanted[x] != held[x]);
                *held = wanted;
            }
        }
        let (mut drawn, mut drawn_in_front) = (0, 0);
        changed.for_each(|x, y| {
            vga.label(|| match stale.0[y] >> x & 1 {
                _ if !kept.contains(Cell::new(x as i32, y as i32)) => Purpose::NewCell,
                1 => Purpose::Repair,
                _ => Purpose::ChangedCell,
            });
            tiles.draw(vga, scene, block(x, y), self.held[y][x], place(x, y));
            drawn += 1;
        });

        let view = view.intersect(scene.level.bounds());
        let view = Rect::at(self.place(view.origin()), view.size().cast());
        vga.set_clip(view);
        vga.label(|| Purpose::Sprite);
        for sprite in scene.sprites {
            let area = Rect::at(self.place(sprite.position), sprite.art.size().cast());
            if area.intersect(view).is_empty() {
                // Ready before it is seen, so that scrolling never allocates.
                art.prepare(vga, &sprite.art, sprite.style());
            } else {
                art.draw(vga, &sprite.art, sprite.style(), area.origin());
                self.cover(area.intersect(view));
            }
        }

        vga.label(|| Purpose::Front);
        let needs_front = std::array::from_fn(|y| {
            tiles.needing_front(&self.held[y], changed.0[y], self.stale.0[y])
        });
        CellSet(needs_front).for_each(|x, y| {
            drawn_in_front +=
                u32::from(tiles.draw_front(vga, scene, block(x, y), self.held[y][x], place(x, y)));
        });
        vga.set_clip(view);
        for area in scene.hidden {
            let hidden = Rect::at(self.place(area.origin()), area.size().cast()).intersect(view);
            if !hidden.is_empty() {
                vga.fill_rect(hidden, vga.palette().nearest(scene.shroud.through_dac()));
                self.cover(hidden);
            }
        }
        (drawn, drawn_in_front)
    }
}

/// A bit for each column that passes `test`.
#[inline]
pub(super) fn columns_where(test: impl Fn(usize) -> bool) -> u32 {
    (0..COLUMNS).map(|x| u32::from(test(x)) << x).sum()
}

/// How many addresses lie between two cells that are `step` apart.
fn distance(step: Cell) -> i32 {
    step.y * CELL.height as i32 * PITCH + step.x * CELL.width as i32
}
