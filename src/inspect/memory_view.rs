//! The inspector's picture of all video memory, with this frame's calls to the video card marked.
//!
//! It also names the pages: the visual one that shows, the hidden one, and the one that stores
//! tiles.

use super::layout::Layout;
use super::legend::{MARKED, PLAIN, YELLOW};
use super::new_cells::NewCells;
use super::pane::Pane;
use super::replay::Replay;
use crate::geom::{Point, Rect, Size, Vram, Window};
use crate::raster::{BitmapMut, Color};
use crate::vga::{Step, Vga};

/// Mode X deals the pixels of a row out to this many planes in turn.
pub(super) const PLANES: i32 = 4;
/// Where a plane's name lies, from the plane's bottom left.
const PLANE_LABEL: Point<Vram> = Point::new(2, -18);

pub(super) struct MemoryView {
    pane: Pane<Vram>,
    surface: Rect<Vram>,
    text_scale: u32,
    /// Whether the planes show side by side, as opposed to woven into pictures.
    is_by_plane: bool,
}

impl MemoryView {
    pub(super) fn new(layout: &Layout, card: &Vga, is_by_plane: bool) -> Self {
        let surface = card.memory().bounds().cast();
        Self {
            pane: Pane::new(layout.memory, surface),
            surface,
            text_scale: layout.scale,
            is_by_plane,
        }
    }

    /// The pixel of memory that shows at this pixel of the window.
    pub(super) fn locate(&self, pixel: Point<Window>) -> Option<Point<Vram>> {
        Some(self.pixel_at(self.pane.locate(pixel)?))
    }

    /// Draws the memory as the replay has left it. While the app runs, `new_cells` are highlighted,
    /// and in a pause the latest call is.
    pub(super) fn draw(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        replay: &Replay,
        new_cells: &NewCells,
        is_paused: bool,
    ) {
        let memory = replay.card().memory();
        let palette = replay.card().palette();
        self.pane.paint(frame, |at| palette[memory.get(self.pixel_at(at).cast()).unwrap_or(0)]);
        if !is_paused {
            self.highlight_new_cells(frame, new_cells);
        }
        self.mark_calls(frame, replay);
        self.mark_screen(frame, replay.card());
        self.mark_pages(frame, replay);
        if self.is_by_plane {
            self.mark_planes(frame);
        }
        if is_paused && let Some(step) = replay.latest_step() {
            self.highlight_step(frame, step, replay.legend_of(step).color);
        }
    }

    /// Draws the eye to `area` of memory.
    pub(super) fn point_out(&self, frame: &mut BitmapMut<'_, Color>, area: Rect<Vram>) {
        self.outline(frame, area, YELLOW, 4);
    }

    /// The pixel of memory that shows at this point of the pane.
    fn pixel_at(&self, shown: Point<Vram>) -> Point<Vram> {
        if !self.is_by_plane {
            return shown;
        }
        let plane = shown.x / self.plane_width();
        let column_in_plane = shown.x % self.plane_width();
        Point::new(column_in_plane * PLANES + plane, shown.y)
    }

    /// The places on the pane where `area` of memory shows. It may run past the right edge into the
    /// next row, and it may have a part in every plane.
    fn places(&self, area: Rect<Vram>) -> Vec<Rect<Vram>> {
        let overhang = area + Point::new(-self.surface.right, 1);
        let mut places = Vec::new();
        for part in [area, overhang] {
            let part = part.intersect(self.surface);
            if self.is_by_plane {
                places.extend((0..PLANES).map(|plane| self.place_in_plane(part, plane)));
            } else {
                places.push(part);
            }
        }
        places.retain(|place| !place.is_empty());
        places
    }

    fn outline(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        area: Rect<Vram>,
        color: Color,
        thickness: i32,
    ) {
        for place in self.places(area) {
            self.pane.outline(frame, place, color, thickness);
        }
    }

    fn highlight_new_cells(&self, frame: &mut BitmapMut<'_, Color>, new_cells: &NewCells) {
        for &cell in new_cells.cells() {
            for place in self.places(cell) {
                self.pane.tint(frame, place, new_cells.color());
            }
        }
    }

    /// Outlines boldly where a step wrote. If it was a copy, a line leads there from its source.
    fn highlight_step(&self, frame: &mut BitmapMut<'_, Color>, step: &Step, color: Color) {
        let Some(target) = step.target() else { return };
        self.outline(frame, target, color, 3);
        let Some(source) = step.source() else { return };
        self.outline(frame, source, Color::WHITE, 2);
        if let Some(&from) = self.places(source).first()
            && let Some(&to) = self.places(target).first()
        {
            self.pane.connect(frame, from, to, Color::WHITE);
        }
    }

    fn mark_calls(&self, frame: &mut BitmapMut<'_, Color>, replay: &Replay) {
        for step in replay.steps_made() {
            if replay.paging().is_some() && !MARKED.contains(&step.purpose()) {
                continue;
            }
            let color = replay.legend_of(step).color;
            if let Some(source) = step.source() {
                self.outline(frame, source, color, 1);
            }
            if let Some(target) = step.target() {
                self.outline(frame, target, color, 1);
            }
        }
    }

    /// Outlines what the monitor shows. On a split screen, the rows below the split come from the
    /// start of memory.
    fn mark_screen(&self, frame: &mut BitmapMut<'_, Color>, card: &Vga) {
        let screen = card.mode().screen();
        let start = card.start_address() as i32;
        let split = card.split_line().unwrap_or(screen.height).min(screen.height);
        let above_split =
            Rect::new(start % self.surface.right, start / self.surface.right, screen.width, split);
        let below_split = Size::new(screen.width, screen.height - split).bounds();
        self.outline(frame, above_split, Color::WHITE, 2);
        self.outline(frame, below_split, Color::WHITE, 2);
    }

    /// Rules a line along the top of each page, and names the page there.
    fn mark_pages(&self, frame: &mut BitmapMut<'_, Color>, replay: &Replay) {
        let mut mark = |top: i32, name: &str, color: Color| {
            self.pane.outline(frame, Rect::new(0, top, self.surface.size().width, 1), PLAIN, 1);
            self.pane.label(frame, Point::new(0, top), name, color, self.text_scale);
        };
        let Some(paging) = replay.paging() else { return };
        mark(paging.visual_page.top, "visual", Color::WHITE);
        mark(paging.hidden_page.top, "hidden", PLAIN);
        mark(paging.tile_page.top, "tiles", PLAIN);
    }

    fn mark_planes(&self, frame: &mut BitmapMut<'_, Color>) {
        for plane in 0..PLANES {
            let left_edge = Rect::new(plane * self.plane_width(), 0, 1, self.surface.size().height);
            self.pane.outline(frame, left_edge, PLAIN, 1);
            let at = Point::new(left_edge.left, left_edge.bottom) + PLANE_LABEL;
            self.pane.label(frame, at, &format!("plane {plane}"), Color::WHITE, self.text_scale);
        }
    }

    /// The width of one plane, where the four are shown side by side.
    fn plane_width(&self) -> i32 {
        self.surface.right / PLANES
    }

    /// Where the pixels of `area` that are in `plane` show, when the planes are side by side.
    fn place_in_plane(&self, area: Rect<Vram>, plane: i32) -> Rect<Vram> {
        // This is the column of the plane's first pixel that is not to the left of `x`.
        let column =
            |x: i32| plane * self.plane_width() + (x - plane + PLANES - 1).div_euclid(PLANES);
        Rect::from_edges(column(area.left), area.top, column(area.right), area.bottom)
    }
}
