//! The tile picker, which shows the sheets of tiles in place of the level, a page at a time.
//!
//! A page is a small level, so either renderer can draw it.

use std::sync::Arc;

use modex::geom::{Cell, Grid, Point, Rect, World};
use modex::level::{Level, Tile, Tileset};

use super::picker_pages::{self, Page};
use crate::editor::document::{Block, Document};

pub struct Picker {
    pub is_open: bool,
    /// The tileset that the pages were cut from.
    tileset: Arc<Tileset>,
    /// For a level in the 1994 format, LEV, the layer whose sheet is offered. Each has its own.
    lev_layer: Option<usize>,
    pages: Vec<Page>,
    current: usize,
    page_level: Level,
    /// The cell under the pointer. It stays where it was while the picker is closed.
    cursor: Option<Cell>,
    drag: Option<BlockDrag>,
}

/// The corners of the block that is being dragged out.
#[derive(Clone, Copy)]
struct BlockDrag {
    start: Cell,
    end: Cell,
}

impl Picker {
    pub fn new(document: &Document) -> Self {
        let tileset = document.level().tileset();
        let lev_layer = lev_layer(document);
        let pages = picker_pages::list(tileset, lev_layer);
        Self {
            is_open: false,
            tileset: tileset.clone(),
            lev_layer,
            page_level: picker_pages::level_of(tileset, pages.first()),
            pages,
            current: 0,
            cursor: Some(Cell::ZERO),
            drag: None,
        }
    }

    /// Follows the document's tiles, and stays on the same page if it can.
    pub fn refresh(&mut self, document: &Document) {
        let tileset = document.level().tileset();
        if Arc::ptr_eq(&self.tileset, tileset) && self.lev_layer == lev_layer(document) {
            return;
        }
        self.tileset = tileset.clone();
        self.lev_layer = lev_layer(document);
        self.pages = picker_pages::list(tileset, self.lev_layer);
        self.turn_to(self.current.min(self.pages.len().saturating_sub(1)));
    }

    /// The page that shows, as a level of one layer.
    pub fn page(&self) -> &Level {
        &self.page_level
    }

    /// Whether the page is a LEV's background sheet, which classic mode also keeps in video memory,
    /// and so can show by panning there.
    pub fn shows_tile_page(&self) -> bool {
        self.lev_layer == Some(0)
    }

    /// Which page shows, from 1.
    pub fn page_number(&self) -> usize {
        self.current + 1
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Goes on by `step` pages, round the ends.
    pub fn turn(&mut self, step: isize) {
        let count = self.pages.len().max(1) as isize;
        self.turn_to((self.current as isize + step).rem_euclid(count) as usize);
    }

    /// Turns to the first page of the sheet that holds `tile`.
    pub fn turn_to_tile(&mut self, document: &Document, tile: Tile) {
        self.refresh(document);
        let holds_it = |page: &Page| {
            tile.number()
                .is_some_and(|number| self.tileset.sheets()[page.sheet].numbers.contains(&number))
        };
        if let Some(page) = self.pages.iter().position(holds_it) {
            self.turn_to(page);
        }
    }

    /// Moves the cursor to a pixel of the page, or takes it away.
    pub fn point_at(&mut self, point: Option<Point<World>>) {
        let on_page = point.filter(|&point| self.page_level.bounds().contains(point));
        self.cursor = on_page.map(|point| point.cell(self.page_level.tile_size()));
    }

    pub fn start_drag(&mut self) {
        self.drag = self.cursor.map(|cell| BlockDrag { start: cell, end: cell });
    }

    /// Takes the drag's far corner to the cursor. It waits while the pointer is off the page.
    pub fn continue_drag(&mut self) {
        if let Some(drag) = &mut self.drag
            && let Some(cursor) = self.cursor
        {
            drag.end = cursor;
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    /// The tile under the cursor.
    pub fn tile(&self) -> Option<Tile> {
        let tile = self.tile_in(self.cursor?);
        if tile == Tile::EMPTY { None } else { Some(tile) }
    }

    /// The tiles of the drag, or else the tile under the cursor, unless there are none.
    pub fn block(&self) -> Option<Block> {
        let cells = self.chosen_cells()?;
        let block = Block::from_fn(cells.size(), |cell| self.tile_in(cells.origin() + cell));
        if block.is_eraser() { None } else { Some(block) }
    }

    /// The pixels of the page that the cursor outlines.
    pub fn outlined(&self) -> Option<Rect<World>> {
        Some(self.chosen_cells()?.pixels(self.page_level.tile_size()))
    }

    fn chosen_cells(&self) -> Option<Rect<Grid>> {
        match self.drag {
            Some(drag) => Some(Rect::spanning(drag.start, drag.end)),
            None => self.cursor.map(|cell| Rect::spanning(cell, cell)),
        }
    }

    /// The tile in a cell of the page. A number that has no picture counts as no tile.
    fn tile_in(&self, cell: Cell) -> Tile {
        let grid = self.page_level.layers().first().and_then(|layer| layer.tiles());
        match grid.map(|grid| grid.get(cell)) {
            Some(tile) if self.tileset.art(tile).is_some() => tile,
            _ => Tile::EMPTY,
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.current = page;
        self.page_level = picker_pages::level_of(&self.tileset, self.pages.get(page));
        self.drag = None;
    }
}

fn lev_layer(document: &Document) -> Option<usize> {
    if document.is_lev() { Some(document.layer_index()) } else { None }
}
