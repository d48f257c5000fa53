//! The small box that says what a button does, while the pointer rests on it.

use modex::geom::{Point, Rect, Screen, Size};
use modex::ui::{Align, Canvas, Placement, Theme, Typeface};

use super::bar_text::FONT;

const PADDING: u32 = 3;
const LINE_HEIGHT: u32 = 9;
const WIDEST: u32 = 200;

/// Draws `text` under `button`, or over it if there is no room below.
pub(super) fn draw(canvas: &mut dyn Canvas, text: &str, button: Rect<Screen>) {
    let theme = Theme::of(canvas);
    let font = Typeface::from(FONT);
    let width = WIDEST.min(canvas.size().width).saturating_sub(2 * PADDING);
    let inside = font.measure(text, width, LINE_HEIGHT);
    let size = Size::new(inside.width + 2 * PADDING, inside.height + 2 * PADDING);

    let fits_below = button.bottom + size.corner().y <= canvas.size().corner().y;
    let top = if fits_below { button.bottom } else { button.top - size.corner().y };
    let area = Placement::At(Point::new(button.left, top)).area(size, canvas.size());
    canvas.fill_rect(area, theme.paper);
    canvas.draw_box(area, theme.accent);
    font.print_wrapped(
        canvas,
        text,
        area.inset(PADDING as i32),
        LINE_HEIGHT,
        Align::Left,
        theme.ink,
    );
}
