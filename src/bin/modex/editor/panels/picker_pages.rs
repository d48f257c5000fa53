//! Cutting a tileset's sheets into pages, each a screenful of tiles, for the tile picker.

use std::sync::Arc;

use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::{Depth, Level, MAX_TILE_SIDE, Sheet, Tile, Tileset, book};

/// The pixels of the classic screen that are above the picker's bar.
const MAX_PAGE_SIZE: Size<World> = Size::new(320, 192);
/// A sheet with so few columns is a strip, and is laid out anew if it needs more than a page.
const STRIP_COLUMNS: u32 = 2;

pub(super) struct Page {
    /// The sheet's place in the tileset.
    pub(super) sheet: usize,
    /// The part of the sheet's grid that shows.
    cells: Rect<Grid>,
}

/// The pages of every sheet or, for a layer of a level in the 1994 format, LEV, of that layer's own
/// sheet.
pub(super) fn list(tileset: &Tileset, lev_layer: Option<usize>) -> Vec<Page> {
    if lev_layer == Some(0) {
        // The background is laid out as classic mode stores it in video memory.
        return vec![Page { sheet: 0, cells: book::SHEET.bounds() }];
    }
    let mut pages = Vec::new();
    for (index, sheet) in tileset.sheets().iter().enumerate() {
        if lev_layer.is_some() && sheet.numbers.start != book::FIRST_FOREGROUND {
            continue;
        }
        let grid = SheetGrid::new(tileset, sheet);
        let whole = grid.size().bounds();
        for page in whole.cells(grid.page_size).points() {
            pages.push(Page { sheet: index, cells: page.area(grid.page_size).intersect(whole) });
        }
    }
    pages
}

/// A level that shows `page`. A tileset with no page gets an empty one.
pub(super) fn level_of(tileset: &Arc<Tileset>, page: Option<&Page>) -> Level {
    const SMALL: &str = "a page is within every limit";
    let Some(page) = page else {
        return Level::new(Size::new(1, 1), book::TILE, tileset.clone()).expect(SMALL);
    };
    let sheet = &tileset.sheets()[page.sheet];
    let grid = SheetGrid::new(tileset, sheet);
    let mut level = Level::new(page.cells.size(), grid.cell_size, tileset.clone()).expect(SMALL);
    let tile = |cell| grid.tile_at(page.cells.origin() + cell);
    let layer = level.add_tiles("", Depth::Behind, tile).expect(SMALL);
    // The sheet's own offset would push its tiles out of their cells.
    level.style_mut(layer).expect("it was just added").offset = Point::ZERO - sheet.offset;
    level
}

/// A sheet's tiles, in rows.
pub(super) struct SheetGrid {
    tiles: Vec<Tile>,
    /// The size of a cell, which is large enough for any of the tiles.
    pub(super) cell_size: Size<World>,
    columns: u32,
    /// The cells that fit on a page.
    page_size: Size<Grid>,
}

impl SheetGrid {
    pub(super) fn new(tileset: &Tileset, sheet: &Sheet) -> Self {
        let mut tiles = Vec::new();
        let mut cell = Rect::new(0, 0, 1, 1);
        for tile in sheet.numbers.clone().map(Tile::new) {
            let art = tileset.art(tile);
            if let Some(art) = art {
                cell = cell.union(art.size().bounds());
            }
            // A collection of pictures may skip numbers, and those take no room.
            if art.is_some() || sheet.atlas.is_some() {
                tiles.push(tile);
            }
        }
        // A tile that is larger than a cell can be is cut off by the next ones.
        let largest = Size::new(MAX_TILE_SIDE, MAX_TILE_SIDE).bounds();
        let cell_size: Size<World> = cell.intersect(largest).size().cast();
        let page_columns = (MAX_PAGE_SIZE.width / cell_size.width).max(1);
        let page_rows = (MAX_PAGE_SIZE.height / cell_size.height).max(1);

        // A picture keeps its own columns, so that blocks on it stay whole.
        let columns = match sheet.atlas.as_ref().map(|atlas| atlas.grid()) {
            Some(own) if own.width > STRIP_COLUMNS || own.height <= page_rows => own.width.max(1),
            _ => page_columns,
        };
        Self { tiles, cell_size, columns, page_size: Size::new(page_columns, page_rows) }
    }

    /// The columns and the rows.
    pub(super) fn size(&self) -> Size<Grid> {
        Size::new(self.columns, (self.tiles.len() as u32).div_ceil(self.columns))
    }

    /// The cell that holds `tile`.
    pub(super) fn cell_of(&self, tile: Tile) -> Option<Cell> {
        let index = self.tiles.binary_search(&tile).ok()? as u32;
        Some(Cell::new((index % self.columns) as i32, (index / self.columns) as i32))
    }

    pub(super) fn tile_at(&self, cell: Cell) -> Tile {
        let index = cell.y * self.columns as i32 + cell.x;
        self.tiles.get(index as usize).copied().unwrap_or(Tile::EMPTY)
    }
}
