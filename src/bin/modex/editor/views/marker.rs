//! Drawing boxes, dotted lines and numbers over a level, so that they show on any art.

use modex::geom::{Cell, Point, Rect, Screen, Size, World};
use modex::raster::Color;
use modex::scene::Viewport;
use modex::ui::{Canvas, Theme};

use crate::editor::glyph::ink_of;

/// Digits that are small enough for three to fit in a 16-pixel cell.
const DIGITS: [&str; 10] = [
    "### #.# #.# #.# ###",
    ".#. ##. .#. .#. ###",
    "##. ..# .#. #.. ###",
    "##. ..# .#. ..# ##.",
    "#.# #.# ### ..# ..#",
    "### #.. ##. ..# ##.",
    ".## #.. ### #.# ###",
    "### ..# .#. .#. .#.",
    "### #.# ### #.# ###",
    "### #.# ### ..# ##.",
];
/// A digit's width, with the gap before it.
const DIGIT_PITCH: u32 = 4;
/// A digit's height, with a margin above and below.
const NUMBER_HEIGHT: u32 = 7;
/// The dots of a dotted line are so many widths of the pen apart.
const DOT_SPACING: usize = 3;

/// A canvas that lies over a level.
pub struct Marker<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub viewport: Viewport,
    /// The thickness of a line, in pixels of the canvas.
    pub pen: u32,
    pub theme: Theme,
}

impl<'a> Marker<'a> {
    pub fn new(canvas: &'a mut dyn Canvas, viewport: Viewport, pen: u32) -> Self {
        Self { theme: Theme::of(canvas), canvas, viewport, pen }
    }

    /// The part of the level that the canvas covers.
    pub fn view(&self) -> Rect<World> {
        self.viewport.visible(self.canvas.size().cast())
    }

    /// Where a part of the level is on the canvas.
    pub fn project(&self, area: Rect<World>) -> Rect<Screen> {
        self.viewport.project(area).cast()
    }

    /// Draws the outermost pixels of an area of the canvas, as thick as the pen.
    pub fn outline(&mut self, area: Rect<Screen>, color: Color) {
        for side in area.outline(self.pen as i32) {
            self.canvas.fill_rect(side, color);
        }
    }

    /// Outlines a part of the level, with a dark line inside the light one.
    pub fn draw_box(&mut self, area: Rect<World>, color: Color) {
        let area = self.project(area);
        if area.overlaps(self.canvas.size().bounds()) {
            self.outline(area.inset(self.pen as i32), self.theme.paper);
            self.outline(area, color);
        }
    }

    /// Draws a line of dots, each with a shadow.
    pub fn draw_dotted_line(&mut self, from: Point<Screen>, to: Point<Screen>, color: Color) {
        let bounds = self.canvas.size().bounds();
        if !Rect::spanning(from, to).overlaps(bounds) {
            return;
        }
        let size = Size::new(self.pen, self.pen);
        for point in from.line_to(to).step_by(DOT_SPACING * self.pen as usize) {
            if bounds.contains(point) {
                self.canvas.fill_rect(Rect::at(point + size.corner(), size), self.theme.paper);
                self.canvas.fill_rect(Rect::at(point, size), color);
            }
        }
    }

    /// Draws `number` on a dark patch with its top left at `at`, magnified `scale` times.
    pub fn draw_number(&mut self, number: u32, at: Point<Screen>, scale: u32, color: Color) {
        if scale == 0 {
            return;
        }
        self.canvas.fill_rect(Rect::at(at, number_size(number, scale)), self.theme.paper);
        let count = digit_count(number);
        for place in 0..count {
            let digit = number / 10u32.pow(count - 1 - place) % 10;
            let corner = Cell::new((place * DIGIT_PITCH + 1) as i32, 1);
            for dot in ink_of(DIGITS[digit as usize]) {
                let square = (corner + dot.cast()).area(Size::new(scale, scale));
                self.canvas.fill_rect(square + at, color);
            }
        }
    }
}

/// The size of the patch that [`Marker::draw_number`] fills.
pub fn number_size(number: u32, scale: u32) -> Size<Screen> {
    Size::new((digit_count(number) * DIGIT_PITCH + 1) * scale, NUMBER_HEIGHT * scale)
}

fn digit_count(number: u32) -> u32 {
    number.max(1).ilog10() + 1
}
