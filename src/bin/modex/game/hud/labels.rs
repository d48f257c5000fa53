//! Short texts over the level: the tag over a gate that leads to another level, a banner, and the
//! zoom.

use std::fmt::Display;

use modex::geom::{Point, Rect, Screen};
use modex::raster::Color;
use modex::scene::Zoom;

use super::painter::Painter;
use crate::game::profile::Profile;
use crate::game::time_text::time_text;

const LINE_HEIGHT: i32 = 10;
/// The room above the text of a label.
const PADDING: i32 = 3;
/// The width of a gate's tag with only its number, and with the best result too.
const NUMBER_TAG_WIDTH: i32 = 13;
const RESULT_TAG_WIDTH: i32 = 48;
const DIGIT_WIDTH: i32 = 6;
/// The room between a gate and its tag.
const TAG_GAP: i32 = 3;
/// How far below the top of a banner its caption is.
const CAPTION_DROP: i32 = 18;

/// Draws a tag with a level's number and its best result, over a gate. `gate_top` is the middle of
/// the gate's top.
pub fn draw_gate_tag(
    painter: &mut Painter<'_>,
    gate_top: Point<Screen>,
    level: usize,
    profile: &Profile,
) {
    let best = profile.best(level);
    let more_digits = (level + 1).ilog10() as i32;
    let width = if best.is_some() {
        RESULT_TAG_WIDTH
    } else {
        NUMBER_TAG_WIDTH + DIGIT_WIDTH * more_digits
    };
    let lines = if best.is_some() { 3 } else { 1 };
    let height = PADDING + lines * LINE_HEIGHT;
    let top = gate_top.y - TAG_GAP - height;
    painter.panel(Rect::new(gate_top.x - width / 2, top, width as u32, height as u32));

    let theme = painter.theme;
    let line = |number: i32| Point::new(gate_top.x + 1, top + PADDING + number * LINE_HEIGHT);
    let number_ink = if profile.is_open(level) { theme.accent } else { theme.faint };
    painter.print_centred(line(0), number_ink, level + 1);
    if let Some(best) = best {
        painter.print_centred(line(1), theme.ink, time_text(best.ticks));
        painter.print_centred(
            line(2),
            theme.ink,
            format_args!("{} {:.5}", best.rescued, painter.project.rescued),
        );
    }
}

/// Draws large text a third of the way down the view, with a shadowed `caption` under it.
pub fn draw_banner(painter: &mut Painter<'_>, heading: &str, caption: impl Display) {
    let extent = painter.extent();
    let top = extent.y / 3;
    painter.heading(top, Color::WHITE, heading);
    let at = Point::new(extent.x / 2, top + CAPTION_DROP);
    painter.print_centred(at + Point::new(1, 1), painter.theme.paper, &caption);
    painter.print_centred(at, painter.theme.ink, &caption);
}

/// Draws the zoom in a box at the bottom left.
pub fn draw_zoom(painter: &mut Painter<'_>, zoom: Zoom) {
    let area = Rect::new(12, painter.extent().y - 26, 70, 14);
    painter.panel(area);
    let at = Point::new(area.middle().x, area.top + PADDING);
    painter.print_centred(at, painter.theme.accent, format_args!("Zoom {:.2}", zoom.factor()));
}
