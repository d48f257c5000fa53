//! The tiles to choose from, a page at a time. A page is a level, so either renderer can draw it.

use std::sync::Arc;

use crate::geom::{Cell, Grid, Point, Rect, Size, World};
use crate::level::{Depth, Level, Sheet, Tile, Tileset, book};

/// What fits the classic screen above the status bar.
const ROOM: Size<World> = Size::new(320, 176);

pub(super) struct Picker {
    tileset: Arc<Tileset>,
    /// Each page's sheet, and the part of that which it shows.
    pages: Vec<(usize, Rect<Grid>)>,
    current: usize,
    page: Level,
    /// It stays where it was while the picker is closed.
    pub(super) cursor: Option<Cell>,
}

impl Picker {
    /// A LEV has one page: its background sheet, as the tile page holds it.
    pub(super) fn new(tileset: &Arc<Tileset>, is_lev: bool) -> Self {
        let mut pages = Vec::new();
        for (index, sheet) in tileset.sheets().iter().enumerate() {
            let cell = cell_size(tileset, sheet);
            let room =
                Size::new((ROOM.width / cell.width).max(1), (ROOM.height / cell.height).max(1));
            let count = tiles_of(tileset, sheet).count() as u32;
            let whole = sheet
                .atlas
                .as_ref()
                .map_or(Size::new(room.width, count.div_ceil(room.width)), |atlas| atlas.grid())
                .bounds();
            pages.extend(
                whole.cells(room).points().map(|page| (index, page.area(room).intersect(whole))),
            );
        }
        if is_lev {
            pages = vec![(0, book::SHEET.bounds())];
        }
        let page = make_page(tileset, pages.first());
        Self { tileset: tileset.clone(), pages, current: 0, page, cursor: Some(Cell::ZERO) }
    }

    pub(super) fn page(&self) -> &Level {
        &self.page
    }

    /// Which page this is, from 1, and how many there are.
    pub(super) fn page_number(&self) -> (usize, usize) {
        (self.current + 1, self.pages.len())
    }

    pub(super) fn turn(&mut self, forward: bool) {
        if self.pages.len() > 1 {
            self.current =
                (self.current + if forward { 1 } else { self.pages.len() - 1 }) % self.pages.len();
            self.page = make_page(&self.tileset, self.pages.get(self.current));
        }
    }

    pub(super) fn cell_at(&self, point: Point<World>) -> Option<Cell> {
        self.page.bounds().contains(point).then(|| point.cell(self.page.tile_size()))
    }

    /// The tile under the cursor.
    pub(super) fn tile(&self) -> Option<Tile> {
        Some(self.page.layers().first()?.tiles()?.get(self.cursor?))
            .filter(|&tile| self.tileset.art(tile).is_some())
    }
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
    let columns = sheet.atlas.as_ref().map_or(part.size(), |atlas| atlas.grid()).corner().x;
    let tile = |cell: Cell| {
        tiles.get(((cell.y + part.top) * columns + cell.x + part.left) as usize).copied()
    };
    let mut level =
        Level::new(part.size(), cell_size(tileset, sheet), tileset.clone()).expect(SMALL);
    level.add_tiles("", Depth::Behind, |cell| tile(cell).unwrap_or(Tile::EMPTY)).expect(SMALL);
    level.style_mut(0).expect("it was just added").offset = Point::ZERO - sheet.offset;
    level
}
