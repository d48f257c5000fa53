//! Modern mode's background and buffer, with the copied region and the camera marked.

use super::layout::Layout;
use super::legend::{BLUE, PLAIN, YELLOW};
use super::pane::Pane;
use super::subject::Workings;
use crate::geom::{Point, Rect, Size, World};
use crate::level::{Layer, Level};
use crate::raster::{BitmapMut, Color};

pub(super) const COPIED: Color = BLUE;
pub(super) const CAMERA_BOX: Color = YELLOW;
const CHECKERS: [Color; 2] = [Color::rgb(30, 33, 46), Color::rgb(40, 44, 60)];
const CHECKER: Size<World> = Size::new(32, 32);

pub(super) fn draw(frame: &mut BitmapMut<'_, Color>, layout: &Layout, workings: &Workings<'_>) {
    let (shown, level) = (workings.modern_frame, workings.level);
    let (mut room, bar) = (layout.memory.inset(2), 12 * layout.scale);
    let close_up = Size::new(room.size().width, (room.size().height * 2 / 5).saturating_sub(bar));
    let near = around(shown.view, close_up.cast(), level.bounds());
    let overview = Size::new(close_up.width, close_up.height / 3);
    let mut parts = vec![("level", overview, level.bounds(), None)];
    match workings.modern.background().zip(workings.modern.buffer()) {
        Some((background, buffer)) => parts.extend([
            ("background", close_up, near, Some(background)),
            ("buffer", close_up, near, Some(buffer)),
        ]),
        None => parts.push(("tiles; no background or buffer", close_up, near, None)),
    }
    for (name, size, part, pixels) in parts {
        Pane::new(room, part).label(frame, part.origin(), name, PLAIN, layout.scale);
        let pane = Pane::new(Rect::at(room.origin() + Point::new(0, bar as i32), size), part);
        pane.paint(frame, |at| {
            let square = at.cell(CHECKER);
            let ground = CHECKERS[(square.x ^ square.y) as usize % 2];
            pixels.map_or_else(
                || tiles_at(level, at, ground),
                |own| own.get(at.cast()).unwrap_or_default().over(ground),
            )
        });
        pane.outline(frame, shown.work.copied, COPIED, 3);
        pane.outline(frame, shown.view, Color::WHITE, 1);
        pane.outline(frame, shown.camera_box.unwrap_or_default(), CAMERA_BOX, 1);
        room.top = pane.area().bottom + 4;
    }
}

/// Good enough to find one's way by: offsets, tints and what overhangs a cell are left out.
fn tiles_at(level: &Level, at: Point<World>, ground: Color) -> Color {
    let cell = at.cell(level.tile_size());
    let inside = (at - cell.area(level.tile_size()).origin()).cast();
    let colors = level.drawn().filter_map(Layer::tiles).filter_map(|grid| {
        let art = level.tileset().art(grid.get(cell))?;
        art.colors().get(grid.get(cell).flip().source(inside, art.size()))
    });
    colors.fold(ground, |under, color| color.over(under))
}

/// A part of `level` in this `shape`, with `view` and some room around it.
fn around(view: Rect<World>, shape: Size<World>, level: Rect<World>) -> Rect<World> {
    let ratio = |own: u32, other: u32| f64::from(own) / f64::from(other.max(1));
    let factor =
        1.4 * ratio(view.size().width, shape.width).max(ratio(view.size().height, shape.height));
    let side = |length: u32| (f64::from(length) * factor) as u32;
    let size = Size::new(side(shape.width), side(shape.height));
    let corner = view.middle() - size.bounds().middle();
    Rect::at(corner.clamp(Point::ZERO, level.size().corner() - size.corner()), size)
        .intersect(level)
}
