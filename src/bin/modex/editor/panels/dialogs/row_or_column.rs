//! The "Row or Column?" box, which asks which of the two to insert or delete. It is placed and
//! worded as in the 1994 editor that this one follows.

use modex::classic::SCREEN;
use modex::geom::{Cell, Point, Rect, Screen, Size};
use modex::input::Key;
use modex::level::Line;
use modex::raster::Font;
use modex::ui::{Canvas, Theme};

use super::decision::Decision;
use crate::editor::document::lines::Splice;

/// Where the box is on a 320x200 screen.
const AREA: Rect<Screen> = Rect::new(60, 90, 201, 21);
/// The top left of the question, on the same screen.
const TEXT: Point<Screen> = Point::new(80, 98);
/// Printed over the question, this lights the first letters of its two answers.
const KEY_LETTERS: &str = "       R      C";

/// Asks about the cell that was under the pointer when the key was pressed.
pub(super) struct RowOrColumn {
    pub splice: Splice,
    pub cell: Cell,
}

impl RowOrColumn {
    pub fn press_key(&self, key: Key) -> Option<Decision> {
        match key {
            Key::R => Some(Decision::Splice(self.splice, Line::Row(self.cell.y))),
            Key::C => Some(Decision::Splice(self.splice, Line::Column(self.cell.x))),
            Key::Escape => Some(Decision::Cancel),
            _ => None,
        }
    }

    /// A click on the word "Row" or "Column", or on the space around it, stands for its key.
    pub fn click(&self, point: Point<Screen>, canvas: Size<Screen>) -> Option<Decision> {
        let point = point - shift_on(canvas);
        if !AREA.contains(point) {
            return None;
        }
        let letter = (point.x - TEXT.x) / Font::WIDE.advance() as i32;
        // The letters are counted in "Insert Row or Column?", and "Delete" is as long.
        match letter {
            6..11 => self.press_key(Key::R),
            13.. => self.press_key(Key::C),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut dyn Canvas) {
        let theme = Theme::of(canvas);
        let shift = shift_on(canvas.size());
        let question = match self.splice {
            Splice::Insert => "Insert Row or Column?",
            Splice::Delete => "Delete Row or Column?",
        };
        theme.draw_panel(canvas, AREA + shift);
        canvas.print(question, TEXT + shift, Font::WIDE, theme.ink);
        canvas.print(KEY_LETTERS, TEXT + shift, Font::WIDE, theme.accent);
    }
}

/// The move that keeps the box in the middle of a canvas that is larger than 320x200.
fn shift_on(canvas: Size<Screen>) -> Point<Screen> {
    let spare = canvas.corner() - SCREEN.corner();
    Point::new(spare.x / 2, spare.y.max(0) / 2)
}
