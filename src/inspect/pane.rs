//! A pane of the inspector: a part of the window that shows a scaled picture, such as video memory
//! or a level, with outlines and labels on it.

use crate::geom::{Point, Rect, Size, Space, Window};
use crate::raster::{BitmapMut, Color, Font};
use crate::ui::{Canvas, Magnified, Theme};

/// The room for the name above a pane, in pixels of the text.
pub(super) const TITLE_HEIGHT: u32 = 12;
/// Transparent pixels show a checkerboard of these colours, in squares of this side.
const CHECKER_COLORS: [Color; 2] = [Color::rgb(30, 33, 46), Color::rgb(40, 44, 60)];
const CHECKER_SIDE: u32 = 32;
/// The thickness of a line between two areas, in pixels of the window.
const LINE_DOT: Size<Window> = Size::new(2, 2);
/// The room to the left of a label's text and above it. The font leaves a pixel of its own on the
/// other two sides.
const LABEL_MARGIN: u32 = 2;

/// A rectangle of the space `S`, scaled to fill the top left of some room without changing shape.
#[derive(Clone, Copy)]
pub(super) struct Pane<S> {
    room: Rect<Window>,
    shown: Rect<S>,
    /// The side of a pixel of `S`, in pixels of the window.
    zoom: f64,
}

impl<S: Space> Pane<S> {
    pub(super) fn new(room: Rect<Window>, shown: Rect<S>) -> Self {
        let fit = |room: u32, shown: u32| f64::from(room) / f64::from(shown.max(1));
        let zoom_across = fit(room.size().width, shown.size().width);
        let zoom_down = fit(room.size().height, shown.size().height);
        Self { room, shown, zoom: zoom_across.min(zoom_down) }
    }

    /// The part of its room that the pane fills.
    pub(super) fn area(&self) -> Rect<Window> {
        self.project(self.shown).intersect(self.room)
    }

    /// The point that shows at this pixel of the window, if that is on the pane.
    pub(super) fn locate(&self, pixel: Point<Window>) -> Option<Point<S>> {
        if !self.area().contains(pixel) {
            return None;
        }
        Some(self.point_at(pixel - self.room.origin()))
    }

    /// The point that shows at the middle of the pixel which is `offset` from the pane's corner.
    fn point_at(&self, offset: Point<Window>) -> Point<S> {
        let unzoomed = |pixels: i32| ((f64::from(pixels) + 0.5) / self.zoom) as i32;
        let last = self.shown.size().corner() - Point::new(1, 1);
        let inside = Point::new(unzoomed(offset.x), unzoomed(offset.y)).clamp(Point::ZERO, last);
        self.shown.origin() + inside
    }

    /// Where `area` lies in the window. It covers a pixel at least, however far it is shrunk.
    fn project(&self, area: Rect<S>) -> Rect<Window> {
        let zoomed = |edge: i32| (f64::from(edge) * self.zoom).round() as i32;
        let Rect { left, top, right, bottom, .. } = area - self.shown.origin();
        let scaled = Rect::from_edges(zoomed(left), zoomed(top), zoomed(right), zoomed(bottom));
        let one_pixel = Rect::at(scaled.origin(), Size::new(1, 1));
        scaled.union(one_pixel) + self.room.origin()
    }

    /// Fills the pane, with the colour that `color_at` gives for each point that shows.
    pub(super) fn paint(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        color_at: impl Fn(Point<S>) -> Color,
    ) {
        let mut target = frame.crop_mut(self.area().cast());
        let columns: Vec<i32> =
            (0..target.bounds().right).map(|x| self.point_at(Point::new(x, 0)).x).collect();
        for (row, pixel_y) in target.rows_mut().zip(0..) {
            let y = self.point_at(Point::new(0, pixel_y)).y;
            for (pixel, &x) in row.iter_mut().zip(&columns) {
                *pixel = color_at(Point::new(x, y));
            }
        }
    }

    /// Outlines `area`, unless it is empty. `thickness` is in pixels of the window.
    pub(super) fn outline(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        area: Rect<S>,
        color: Color,
        thickness: i32,
    ) {
        if area.is_empty() {
            return;
        }
        for side in self.project(area).outline(thickness) {
            frame.fill_rect(side.intersect(self.area()).cast(), color);
        }
    }

    /// Blends a translucent `color` over `area`.
    pub(super) fn tint(&self, frame: &mut BitmapMut<'_, Color>, area: Rect<S>, color: Color) {
        let mut tinted = frame.crop_mut(self.project(area).intersect(self.area()).cast());
        for pixel in tinted.rows_mut().flatten() {
            *pixel = color.over(*pixel);
        }
    }

    /// Draws a line from the middle of one area to the middle of another.
    pub(super) fn connect(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        from: Rect<S>,
        to: Rect<S>,
        color: Color,
    ) {
        let start = self.project(from).middle();
        let end = self.project(to).middle();
        for dot in start.line_to(end) {
            frame.fill_rect(Rect::at(dot, LINE_DOT).intersect(self.area()).cast(), color);
        }
    }

    /// Draws `text` on a dark label whose top left is at `at`, magnified `scale` times.
    pub(super) fn label(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        at: Point<S>,
        text: &str,
        color: Color,
        scale: u32,
    ) {
        let corner = self.project(Rect::spanning(at, at)).origin();
        let with_margins = |length: u32| (LABEL_MARGIN + length + 1) * scale;
        let size = Size::new(with_margins(Font::NARROW.width(text)), with_margins(Font::HEIGHT));
        let area = Rect::at(corner, size).intersect(self.room);
        let mut canvas = Magnified::new(frame.crop_mut(area.cast()), scale);
        canvas.fill_rect(canvas.size().bounds(), Theme::of(&canvas).paper);
        canvas.print(text, Size::new(LABEL_MARGIN, LABEL_MARGIN).corner(), Font::NARROW, color);
    }
}

/// The colour that shows through a picture where it is transparent.
pub(super) fn checker_at<S: Space>(at: Point<S>) -> Color {
    let square = at.cell(Size::new(CHECKER_SIDE, CHECKER_SIDE));
    CHECKER_COLORS[(square.x ^ square.y) as usize % 2]
}
