//! The canvas that an interface is drawn on in modern mode: a true-colour bitmap, with large
//! pixels.

use super::surface::Canvas;
use crate::geom::{Point, Rect, Screen, Size, Window};
use crate::raster::{Art, BitmapMut, Blit, Color, Font};

/// An interface is magnified only as far as leaves it a canvas of this size.
const LEAST_CANVAS: Size<Screen> = Size::new(480, 300);

/// Part of a window's frame as a canvas, each of whose pixels is a square of the frame's.
#[derive(Debug)]
pub struct Magnified<'a> {
    frame: BitmapMut<'a, Color>,
    scale: u32,
}

impl<'a> Magnified<'a> {
    /// A canvas whose pixels are `scale` of the frame's on a side.
    pub fn new(frame: BitmapMut<'a, Color>, scale: u32) -> Self {
        Self { frame, scale: scale.max(1) }
    }

    /// The scale that keeps text readable in a window of this size.
    pub fn scale_for(window: Size<Window>) -> u32 {
        (window.width / LEAST_CANVAS.width).min(window.height / LEAST_CANVAS.height).max(1)
    }

    /// The size of the canvas that a frame of this size has at `scale`.
    pub(crate) fn size_for(frame: Size, scale: u32) -> Size<Screen> {
        Size::new(frame.width.div_ceil(scale), frame.height.div_ceil(scale))
    }

    /// The frame's pixel at the top left of the canvas's pixel `point`.
    fn corner(&self, point: Point<Screen>) -> Point {
        point.cast().area(Size::new(self.scale, self.scale)).origin()
    }

    /// Lays `color` over one pixel of the canvas.
    fn plot(&mut self, at: Point<Screen>, color: Color) {
        if color.is_transparent() {
            return;
        }
        let square = Rect::at(self.corner(at), Size::new(self.scale, self.scale));
        for row in self.frame.crop_mut(square).rows_mut() {
            for pixel in row {
                *pixel = color.over(*pixel);
            }
        }
    }
}

impl Canvas for Magnified<'_> {
    fn size(&self) -> Size<Screen> {
        Self::size_for(self.frame.size(), self.scale)
    }

    fn nearest(&self, color: Color) -> Color {
        color
    }

    fn fill_rect(&mut self, area: Rect<Screen>, color: Color) {
        let start = self.corner(area.origin());
        let end = self.corner(area.end());
        self.frame.fill_rect(Rect::from_edges(start.x, start.y, end.x, end.y), color);
    }

    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color) {
        for point in font.ink(text) {
            self.plot(at + point.cast(), color);
        }
    }

    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        let shown = Rect::at(at, style.size(art.size()).cast()).intersect(self.size().bounds());
        for point in shown.points() {
            self.plot(point, style.sample(art.colors(), (point - at).cast()));
        }
    }
}
