//! Formatting and printing the lines of text on the bar under the level.

use arrayvec::ArrayString;
use modex::geom::Point;
use modex::raster::{Color, Font};
use modex::ui::Canvas;

pub(super) const FONT: Font = Font::NARROW;

/// A line is formatted on the stack, so that a frame does not allocate. What overflows is left out.
pub(super) type Line = ArrayString<512>;

/// Prints `text` against the right edge of `canvas`, with its top at `y`.
pub(super) fn print_at_right(canvas: &mut dyn Canvas, text: &str, y: i32, color: Color) {
    let x = canvas.size().corner().x - FONT.width(text) as i32 - 1;
    canvas.print(text, Point::new(x, y), FONT, color);
}
