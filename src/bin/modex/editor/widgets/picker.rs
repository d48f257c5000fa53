//! The tiles to choose from, a page at a time. A page is a level, so either renderer can draw it.

use std::sync::Arc;

use super::panel::around;
use crate::editor::model::{Block, Document};
use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::{Depth, Level, Sheet, Tile, Tileset, book};

/// What fits the classic screen above the picker's bar.
const ROOM: Size<World> = Size::new(320, 192);

pub struct Picker {
    tileset: Arc<Tileset>,
    /// For a LEV, the layer whose sheet it shows.
    lev_layer: Option<usize>,
    /// Each page's sheet, and the part of that which it shows.
    pages: Vec<(usize, Rect<Grid>)>,
    current: usize,
    page: Level,
    /// It stays where it was while the picker is closed.
    pub cursor: Option<Cell>,
    /// Where a drag began, and where it last was on the page.
    pub drag: Option<(Cell, Cell)>,
}

impl Picker {
    /// A LEV has one page for each layer. That of the background is as the tile page holds it.
    pub fn new(document: &Document) -> Self {
        let (tileset, lev_layer) = (document.level().tileset(), lev_layer(document));
        let sheets = tileset.sheets().iter().enumerate();
        let pages: Vec<_> = match lev_layer {
            Some(0) => vec![(0, book::SHEET.bounds())],
            Some(_) => sheets
                .filter(|(_, sheet)| sheet.numbers.start == book::FIRST_FOREGROUND)
                .flat_map(|sheet| pages_of(tileset, sheet))
                .collect(),
            None => sheets.flat_map(|sheet| pages_of(tileset, sheet)).collect(),
        };
        let page = make_page(tileset, pages.first());
        Self {
            tileset: tileset.clone(),
            lev_layer,
            pages,
            current: 0,
            page,
            cursor: Some(Cell::ZERO),
            drag: None,
        }
    }

    /// Follows the document's tiles, and keeps its place if it can.
    pub fn refresh(&mut self, document: &Document) {
        if !Arc::ptr_eq(&self.tileset, document.level().tileset())
            || self.lev_layer != lev_layer(document)
        {
            let (current, cursor) = (self.current, self.cursor);
            *self = Self { cursor, ..Self::new(document) };
            self.turn_to(current.min(self.pages.len().saturating_sub(1)));
        }
    }

    pub fn page(&self) -> &Level {
        &self.page
    }

    /// Whether its page is a LEV's background sheet.
    pub fn is_tile_page(&self) -> bool {
        self.lev_layer == Some(0)
    }

    /// Which page this is, from 1, and how many there are.
    pub fn page_number(&self) -> (usize, usize) {
        (self.current + 1, self.pages.len())
    }

    pub fn turn(&mut self, is_forward: bool) {
        self.turn_to(around(self.current, is_forward, self.pages.len().max(1)));
    }

    pub fn cell_at(&self, point: Point<World>) -> Option<Cell> {
        self.page.bounds().contains(point).then(|| point.cell(self.page.tile_size()))
    }

    /// The tile under the cursor.
    pub fn tile(&self) -> Option<Tile> {
        Some(self.tile_in(self.cursor?)).filter(|&tile| tile != Tile::EMPTY)
    }

    /// The tiles of the drag, or else that under the cursor, unless there are none.
    pub fn block(&self) -> Option<Block> {
        let cells = self.cells()?;
        Some(Block::from_fn(cells.size(), |cell| self.tile_in(cells.origin() + cell)))
            .filter(|block| !block.is_eraser())
    }

    pub fn outlined(&self) -> Option<Rect<World>> {
        let (cells, size) = (self.cells()?, self.page.tile_size());
        Some(
            cells
                .origin()
                .area(size)
                .union(Cell::new(cells.right - 1, cells.bottom - 1).area(size)),
        )
    }

    fn cells(&self) -> Option<Rect<Grid>> {
        let (start, end) = self.drag.or(self.cursor.map(|cell| (cell, cell)))?;
        Some(Rect::spanning(start, end))
    }

    fn tile_in(&self, cell: Cell) -> Tile {
        let tile = self.page.layers().first().and_then(|layer| Some(layer.tiles()?.get(cell)));
        tile.filter(|&tile| self.tileset.art(tile).is_some()).unwrap_or(Tile::EMPTY)
    }

    fn turn_to(&mut self, page: usize) {
        (self.current, self.page, self.drag) =
            (page, make_page(&self.tileset, self.pages.get(page)), None);
    }
}

fn lev_layer(document: &Document) -> Option<usize> {
    document.is_lev().then(|| document.layer_index())
}

fn pages_of(
    tileset: &Tileset,
    (index, sheet): (usize, &Sheet),
) -> impl Iterator<Item = (usize, Rect<Grid>)> + use<> {
    let (cell, count) = (cell_size(tileset, sheet), tiles_of(tileset, sheet).count() as u32);
    let room = room_for(cell);
    let columns = columns(sheet, room);
    let whole = Rect::new(0, 0, columns, count.div_ceil(columns));
    whole.cells(room).points().map(move |page| (index, page.area(room).intersect(whole)))
}

fn room_for(cell: Size<World>) -> Size<Grid> {
    Size::new((ROOM.width / cell.width).max(1), (ROOM.height / cell.height).max(1))
}

/// A picture keeps its own, but for a narrow strip, which would waste the page.
fn columns(sheet: &Sheet, room: Size<Grid>) -> u32 {
    let own = sheet
        .atlas
        .as_ref()
        .map(|atlas| atlas.grid())
        .filter(|grid| grid.width > 2 || grid.height <= room.height);
    own.unwrap_or(room).width.max(1)
}

fn tiles_of<'a>(tileset: &'a Tileset, sheet: &'a Sheet) -> impl Iterator<Item = Tile> + 'a {
    sheet
        .numbers
        .clone()
        .map(Tile::new)
        .filter(|&tile| sheet.atlas.is_some() || tileset.art(tile).is_some())
}

/// Large enough for any of the sheet's tiles.
fn cell_size(tileset: &Tileset, sheet: &Sheet) -> Size<World> {
    let arts = tiles_of(tileset, sheet).filter_map(|tile| tileset.art(tile));
    arts.fold(Rect::new(0, 0, 1, 1), |all, art| all.union(art.size().bounds())).size().cast()
}

fn make_page(tileset: &Arc<Tileset>, page: Option<&(usize, Rect<Grid>)>) -> Level {
    const SMALL: &str = "a page is within every limit";
    let Some(&(sheet, part)) = page else {
        return Level::new(Size::new(1, 1), book::TILE, tileset.clone()).expect(SMALL);
    };
    let sheet = &tileset.sheets()[sheet];
    let tiles: Vec<_> = tiles_of(tileset, sheet).collect();
    let columns = columns(sheet, room_for(cell_size(tileset, sheet))) as i32;
    let tile = |cell: Cell| {
        tiles.get(((cell.y + part.top) * columns + cell.x + part.left) as usize).copied()
    };
    let mut level =
        Level::new(part.size(), cell_size(tileset, sheet), tileset.clone()).expect(SMALL);
    level.add_tiles("", Depth::Behind, |cell| tile(cell).unwrap_or(Tile::EMPTY)).expect(SMALL);
    level.style_mut(0).expect("it was just added").offset = Point::ZERO - sheet.offset;
    level
}
