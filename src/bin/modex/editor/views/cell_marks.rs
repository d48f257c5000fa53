//! The marks that go by cells: the grid, attributes, tile numbers, coordinates and the selection.

use modex::geom::{Cell, Grid, Point, Rect, Screen, World};
use modex::level::{Layer, Level, TileGrid};

use super::contents::Contents;
use super::marker::{Marker, number_size};
use crate::editor::aids::Aid;
use crate::editor::document::attributes::{self, Collision};
use crate::editor::panels::collision_mark;

/// Cells that are narrower than this on the canvas have no room for marks.
const LEAST_CELL_PIXELS: f64 = 6.0;
/// The rulers number every so many cells: the first of these that leaves room, or else the last.
const RULER_SPACINGS: [u32; 8] = [1, 2, 5, 10, 20, 50, 100, 500];

/// Marks the tile picker's page, or else the edited layer.
pub fn draw(marker: &mut Marker<'_>, contents: Contents<'_>) {
    let document = contents.document;
    let is_picking = contents.is_picking();
    let mut marks = if is_picking {
        let page = contents.panels.picker.page();
        CellMarks::new(marker, page, page.layers().first(), Point::ZERO)
    } else {
        CellMarks::new(marker, document.level(), document.layer(), document.layer_style().offset)
    };

    if marks.has_room() {
        // A new foreground sheet is blank, and without a grid would look like no sheet at all.
        let is_foreground_sheet = is_picking && document.is_lev() && document.layer_index() > 0;
        if contents.shows(Aid::Grid) || is_foreground_sheet {
            marks.draw_grid();
        }
        if contents.shows(Aid::Attributes) {
            for cell in marks.cells.points() {
                marks.draw_attributes(cell);
            }
        }
        if contents.shows(Aid::Numbers) {
            marks.draw_tile_numbers();
        }
    }
    if is_picking {
        return;
    }
    if contents.shows(Aid::Coordinates) {
        marks.draw_rulers();
    }
    if let Some(selected) = contents.toolbox.selection.cells {
        marker.draw_box(document.area_of(selected), marker.theme.accent);
    }
}

/// The cells of one layer that are in view.
struct CellMarks<'a, 'canvas> {
    marker: &'a mut Marker<'canvas>,
    level: &'a Level,
    grid: Option<&'a TileGrid>,
    offset: Point<World>,
    cells: Rect<Grid>,
}

impl<'a, 'canvas> CellMarks<'a, 'canvas> {
    fn new(
        marker: &'a mut Marker<'canvas>,
        level: &'a Level,
        layer: Option<&'a Layer>,
        offset: Point<World>,
    ) -> Self {
        let in_view = (marker.view() - offset).cells(level.tile_size());
        let cells = in_view.intersect(level.size().bounds());
        Self { marker, level, grid: layer.and_then(Layer::grid), offset, cells }
    }

    fn has_room(&self) -> bool {
        let tile_size = self.level.tile_size();
        let shortest_side = f64::from(tile_size.width.min(tile_size.height));
        !self.cells.is_empty()
            && shortest_side * self.marker.viewport.zoom().factor() >= LEAST_CELL_PIXELS
    }

    fn area_of(&self, cell: Cell) -> Rect<Screen> {
        self.marker.project(cell.area(self.level.tile_size()) + self.offset)
    }

    fn draw_grid(&mut self) {
        let last = self.cells.end() - Cell::new(1, 1);
        let all = self.area_of(self.cells.origin()).union(self.area_of(last));
        let color = self.marker.theme.faint;
        for column in self.cells.left..self.cells.right {
            let x = self.area_of(Cell::new(column, 0)).left;
            self.marker.canvas.fill_rect(Rect::from_edges(x, all.top, x + 1, all.bottom), color);
        }
        for row in self.cells.top..self.cells.bottom {
            let y = self.area_of(Cell::new(0, row)).top;
            self.marker.canvas.fill_rect(Rect::from_edges(all.left, y, all.right, y + 1), color);
        }
    }

    fn draw_attributes(&mut self, cell: Cell) {
        let tile = self.grid.map(|grid| grid.get(cell));
        let slope = tile.and_then(|tile| attributes::slope_of(self.level.tileset(), tile));
        let collision = Collision { attributes: self.level.attributes_at(cell), slope };
        let area = self.area_of(cell);
        collision_mark::draw(
            self.marker.canvas,
            area,
            collision,
            self.marker.pen,
            self.marker.theme,
        );
    }

    fn draw_tile_numbers(&mut self) {
        let Some(grid) = self.grid else { return };
        for cell in self.cells.points() {
            let tile = grid.get(cell);
            if self.level.tileset().art(tile).is_none() {
                continue;
            }
            let number = tile.number().unwrap_or(0);
            let area = self.area_of(cell);
            // Short numbers are scaled as three digits are, so that all look alike.
            let fitting_scale = area.size().width / number_size(number.max(100), 1).width;
            let scale = fitting_scale.min(self.marker.pen);
            self.marker.draw_number(number, area.origin(), scale, self.marker.theme.ink);
        }
    }

    /// Numbers the rows along the left and the columns along the top.
    fn draw_rulers(&mut self) {
        let scale = self.marker.pen;
        let color = self.marker.theme.accent;
        let label = number_size(self.cells.right.max(self.cells.bottom) as u32, scale);
        let cell_size = self.area_of(Cell::ZERO).size();

        let row_spacing = ruler_spacing(label.height, cell_size.height);
        for row in (self.cells.top..self.cells.bottom).filter(|row| row % row_spacing == 0) {
            let top = self.area_of(Cell::new(0, row)).bottom - label.corner().y;
            self.marker.draw_number(row as u32, Point::new(0, top), scale, color);
        }
        let column_spacing = ruler_spacing(label.width, cell_size.width);
        for column in (self.cells.left..self.cells.right).filter(|x| x % column_spacing == 0) {
            let left = self.area_of(Cell::new(column, 0)).left;
            self.marker.draw_number(column as u32, Point::new(left, 0), scale, color);
        }
    }
}

/// How many cells apart labels must be, given the lengths of a label and of a cell.
fn ruler_spacing(label: u32, cell: u32) -> i32 {
    let roomy = RULER_SPACINGS.into_iter().find(|cells| cells * cell > label);
    roomy.unwrap_or(RULER_SPACINGS[RULER_SPACINGS.len() - 1]) as i32
}
