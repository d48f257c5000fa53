//! The original's "Row or Column?" box.

use crate::editor::model::Splice;
use modex::classic::SCREEN;
use modex::geom::{Point, Rect, Screen, Size};
use modex::input::Key;
use modex::raster::Font;
use modex::ui::{Canvas, Theme};

/// Where the original puts it, and the top left of the text in it.
const AREA: Rect<Screen> = Rect::new(60, 90, 201, 21);
const TEXT: Point<Screen> = Point::new(80, 98);

pub fn draw_prompt(canvas: &mut dyn Canvas, splice: Splice) {
    let (theme, shift) = (Theme::of(canvas), shift(canvas.size()));
    theme.draw_panel(canvas, AREA + shift);
    let question = match splice {
        Splice::Insert => "Insert Row or Column?",
        Splice::Delete => "Delete Row or Column?",
    };
    canvas.print(question, TEXT + shift, Font::WIDE, theme.ink);
    canvas.print("       R      C", TEXT + shift, Font::WIDE, theme.accent);
}

/// The key that a click on one of its words stands for.
pub fn prompt_key_at(point: Point<Screen>, canvas: Size<Screen>) -> Option<Key> {
    let point = Some(point - shift(canvas)).filter(|&point| AREA.contains(point))?;
    match (point.x - TEXT.x) / Font::WIDE.advance() as i32 {
        6..11 => Some(Key::R),
        13.. => Some(Key::C),
        _ => None,
    }
}

fn shift(canvas: Size<Screen>) -> Point<Screen> {
    let spare = canvas.corner() - SCREEN.corner();
    Point::new(spare.x / 2, spare.y.max(0) / 2)
}
