//! All of video memory, with its pages and this frame's calls marked.

use super::layout::{Layout, MEMORY};
use super::legend::{self, GREEN, PLAIN};
use super::pane::Pane;
use super::replay::Replay;
use crate::geom::{Point, Rect, Size, Vram, Window};
use crate::raster::{BitmapMut, Color};
use crate::vga::Purpose;

pub(super) const PLANES: i32 = 4;
const PITCH: i32 = MEMORY.width as i32;
/// The width of one plane, where the four are shown side by side.
const PLANE_WIDTH: i32 = PITCH / PLANES;
const GLOW_FRAMES: u32 = 24;

/// The last strip of new cells. It fades, since a single frame is too brief to see.
#[derive(Default)]
pub(super) struct Afterglow {
    cells: Vec<Rect<Vram>>,
    frames_left: u32,
}

impl Afterglow {
    pub(super) fn follow(&mut self, replay: &Replay) {
        let steps = replay.made().iter().filter(|step| step.purpose() == Purpose::NewCell);
        let cells: Vec<_> = steps.filter_map(|step| step.target()).collect();
        self.frames_left = self.frames_left.saturating_sub(1);
        if !cells.is_empty() {
            *self = Self { cells, frames_left: GLOW_FRAMES };
        }
    }

    pub(super) fn is_out(&self) -> bool {
        self.frames_left == 0
    }
}

pub(super) struct MemoryView {
    pane: Pane<Vram>,
    scale: u32,
    is_by_plane: bool,
}

impl MemoryView {
    pub(super) fn new(layout: &Layout, is_by_plane: bool) -> Self {
        Self { pane: Pane::new(layout.memory, MEMORY.bounds()), scale: layout.scale, is_by_plane }
    }

    pub(super) fn locate(&self, point: Point<Window>) -> Option<Point<Vram>> {
        self.pane.locate(point).map(|shown| self.pixel_at(shown))
    }

    fn pixel_at(&self, shown: Point<Vram>) -> Point<Vram> {
        let in_plane = shown.x % PLANE_WIDTH * PLANES + shown.x / PLANE_WIDTH;
        Point::new(if self.is_by_plane { in_plane } else { shown.x }, shown.y)
    }

    /// Where `area` shows: it may run round the edge, and be in every plane.
    fn places(&self, area: Rect<Vram>) -> impl Iterator<Item = Rect<Vram>> {
        let parts =
            [area, area + Point::new(-PITCH, 1)].map(|part| part.intersect(MEMORY.bounds()));
        let planes = if self.is_by_plane { PLANES } else { 1 };
        let in_plane = move |part: Rect<Vram>, plane: i32| {
            let column = |x: i32| (x - plane + planes - 1).div_euclid(planes) + plane * PLANE_WIDTH;
            Rect::from_edges(column(part.left), part.top, column(part.right), part.bottom)
        };
        let places = parts
            .into_iter()
            .flat_map(move |part| (0..planes).map(move |plane| in_plane(part, plane)));
        places.filter(|place| !place.is_empty())
    }

    fn outline(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        area: Rect<Vram>,
        color: Color,
        thickness: u32,
    ) {
        self.places(area).for_each(|place| self.pane.outline(frame, place, color, thickness));
    }

    fn wash(&self, frame: &mut BitmapMut<'_, Color>, area: Rect<Vram>, color: Color) {
        self.places(area).for_each(|place| self.pane.wash(frame, place, color));
    }

    /// With no `afterglow` it is paused, and picks out the latest call.
    pub(super) fn draw(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        replay: &Replay,
        afterglow: Option<&Afterglow>,
    ) {
        let (memory, palette) = (replay.card().memory(), replay.card().palette());
        self.pane.paint(frame, |at| palette[memory.get(self.pixel_at(at).cast()).unwrap_or(0)]);
        if let Some(Afterglow { cells, frames_left }) = afterglow {
            let color = GREEN.with_alpha((112 * frames_left / GLOW_FRAMES) as u8);
            cells.iter().for_each(|&cell| self.wash(frame, cell, color));
        }
        self.mark_calls(frame, replay);
        self.mark_pages(frame, replay);
        for step in replay.latest().iter().take(1).filter(|_| afterglow.is_none()) {
            let (_, color) = legend::of(step.purpose());
            step.target().into_iter().for_each(|target| self.outline(frame, target, color, 3));
            if let Some((source, target)) = step.source().zip(step.target()) {
                self.outline(frame, source, Color::WHITE, 2);
                let ends = self.places(source).zip(self.places(target)).take(1);
                ends.for_each(|(from, to)| self.pane.join(frame, [from, to], Color::WHITE));
            }
        }
    }

    fn mark_calls(&self, frame: &mut BitmapMut<'_, Color>, replay: &Replay) {
        for step in replay.made() {
            let Some((_, color)) = legend::marked(step.purpose()) else { continue };
            for area in step.source().into_iter().chain(step.target()) {
                self.outline(frame, area, color, 1);
            }
        }
    }

    fn mark_pages(&self, frame: &mut BitmapMut<'_, Color>, replay: &Replay) {
        let (card, paging) = (replay.card(), replay.paging());
        let (screen, start) = (card.mode().screen(), card.start_address() as i32);
        let above_split = card.split_line().unwrap_or(screen.height).min(screen.height);
        let shown = [
            Rect::new(start % PITCH, start / PITCH, screen.width, above_split),
            Size::new(screen.width, screen.height - above_split).bounds(),
        ];
        shown.into_iter().for_each(|area| self.outline(frame, area, Color::WHITE, 2));
        let pages = [
            (paging.visual_page, "visual", Color::WHITE),
            (paging.hidden_page, "hidden", PLAIN),
            (paging.tile_page, "tiles", PLAIN),
        ];
        for (page, name, color) in pages {
            self.pane.outline(frame, Rect::new(0, page.top, MEMORY.width, 1), PLAIN, 1);
            self.pane.label(frame, Point::new(0, page.top), name, color, self.scale);
        }
        for plane in (0..PLANES).filter(|_| self.is_by_plane) {
            let left = plane * PLANE_WIDTH;
            self.pane.outline(frame, Rect::new(left, 0, 1, MEMORY.height), PLAIN, 1);
            let at = Point::new(left + 2, MEMORY.corner().y - 18);
            self.pane.label(frame, at, &format!("plane {plane}"), Color::WHITE, self.scale);
        }
    }
}
