//! The outline of the camera's dead zone, which is the box that the player can move in before the
//! view follows. A setting turns the outline on.

use modex::geom::{Point, Rect, Screen};
use modex::scene::{Camera, Stop};
use modex::screen::ScreenLayout;

use super::meters::{ENERGY_BLUE, HEALTH_RED};
use super::painter::Painter;

/// An edge is blue while it holds the view, and red while the level's edge on that side stops the
/// view.
pub fn draw(painter: &mut Painter<'_>, camera: &Camera, layout: ScreenLayout) {
    let start = layout.on_canvas(Point::ZERO);
    let end = layout.on_canvas(layout.level_area().size().corner());
    // The outline lies just outside the zone, so that a zone of no size still shows.
    let margin =
        |length: i32| (f64::from(length) * (1.0 - camera.options.dead_zone) / 2.0) as i32 - 1;
    let across = margin(end.x - start.x);
    let down = margin(end.y - start.y);
    let zone = Rect::from_edges(start.x + across, start.y + down, end.x - across, end.y - down);

    let [top, bottom, left, right] = zone.outline(1);
    let stops = camera.stops();
    draw_edge(painter, top, stops.top);
    draw_edge(painter, bottom, stops.bottom);
    draw_edge(painter, left, stops.left);
    draw_edge(painter, right, stops.right);
}

fn draw_edge(painter: &mut Painter<'_>, edge: Rect<Screen>, stop: Option<Stop>) {
    let color = match stop {
        Some(Stop::DeadZone) => ENERGY_BLUE,
        Some(Stop::Level) => HEALTH_RED,
        _ => painter.theme.ink,
    };
    painter.canvas.fill_rect(edge, color);
}
