//! What is drawn over the level and scrolls with it: the aids, the selection and objects' outlines.

use super::glyphs::{DIGIT_HEIGHT, DIGIT_WIDTH, DIGITS};
use crate::editor::command::{Aid, Tool};
use crate::editor::object_tool::{size_handle, stations};
use crate::editor::state::State;
use crate::game::catalogue::{Class, Shape, footprint};
use modex::geom::{Cell, Grid, Point, Rect, Screen, Size, World};
use modex::level::{Attributes, Layer, Level, Object};
use modex::raster::Color;
use modex::scene::Viewport;
use modex::ui::{Canvas, Theme};

/// Cells that are narrower than this on the canvas have no room for marks.
const LEAST_CELL: u32 = 6;
const LADDER: Color = Color::rgb(64, 255, 96);
const HAZARD: Color = Color::rgb(255, 64, 64);
/// A path is a dot every so many pixels.
const DOT_SPACING: usize = 3;

/// A canvas that lies over a level.
pub struct Glass<'a> {
    canvas: &'a mut dyn Canvas,
    viewport: Viewport,
    /// The thickness of a line.
    pen: u32,
    theme: Theme,
}

impl<'a> Glass<'a> {
    pub fn new(canvas: &'a mut dyn Canvas, viewport: Viewport, pen: u32) -> Self {
        Self { theme: Theme::of(canvas), canvas, viewport, pen }
    }

    /// The marks of the picker's page, or of the edited layer's cells.
    pub fn mark_cells(&mut self, state: &State) {
        let document = &state.document;
        let (level, layer, offset) = match state.is_picking {
            true => (state.picker.page(), state.picker.page().layers().first(), Point::ZERO),
            false => (document.level(), document.layer(), document.style().offset),
        };
        let area_of = |viewport: Viewport, cell: Cell| {
            viewport.project(cell.area(level.tile_size()) + offset).cast::<Screen>()
        };
        let (viewport, cells) = (
            self.viewport,
            (self.view() - offset).cells(level.tile_size()).intersect(level.size().bounds()),
        );
        let shortest = level.tile_size().width.min(level.tile_size().height);
        let has_room = f64::from(shortest) * viewport.zoom().factor() >= LEAST_CELL.into()
            && !cells.is_empty();
        let shows = |aid| has_room && state.shows(aid);
        // A new foreground sheet is blank, and would look like no sheet at all.
        if shows(Aid::Grid)
            || (has_room && state.is_picking && document.is_lev() && document.layer_index() > 0)
        {
            self.draw_grid(cells, |cell| area_of(viewport, cell));
        }
        for cell in cells.points().filter(|_| shows(Aid::Attributes)) {
            self.draw_attributes(level, cell, area_of(viewport, cell));
        }
        if let Some(grid) = layer.and_then(Layer::grid).filter(|_| shows(Aid::Numbers)) {
            for cell in cells.points().filter(|&cell| level.tileset().art(grid.get(cell)).is_some())
            {
                let (area, number) =
                    (area_of(viewport, cell), grid.get(cell).number().unwrap_or(0));
                let pen =
                    (area.size().width / self.number_size(number.max(100), 1).width).min(self.pen);
                self.draw_number(number, area.origin(), pen, self.theme.ink);
            }
        }
        if state.shows(Aid::Coordinates) && !state.is_picking {
            self.draw_rulers(cells, |cell| area_of(viewport, cell));
        }
        if let Some(selection) = state.selection.filter(|_| !state.is_picking) {
            self.draw_box(document.area_of(selection), self.theme.accent);
        }
    }

    /// An object that has no picture is always outlined, and with the object tool all are.
    pub fn mark_objects(&mut self, state: &State) {
        for (place, object) in state
            .document
            .visible_objects()
            .filter(|_| state.shows(Aid::Objects) && !state.is_picking)
        {
            let is_chosen = state.chosen_object == Some(place);
            let color = if is_chosen { self.theme.accent } else { self.theme.ink };
            let is_plain = Class::of(object)
                .is_none_or(|class| class.shape == Shape::Area && class.properties.is_empty());
            self.draw_path(object, color);
            if is_plain || state.tool == Tool::Objects {
                self.draw_box(footprint(object), color);
            }
            if is_chosen {
                stations(object).skip(1).for_each(|area| self.draw_box(area, color));
                size_handle(object).into_iter().for_each(|area| {
                    self.canvas.fill_rect(self.viewport.project(area).cast(), color)
                });
            }
        }
    }

    /// Just outside it, where the view reaches past it.
    pub fn mark_edge(&mut self, level: &Level) {
        let edge = self.viewport.project(level.bounds()).cast().inset(-(self.pen as i32));
        edge.outline(self.pen as i32)
            .into_iter()
            .for_each(|side| self.canvas.fill_rect(side, self.theme.accent));
    }

    fn view(&self) -> Rect<World> {
        self.viewport.visible(self.canvas.size().cast())
    }

    /// A light line with a dark one inside it, so that it shows on anything.
    fn draw_box(&mut self, area: Rect<World>, color: Color) {
        let (area, pen) = (self.viewport.project(area).cast(), self.pen as i32);
        if area.overlaps(self.canvas.size().bounds()) {
            for (area, color) in [(area.inset(pen), self.theme.paper), (area, color)] {
                area.outline(pen).into_iter().for_each(|side| self.canvas.fill_rect(side, color));
            }
        }
    }

    fn draw_grid(&mut self, cells: Rect<Grid>, area_of: impl Fn(Cell) -> Rect<Screen>) {
        let all =
            area_of(cells.origin()).union(area_of(Cell::new(cells.right - 1, cells.bottom - 1)));
        for x in (cells.left..cells.right).map(|x| area_of(Cell::new(x, 0)).left) {
            self.canvas
                .fill_rect(Rect::from_edges(x, all.top, x + 1, all.bottom), self.theme.faint);
        }
        for y in (cells.top..cells.bottom).map(|y| area_of(Cell::new(0, y)).top) {
            self.canvas
                .fill_rect(Rect::from_edges(all.left, y, all.right, y + 1), self.theme.faint);
        }
    }

    /// White solid sides, green rungs for a ladder, a red block for a hazard, yellow for breakable.
    fn draw_attributes(&mut self, level: &Level, cell: Cell, area: Rect<Screen>) {
        let (attributes, pen) =
            (level.attributes_at(cell), (self.pen as i32).min(area.size().corner().x / 8).max(1));
        let sides = [
            Attributes::SOLID_TOP,
            Attributes::SOLID_BOTTOM,
            Attributes::SOLID_LEFT,
            Attributes::SOLID_RIGHT,
        ];
        for (area, color) in
            [(area.inset(2 * pen), self.theme.paper), (area.inset(pen), self.theme.ink)]
        {
            for (side, _) in area
                .outline(pen)
                .into_iter()
                .zip(sides)
                .filter(|&(_, flag)| attributes.contains(flag))
            {
                self.canvas.fill_rect(side, color);
            }
        }
        let size = Size::new(area.size().width / 4, area.size().height / 4);
        let quarter = |x, y| Cell::new(x, y).area(size) + area.origin();
        let marks = [
            (Attributes::LADDER, quarter(1, 1).union(quarter(1, 2)), LADDER),
            (Attributes::HAZARD, quarter(2, 1), HAZARD),
            (Attributes::BREAKABLE, quarter(2, 2), self.theme.accent),
        ];
        for (_, area, color) in marks.into_iter().filter(|mark| attributes.contains(mark.0)) {
            self.canvas.fill_rect(area.inset(-1), self.theme.paper);
            self.canvas.fill_rect(area, color);
        }
    }

    /// Along the top and the left, at as many cells as there is room for.
    fn draw_rulers(&mut self, cells: Rect<Grid>, area_of: impl Fn(Cell) -> Rect<Screen>) {
        let (label, cell) = (
            self.number_size(cells.right.max(cells.bottom) as u32, self.pen),
            area_of(Cell::ZERO).size(),
        );
        let spacing = |need: u32, side: u32| {
            [1, 2, 5, 10, 20, 50, 100].into_iter().find(|&cells| cells * side > need).unwrap_or(500)
                as i32
        };
        let (across, down) = (spacing(label.width, cell.width), spacing(label.height, cell.height));
        for y in (cells.top..cells.bottom).filter(|y| y % down == 0) {
            let area = area_of(Cell::new(0, y));
            self.draw_number(
                y as u32,
                Point::new(0, area.bottom - label.corner().y),
                self.pen,
                self.theme.accent,
            );
        }
        for x in (cells.left..cells.right).filter(|x| x % across == 0) {
            self.draw_number(
                x as u32,
                Point::new(area_of(Cell::new(x, 0)).left, 0),
                self.pen,
                self.theme.accent,
            );
        }
    }

    fn draw_path(&mut self, object: &Object, color: Color) {
        let (viewport, bounds) = (self.viewport, self.canvas.size().bounds());
        // A corner is brought in from afar, which bounds the work.
        let reach = bounds.inset(-(1 << 14));
        let middles = stations(object)
            .map(|area| viewport.project(area).middle().cast().clamp(reach.origin(), reach.end()));
        let mut from = None;
        for to in middles {
            let Some(from) = from
                .replace(to)
                .filter(|&from| !Rect::spanning(from, to).intersect(bounds).is_empty())
            else {
                continue;
            };
            for dot in from
                .line_to(to)
                .step_by(DOT_SPACING * self.pen as usize)
                .filter(|&dot| bounds.contains(dot))
            {
                // With a shadow, it shows on light and dark alike.
                let dot = Rect::at(dot, Size::new(self.pen, self.pen));
                self.canvas.fill_rect(dot + dot.size().corner(), self.theme.paper);
                self.canvas.fill_rect(dot, color);
            }
        }
    }

    fn number_size(&self, number: u32, pen: u32) -> Size<Screen> {
        Size::new(
            ((number.max(1).ilog10() + 1) * (DIGIT_WIDTH as u32 + 1) + 1) * pen,
            (DIGIT_HEIGHT + 2) * pen,
        )
    }

    fn draw_number(&mut self, number: u32, at: Point<Screen>, pen: u32, color: Color) {
        if pen == 0 {
            return;
        }
        self.canvas.fill_rect(Rect::at(at, self.number_size(number, pen)), self.theme.paper);
        let powers = (0..=number.max(1).ilog10()).rev().map(|place| 10u32.pow(place));
        for (power, left) in powers.zip((1..).step_by(DIGIT_WIDTH + 1)) {
            for dot in &DIGITS[(number / power % 10) as usize] {
                self.canvas.fill_rect(
                    Cell::new(left + dot.x, 1 + dot.y).area(Size::new(pen, pen)) + at,
                    color,
                );
            }
        }
    }
}
