//! Modern mode's background and buffer, with the copied region and the camera marked.

use super::layout::Layout;
use super::legend::{BLUE, PLAIN, YELLOW};
use super::pane::Pane;
use super::subject::Workings;
use crate::geom::{Point, Rect, Size, World};
use crate::raster::{BitmapMut, Color};

pub(super) const COPIED: Color = BLUE;
pub(super) const CAMERA_BOX: Color = YELLOW;
const CHECKERS: [Color; 2] = [Color::rgb(30, 33, 46), Color::rgb(40, 44, 60)];
const CHECKER: Size<World> = Size::new(32, 32);

pub(super) fn draw(frame: &mut BitmapMut<'_, Color>, layout: &Layout, workings: &Workings<'_>) {
    let (shown, renderer) = (workings.modern_frame, workings.modern);
    let (room, bar) = (layout.memory.inset(2), 12 * layout.scale as i32);
    let row = |fifths: i32| room.top + room.size().corner().y * fifths / 5;
    let band = |from, to| Rect::from_edges(room.left, row(from), room.right, row(to) - 4);
    let near = around(shown.view, band(1, 3).size().cast(), shown.level);
    let parts = [
        ("level", band(0, 1), shown.level, renderer.background()),
        ("background", band(1, 3), near, renderer.background()),
        ("buffer", band(3, 5), near, renderer.buffer()),
    ];
    for (name, band, part, pixels) in parts {
        let pane =
            Pane::new(Rect::from_edges(band.left, band.top + bar, band.right, band.bottom), part);
        pane.paint(frame, |at| {
            let square = at.cell(CHECKER);
            let ground = CHECKERS[(square.x ^ square.y) as usize % 2];
            pixels.and_then(|pixels| pixels.get(at.cast())).unwrap_or_default().over(ground)
        });
        pane.outline(frame, shown.work.copied, COPIED, 3);
        pane.outline(frame, shown.view, Color::WHITE, 1);
        pane.outline(frame, shown.camera_box.unwrap_or_default(), CAMERA_BOX, 1);
        let is_missing = pixels.is_none() && name != "level";
        let title = format!("{name}{}", if is_missing { ": direct keeps none" } else { "" });
        Pane::new(band, part).label(frame, part.origin(), &title, PLAIN, layout.scale);
    }
}

/// A part of `level` in this `shape`, with `view` and some room around it.
fn around(view: Rect<World>, shape: Size<World>, level: Rect<World>) -> Rect<World> {
    let ratio = |own: u32, other: u32| f64::from(own) / f64::from(other.max(1));
    let factor =
        2.0 * ratio(view.size().width, shape.width).max(ratio(view.size().height, shape.height));
    let side = |length: u32| (f64::from(length) * factor) as u32;
    let size = Size::new(side(shape.width), side(shape.height));
    let corner = view.middle() - size.bounds().middle();
    Rect::at(corner.clamp(Point::ZERO, level.size().corner() - size.corner()), size)
        .intersect(level)
}
