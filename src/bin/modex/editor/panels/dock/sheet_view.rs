//! One whole sheet of tiles in the dock, at any zoom. Lengths are in pixels of the window.

use std::sync::Arc;

use modex::geom::{Cell, Grid, Point, Rect, Size};
use modex::level::{Tile, Tileset, book};
use modex::raster::{BitmapMut, Color};
use modex::screen::ZoomDirection;
use modex::ui::{Canvas, Magnified, Theme};

use crate::editor::document::{Block, Document, attributes};
use crate::editor::panels::picker_pages::SheetGrid;
use crate::editor::panels::{collision_mark, thumbnail};

const ZOOMS: [f64; 10] = [0.125, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];
/// A sheet is not shrunk to fit if its tiles would get narrower than this.
const LEAST_FITTED_CELL: f64 = 12.0;

#[derive(Default)]
pub(super) struct SheetView {
    /// The sheet's place in the tileset.
    sheet: usize,
    /// The tileset, and how the sheet lies in rows.
    cut: Option<(Arc<Tileset>, SheetGrid)>,
    /// The place in [`ZOOMS`] that the user has chosen. With none, the sheet fits across.
    zoom: Option<usize>,
    scroll: Point,
    room: Size,
    /// The first and the last cell of a drag.
    drag: Option<[Cell; 2]>,
}

impl SheetView {
    /// Follows the document's tiles, and the `room` that there is.
    pub(super) fn refresh(&mut self, document: &Document, room: Size) {
        let tileset = document.level().tileset();
        let sheets = tileset.sheets();
        let mut wanted = self.sheet.min(sheets.len().saturating_sub(1));
        if document.is_lev() {
            // Each layer of a LEV has its own sheet.
            let first = document.layer_index() as u32 * book::FIRST_FOREGROUND;
            wanted = sheets.iter().position(|sheet| sheet.numbers.start == first).unwrap_or(0);
        }
        let is_stale = self.cut.as_ref().is_none_or(|(own, _)| !Arc::ptr_eq(own, tileset));
        if is_stale || wanted != self.sheet {
            self.sheet = wanted;
            self.cut =
                sheets.get(wanted).map(|sheet| (tileset.clone(), SheetGrid::new(tileset, sheet)));
        }
        self.room = room;
        self.scroll_by(Point::ZERO);
    }

    pub(super) fn name(&self) -> &str {
        self.cut.as_ref().map_or("No sheet", |(tileset, _)| &tileset.sheets()[self.sheet].name)
    }

    pub(super) fn show(&mut self, sheet: usize) {
        *self = Self { sheet, ..Self::default() };
    }

    pub(super) fn turn(&mut self, step: isize) {
        let count = self.cut.as_ref().map_or(1, |(tileset, _)| tileset.sheets().len());
        self.show((self.sheet as isize + step).rem_euclid(count as isize) as usize);
    }

    /// Zooms by a step, and keeps the pixel at `pivot` where it is.
    pub(super) fn zoom(&mut self, direction: ZoomDirection, pivot: Point) {
        let before = self.cell_size().corner();
        let place = self.zoom_place();
        self.zoom = Some(match direction {
            ZoomDirection::In => (place + 1).min(ZOOMS.len() - 1),
            ZoomDirection::Out => place.saturating_sub(1),
        });
        let after = self.cell_size().corner();
        let held = self.scroll + pivot;
        let scaled = |length: i32, new: i32, old: i32| {
            (i64::from(length) * i64::from(new) / i64::from(old)) as i32
        };
        self.scroll =
            Point::new(scaled(held.x, after.x, before.x), scaled(held.y, after.y, before.y))
                - pivot;
        self.scroll_by(Point::ZERO);
    }

    pub(super) fn scroll_by(&mut self, by: Point) {
        let whole = self.area_of(self.cells()).size().corner();
        self.scroll = (self.scroll + by).clamp(Point::ZERO, whole - self.room.corner());
    }

    /// The tile at `point`, unless there is none or it has no picture.
    pub(super) fn tile_at(&self, point: Point) -> Option<Tile> {
        let cell = self.cell_at(point);
        Some(self.tile_in(cell)).filter(|&tile| tile != Tile::EMPTY && self.cells().contains(cell))
    }

    pub(super) fn start_drag(&mut self, point: Point) {
        let cell = self.cell_at(point);
        self.drag = self.cells().contains(cell).then_some([cell; 2]);
    }

    pub(super) fn drag_to(&mut self, point: Point) {
        let cell = self.cell_at(point).clamp(Cell::ZERO, self.cells().end() - Cell::new(1, 1));
        if let Some([_, last]) = &mut self.drag {
            *last = cell;
        }
    }

    /// Ends the drag, and gives its tiles unless there are none.
    pub(super) fn end_drag(&mut self) -> Option<Block> {
        let [first, last] = self.drag.take()?;
        let cells = Rect::spanning(first, last);
        let block = Block::from_fn(cells.size(), |cell| self.tile_in(cells.origin() + cell));
        Some(block).filter(|block| !block.is_eraser())
    }

    /// Draws the sheet, and outlines the drag or else the `brush`.
    pub(super) fn draw(
        &self,
        mut target: BitmapMut<'_, Color>,
        brush: Option<&Block>,
        marks_collision: bool,
    ) {
        let Some((tileset, grid)) = &self.cut else { return };
        let cell_size = self.cell_size();
        let in_view = Rect::at(self.scroll, self.room).cells(cell_size).intersect(self.cells());
        let area_of = |cell: Cell| cell.area(cell_size) - self.scroll;
        for cell in in_view.points() {
            let Some(art) = tileset.art(grid.tile_at(cell)) else { continue };
            let area = area_of(cell);
            let own = grid.cell_size.corner();
            let shown = cell_size.corner();
            for point in area.intersect(self.room.bounds()).points() {
                let inside = point - area.origin();
                let source = Point::new(inside.x * own.x / shown.x, inside.y * own.y / shown.y);
                let color = art.colors().get(source).unwrap_or_default();
                target.set(point, thumbnail::over_checker(color, point));
            }
        }

        let mut canvas = Magnified::new(target, 1);
        let theme = Theme::of(&canvas);
        if marks_collision {
            for cell in in_view.points() {
                let collision = attributes::of_tile(tileset, grid.tile_at(cell));
                collision_mark::draw(&mut canvas, area_of(cell).cast(), collision, 2, theme);
            }
        }
        let dragged = self.drag.map(|[first, last]| Rect::spanning(first, last));
        if let Some(cells) = dragged.or_else(|| self.cells_of(brush?)) {
            let area = (self.area_of(cells) - self.scroll).cast();
            for (inset, color) in [(0, theme.accent), (1, theme.accent), (2, theme.paper)] {
                canvas.draw_box(area.inset(inset), color);
            }
        }
        self.draw_scroll_bars(&mut canvas, theme);
    }

    fn draw_scroll_bars(&self, canvas: &mut dyn Canvas, theme: Theme) {
        const THICKNESS: i32 = 4;
        let whole = self.area_of(self.cells()).size().corner();
        let room = self.room.corner();
        let along = |place: i32, room: i32, whole: i32| {
            (i64::from(place) * i64::from(room) / i64::from(whole)) as i32
        };
        if whole.y > room.y {
            let [top, bottom] =
                [self.scroll.y, self.scroll.y + room.y].map(|y| along(y, room.y, whole.y));
            canvas
                .fill_rect(Rect::from_edges(room.x - THICKNESS, top, room.x, bottom), theme.faint);
        }
        if whole.x > room.x {
            let [left, right] =
                [self.scroll.x, self.scroll.x + room.x].map(|x| along(x, room.x, whole.x));
            canvas
                .fill_rect(Rect::from_edges(left, room.y - THICKNESS, right, room.y), theme.faint);
        }
    }

    /// The cells that `block` was taken from, if it is a part of this sheet.
    fn cells_of(&self, block: &Block) -> Option<Rect<Grid>> {
        let (_, grid) = self.cut.as_ref()?;
        let cells = Rect::at(grid.cell_of(block.get(Cell::ZERO))?, block.size());
        let is_same = |cell: Cell| block.get(cell - cells.origin()) == self.tile_in(cell);
        cells.points().all(is_same).then_some(cells)
    }

    fn cells(&self) -> Rect<Grid> {
        self.cut.as_ref().map(|(_, grid)| grid.size().bounds()).unwrap_or_default()
    }

    fn cell_at(&self, point: Point) -> Cell {
        (point + self.scroll).cell(self.cell_size())
    }

    fn area_of(&self, cells: Rect<Grid>) -> Rect {
        cells.pixels(self.cell_size())
    }

    fn tile_in(&self, cell: Cell) -> Tile {
        let Some((tileset, grid)) = &self.cut else { return Tile::EMPTY };
        Some(grid.tile_at(cell)).filter(|&tile| tileset.art(tile).is_some()).unwrap_or(Tile::EMPTY)
    }

    fn cell_size(&self) -> Size {
        let own = self.cut.as_ref().map_or(book::TILE, |(_, grid)| grid.cell_size);
        let zoomed = |side: u32| ((f64::from(side) * ZOOMS[self.zoom_place()]) as u32).max(1);
        Size::new(zoomed(own.width), zoomed(own.height))
    }

    fn zoom_place(&self) -> usize {
        let Some((_, grid)) = &self.cut else { return 0 };
        let cell = f64::from(grid.cell_size.width);
        let fits =
            |zoom: &f64| zoom * cell * f64::from(grid.size().width) <= f64::from(self.room.width);
        let least = ZOOMS
            .iter()
            .position(|zoom| zoom * cell >= LEAST_FITTED_CELL)
            .unwrap_or(ZOOMS.len() - 1);
        self.zoom.unwrap_or_else(|| ZOOMS.iter().rposition(fits).unwrap_or(0).max(least))
    }
}
