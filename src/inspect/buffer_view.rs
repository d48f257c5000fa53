//! The inspector's picture of modern mode's memory, with the copied region and the camera marked.
//!
//! The strategies that copy keep two level-sized bitmaps: a background of tiles, and a buffer to
//! which that is copied for sprites to be drawn on.

use super::inspectable::InspectedScreen;
use super::kept_view;
use super::layout::Layout;
use super::legend::{BLUE, PLAIN, YELLOW};
use super::pane::{Pane, TITLE_HEIGHT, checker_at};
use crate::geom::{Point, Rect, Size, Window, World};
use crate::level::{Layer, Level};
use crate::modern::ModernStrategy;
use crate::raster::{BitmapMut, BitmapRef, Color};

pub(super) const COPIED: Color = BLUE;
pub(super) const CAMERA_BOX: Color = YELLOW;
/// The room around the panes, and between two of them, in pixels of the window.
const MARGIN: i32 = 2;
const GAP: i32 = 4;
/// A close-up shows this many times as much of the level as the view does.
const CLOSE_UP_REACH: f64 = 1.4;

/// Draws an overview of the level, and under it what the strategy keeps: close-ups of its buffers
/// around the view, or what `scroll` kept of the app's `picture`.
pub(super) fn draw(
    frame: &mut BitmapMut<'_, Color>,
    layout: &Layout,
    inspected: &InspectedScreen<'_>,
    picture: BitmapRef<'_, Color>,
) {
    let room = layout.memory.inset(MARGIN);
    let close_up_height = (room.size().height * 2 / 5).saturating_sub(TITLE_HEIGHT * layout.scale);
    let close_up = Size::new(room.size().width, close_up_height);
    let overview = Size::new(close_up.width, close_up.height / 3);
    let near_view = around(inspected.view, close_up.cast(), inspected.level.bounds());

    let mut column = PaneColumn { inspected, room, text_scale: layout.scale };
    column.add(frame, "level", overview, inspected.level.bounds(), None);
    if inspected.screen.modern().strategy() == ModernStrategy::Scroll {
        // Planes are kept only once the view has moved, and until then their room would be blank.
        if inspected.screen.modern().kept_planes().next().is_none() {
            column.add(frame, "tiles around the view", close_up, near_view, None);
        }
        kept_view::draw(frame, column.room, layout.scale, inspected, picture);
    } else if let Some(background) = inspected.screen.modern().background()
        && let Some(buffer) = inspected.screen.modern().buffer()
    {
        column.add(frame, "background", close_up, near_view, Some(background));
        column.add(frame, "buffer", close_up, near_view, Some(buffer));
    } else {
        column.add(frame, "tiles; no background or buffer", close_up, near_view, None);
    }
}

/// Named panes, each drawn under the last.
struct PaneColumn<'a> {
    inspected: &'a InspectedScreen<'a>,
    /// The room that is still free.
    room: Rect<Window>,
    text_scale: u32,
}

impl PaneColumn<'_> {
    /// Draws the `shown` part of `pixels`, or of the level's tiles if there are none.
    fn add(
        &mut self,
        frame: &mut BitmapMut<'_, Color>,
        name: &str,
        size: Size<Window>,
        shown: Rect<World>,
        pixels: Option<BitmapRef<'_, Color>>,
    ) {
        Pane::new(self.room, shown).label(frame, shown.origin(), name, PLAIN, self.text_scale);
        let corner = self.room.origin() + Point::new(0, (TITLE_HEIGHT * self.text_scale) as i32);
        let pane = Pane::new(Rect::at(corner, size), shown);
        pane.paint(frame, |at| match pixels {
            Some(pixels) => pixels.get(at.cast()).unwrap_or_default().over(checker_at(at)),
            None => tiles_at(self.inspected.level, at),
        });
        let copied = self.inspected.screen.last_modern_report().work.copied;
        pane.outline(frame, copied, COPIED, 3);
        pane.outline(frame, self.inspected.view, Color::WHITE, 1);
        if let Some(camera_box) = self.inspected.camera_box {
            pane.outline(frame, camera_box, CAMERA_BOX, 1);
        }
        self.room.top = pane.area().bottom + GAP;
    }
}

/// The colour of the level's tiles at a point, well enough to find one's way by. Offsets, tints and
/// whatever overhangs a cell are left out.
fn tiles_at(level: &Level, at: Point<World>) -> Color {
    let cell = at.cell(level.tile_size());
    let in_cell = (at - cell.area(level.tile_size()).origin()).cast();
    let mut color = checker_at(at);
    for grid in level.drawn().filter_map(Layer::tiles) {
        let tile = grid.get(cell);
        if let Some(art) = level.tileset().art(tile)
            && let Some(pixel) = art.colors().get(tile.flip().source(in_cell, art.size()))
        {
            color = pixel.over(color);
        }
    }
    color
}

/// A part of `level` in this `shape`, which holds `view` and some room around it.
fn around(view: Rect<World>, shape: Size<World>, level: Rect<World>) -> Rect<World> {
    let ratio = |length: u32, other: u32| f64::from(length) / f64::from(other.max(1));
    let across = ratio(view.size().width, shape.width);
    let down = ratio(view.size().height, shape.height);
    let factor = CLOSE_UP_REACH * across.max(down);
    let scaled = |length: u32| (f64::from(length) * factor) as u32;
    let size = Size::new(scaled(shape.width), scaled(shape.height));
    let centred = view.middle() - size.bounds().middle();
    let corner = centred.clamp(Point::ZERO, level.size().corner() - size.corner());
    Rect::at(corner, size).intersect(level)
}
