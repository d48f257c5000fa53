//! The mark that shows what a tile does in play, over the level or over a sheet.

use modex::geom::{Cell, Rect, Screen, Size};
use modex::level::Attributes;
use modex::raster::Color;
use modex::ui::{Canvas, CanvasExt, Theme};

use crate::editor::document::attributes::Collision;

const LADDER: Color = Color::rgb(64, 255, 96);
const HAZARD: Color = Color::rgb(255, 64, 64);

/// The attribute that makes each side solid, in the order of the sides in [`Rect::outline`].
const SIDES: [Attributes; 4] = [
    Attributes::SOLID_TOP,
    Attributes::SOLID_BOTTOM,
    Attributes::SOLID_LEFT,
    Attributes::SOLID_RIGHT,
];

/// Solid sides and slopes are white, a ladder is a green bar, a hazard a red square, and a breakable
/// tile a yellow one. No line is thicker than `pen`.
pub fn draw(
    canvas: &mut dyn Canvas,
    area: Rect<Screen>,
    collision: Collision,
    pen: u32,
    theme: Theme,
) {
    let attributes = collision.attributes;
    let pen = (pen as i32).min(area.size().corner().x / 8).max(1);
    for (inset, color) in [(2 * pen, theme.paper), (pen, theme.ink)] {
        let inside = area.inset(inset);
        for (line, side) in inside.outline(pen).into_iter().zip(SIDES) {
            if attributes.contains(side) {
                canvas.fill_rect(line, color);
            }
        }
        if let Some(slope) = collision.slope {
            let shape = slope.shape(inside.size().cast());
            let corners: Vec<_> =
                shape.path.iter().map(|corner| inside.origin() + corner.cast()).collect();
            canvas.draw_polygon(&corners, color);
        }
    }

    // The other marks lie in the middle four squares of a grid of four by four.
    let square_size = Size::new(area.size().width / 4, area.size().height / 4);
    let square = |x, y| Cell::new(x, y).area(square_size) + area.origin();
    let patches = [
        (Attributes::LADDER, square(1, 1).union(square(1, 2)), LADDER),
        (Attributes::HAZARD, square(2, 1), HAZARD),
        (Attributes::BREAKABLE, square(2, 2), theme.accent),
    ];
    for (flag, patch, color) in patches {
        if attributes.contains(flag) {
            canvas.fill_rect(patch.inset(-1), theme.paper);
            canvas.fill_rect(patch, color);
        }
    }
}
