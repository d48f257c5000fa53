//! One of classic mode's two scrolling pages, and the record of what each of its cells holds.
//!
//! A page is a grid of 16x16 cells in video memory, a little larger than the screen. Each cell
//! shows one block, which is a 16x16 square of the level, and has a key: a number that identifies
//! its picture, so that only changed cells are drawn. The surface is all of video memory as one
//! tall picture. Front tiles are those that cover sprites.

use std::ops::RangeInclusive;

use super::cell_set::{CellSet, Keys, columns_in, columns_where, first_columns};
use super::dimensions::{self, CELL, MOST_PAGE_ROWS, PAGE_COLUMNS};
use super::indexed_art::IndexedArt;
use super::tile_page::TilePage;
use crate::geom::{Cell, Grid, Point, Rect, Size, Vram, World};
use crate::level::book;
use crate::scene::Scene;
use crate::vga::{Purpose, Skew, Vga};

/// How many addresses lie between a pixel and the one below it.
const PITCH: i32 = dimensions::PITCH as i32;

/// How many tiles it took to draw a page.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileCounts {
    pub(super) cells: u32,
    pub(super) fronts: u32,
}

/// A part of video memory that holds a little more of the level than the screen shows.
#[derive(Clone, Debug)]
pub(super) struct Page {
    size: Size<Grid>,
    /// The addresses at which the page may start.
    start_range: RangeInclusive<i32>,
    /// The address of the page's top left. Memory is linear, so a row of the page may run on into
    /// the surface's next row.
    start: i32,
    /// The level's block at the top left, once the page has been drawn.
    tile_origin: Option<Cell>,
    /// The keys of what was last drawn in each row of cells.
    drawn_keys: [Keys; MOST_PAGE_ROWS],
    /// The cells that are new, or that something has covered.
    stale: CellSet,
    /// The cells that have stayed on the page since it was last drawn. The rest are new.
    kept: Rect<Grid>,
}

impl Page {
    /// A page of `rows` rows of cells at pixel row `top` of the surface. Its start address may
    /// [drift](Self::drift) through `spare_rows` more rows of pixels.
    pub(super) fn new(top: u32, rows: u32, spare_rows: u32) -> Self {
        let start = top as i32 * PITCH;
        Self {
            size: Size::new(PAGE_COLUMNS as u32, rows),
            start_range: start..=start + spare_rows as i32 * PITCH,
            start,
            tile_origin: None,
            drawn_keys: Default::default(),
            stale: CellSet::all(rows),
            kept: Rect::default(),
        }
    }

    /// Where the page is, once the surface is shifted by the page's [`skew`](Self::skew). There it
    /// is a plain rectangle at the left edge.
    #[inline]
    pub(super) fn area(&self) -> Rect<Vram> {
        Rect::new(0, self.start / PITCH, PITCH as u32, self.size.height * CELL.height)
    }

    /// Where the page is on the unshifted surface, whose right edge it may run past.
    pub(super) fn unskewed_area(&self) -> Rect<Vram> {
        self.area() + Point::new(self.start % PITCH, 0)
    }

    /// How many pixels the page starts from the surface's left edge.
    pub(super) fn skew(&self) -> Skew {
        Skew((self.start % PITCH) as usize)
    }

    pub(super) fn tile_origin(&self) -> Option<Cell> {
        self.tile_origin
    }

    /// Starts afresh at `tile_origin`: every cell must be drawn.
    pub(super) fn reset(&mut self, tile_origin: Option<Cell>) {
        self.tile_origin = tile_origin;
        self.stale = CellSet::all(self.size.height);
        self.kept = Rect::default();
    }

    /// Moves to `tile_origin` with its pixels as they are, so that only cells that differ are drawn.
    pub(super) fn adapt(&mut self, tile_origin: Cell) {
        self.tile_origin = Some(tile_origin);
    }

    /// Moves to `tile_origin` by moving its start address. Returns whether it had the room to.
    pub(super) fn drift(&mut self, tile_origin: Cell) -> bool {
        let Some(old_origin) = self.tile_origin else {
            return false;
        };
        let step = tile_origin - old_origin;
        let reach = self.size.bounds().union(self.size.bounds() - self.size.corner());
        if !reach.contains(step) || !self.start_range.contains(&(self.start + address_offset(step)))
        {
            return false;
        }
        self.start += address_offset(step);
        if step != Cell::ZERO {
            self.inherit(&self.clone(), step);
        }
        true
    }

    /// Moves the start address to the end of its range from which the page can drift furthest in
    /// the direction of `step`.
    pub(super) fn make_room(&mut self, step: Cell) {
        self.start = if step.y < 0 || (step.y == 0 && step.x < 0) {
            *self.start_range.end()
        } else {
            *self.start_range.start()
        };
    }

    /// Takes what stays in view of `other` when the tile origin moves by `step`, in one transfer.
    pub(super) fn copy_shifted(&mut self, vga: &mut Vga, other: &Self, step: Cell) {
        self.inherit(other, step);
        let from = other.start + address_offset(self.kept.origin() + step);
        let to = self.start + address_offset(self.kept.origin());
        let cells = self.kept.size();
        let pixels = Size::new(cells.width * CELL.width, cells.height * CELL.height);
        vga.transfer_by_address(from as usize, to as usize, pixels);
    }

    /// Takes over `other`'s record of the cells that stay in view when the tile origin moves by `step`.
    fn inherit(&mut self, other: &Self, step: Cell) {
        self.reset(other.tile_origin.map(|origin| origin + step));
        self.kept = self.size.bounds().intersect(self.size.bounds() - step);
        let from = (self.kept.left + step.x) as usize;
        let to = self.kept.left as usize;
        let length = self.kept.size().width as usize;
        for y in self.kept.top..self.kept.bottom {
            let from_row = (y + step.y) as usize;
            let to_row = y as usize;
            let keys = &other.drawn_keys[from_row][from..from + length];
            self.drawn_keys[to_row][to..to + length].copy_from_slice(keys);
            let intact = (!other.stale.rows[from_row] >> from) & first_columns(length);
            self.stale.rows[to_row] &= !(intact << to);
        }
    }

    /// Notes that something was drawn over `area`, so that those cells are repaired next time.
    #[inline]
    pub(super) fn cover(&mut self, area: Rect<Vram>) {
        let cells = (area.intersect(self.area()) - self.area().origin()).cells(CELL);
        let columns = first_columns(cells.right as usize) - first_columns(cells.left as usize);
        for row in &mut self.stale.rows[cells.top as usize..cells.bottom as usize] {
            *row |= columns;
        }
    }

    /// Where a pixel of the level is, or would be if the page reached that far.
    #[inline]
    pub(super) fn place(&self, point: Point<World>) -> Point<Vram> {
        let first = self.tile_origin.unwrap_or_default().area(book::TILE).origin();
        (point - first).cast() + self.area().origin()
    }

    /// Draws the cells that differ from the level, then the sprites that are in `view`, then the
    /// front tiles over both, and last the areas that the scene blacks out.
    pub(super) fn draw(
        &mut self,
        vga: &mut Vga,
        tiles: &mut TilePage,
        art: &mut IndexedArt,
        scene: &Scene<'_>,
        view: Rect<World>,
    ) -> TileCounts {
        vga.skew_drawing(self.skew());
        let changed = self.update_keys(tiles, scene);
        let cells = self.draw_cells(vga, tiles, scene, &changed);
        self.stale = CellSet::default();
        self.kept = self.size.bounds();

        let clip = self.place_area(view.intersect(scene.level.bounds()));
        self.draw_sprites(vga, art, scene, clip);
        let fronts = self.draw_fronts(vga, tiles, scene, &changed);
        self.draw_hidden_areas(vga, scene, clip);
        TileCounts { cells, fronts }
    }

    /// Records what each cell must show, and returns the cells that do not show it yet.
    #[inline]
    fn update_keys(&mut self, tiles: &TilePage, scene: &Scene<'_>) -> CellSet {
        let grid = self.grid();
        let mut changed = self.stale;
        for (y, drawn_keys) in self.drawn_keys[..self.size.height as usize].iter_mut().enumerate() {
            let wanted = tiles.keys(scene, grid.block(0, y));
            if wanted != *drawn_keys {
                changed.rows[y] |= columns_where(|x| wanted[x] != drawn_keys[x]);
                *drawn_keys = wanted;
            }
        }
        changed
    }

    /// Draws the `changed` cells, and returns how many they are.
    #[inline]
    fn draw_cells(
        &self,
        vga: &mut Vga,
        tiles: &mut TilePage,
        scene: &Scene<'_>,
        changed: &CellSet,
    ) -> u32 {
        let grid = self.grid();
        let mut count = 0;
        for (y, &columns) in changed.rows.iter().enumerate() {
            for x in columns_in(columns) {
                vga.label(|| self.reason_to_draw(x, y));
                tiles.draw(vga, scene, grid.block(x, y), self.drawn_keys[y][x], grid.corner(x, y));
                count += 1;
            }
        }
        count
    }

    fn reason_to_draw(&self, x: usize, y: usize) -> Purpose {
        if !self.kept.contains(Cell::new(x as i32, y as i32)) {
            Purpose::NewCell
        } else if self.stale.contains(x, y) {
            Purpose::Repair
        } else {
            Purpose::ChangedCell
        }
    }

    #[inline]
    fn draw_sprites(
        &mut self,
        vga: &mut Vga,
        art: &mut IndexedArt,
        scene: &Scene<'_>,
        clip: Rect<Vram>,
    ) {
        vga.set_clip(clip);
        vga.label(|| Purpose::Sprite);
        for sprite in scene.sprites {
            let area = Rect::at(self.place(sprite.position), sprite.art.size().cast());
            let shown = area.intersect(clip);
            if shown.is_empty() {
                // The art is made ready before it is seen, so that scrolling never allocates.
                art.prepare_ahead(vga, &sprite.art, sprite.style());
            } else {
                art.draw(vga, &sprite.art, sprite.style(), area.origin());
                self.cover(shown);
            }
        }
    }

    /// Draws the front tiles over the `changed` cells and over those that sprites have covered.
    /// Returns how many it drew.
    #[inline]
    fn draw_fronts(
        &self,
        vga: &mut Vga,
        tiles: &mut TilePage,
        scene: &Scene<'_>,
        changed: &CellSet,
    ) -> u32 {
        vga.label(|| Purpose::Front);
        let grid = self.grid();
        let mut count = 0;
        for (y, keys) in self.drawn_keys.iter().enumerate() {
            let columns = tiles.needing_front(keys, changed.rows[y], self.stale.rows[y]);
            for x in columns_in(columns) {
                if tiles.draw_front(vga, scene, grid.block(x, y), keys[x], grid.corner(x, y)) {
                    count += 1;
                }
            }
        }
        count
    }

    #[inline]
    fn draw_hidden_areas(&mut self, vga: &mut Vga, scene: &Scene<'_>, clip: Rect<Vram>) {
        vga.set_clip(clip);
        for &area in scene.hidden {
            let shown = self.place_area(area.intersect(scene.level.bounds())).intersect(clip);
            if !shown.is_empty() {
                vga.fill_rect(shown, vga.palette().nearest(scene.shroud.through_dac()));
                self.cover(shown);
            }
        }
    }

    #[inline]
    fn place_area(&self, area: Rect<World>) -> Rect<Vram> {
        Rect::at(self.place(area.origin()), area.size().cast())
    }

    #[inline]
    fn grid(&self) -> PageGrid {
        PageGrid { tile_origin: self.tile_origin.unwrap_or_default(), top: self.area().top }
    }
}

/// Where a page's cells are, in the level and in video memory.
#[derive(Clone, Copy)]
struct PageGrid {
    tile_origin: Cell,
    /// The page's first row of pixels on the surface.
    top: i32,
}

impl PageGrid {
    /// The level's block that belongs in column `x` and row `y`.
    #[inline]
    fn block(self, x: usize, y: usize) -> Cell {
        self.tile_origin + Cell::new(x as i32, y as i32)
    }

    /// The top left pixel of the cell in column `x` and row `y`.
    #[inline]
    fn corner(self, x: usize, y: usize) -> Point<Vram> {
        Point::new(x as i32 * CELL.width as i32, self.top + y as i32 * CELL.height as i32)
    }
}

/// How many addresses lie between two cells that are `step` apart.
fn address_offset(step: Cell) -> i32 {
    step.y * CELL.height as i32 * PITCH + step.x * CELL.width as i32
}
