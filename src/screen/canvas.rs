//! What an interface draws on: video memory in classic mode, the window's frame in modern mode.

use crate::classic::Overlay;
use crate::geom::{Point, Rect, Screen, Size, Window};
use crate::raster::{Art, BitmapMut, Blit, Color, Font};

/// The room that an interface has at least, before it is magnified any further.
const ROOM: Size<Screen> = Size::new(480, 300);

/// A low-resolution surface to draw an interface on. Everything clips to it.
///
/// Colours should be opaque. Art keeps its transparency whatever the style, and blends where it can.
///
/// An [`Overlay`] is one, and [`Magnified`] makes one of any bitmap.
pub trait Canvas {
    /// The width and height.
    fn size(&self) -> Size<Screen>;

    /// The colour that it shows when asked for `color`.
    fn nearest(&self, color: Color) -> Color;

    /// Fills `area`.
    fn fill_rect(&mut self, area: Rect<Screen>, color: Color);

    /// Draws `text` with its top left at `at`.
    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color);

    /// Draws `art` with its top left at `at`.
    fn draw_art(&mut self, art: &Art, at: Point<Screen>) {
        self.blit(art, at, art.style());
    }

    /// The same, flipped or tinted by `style`. A grey tint darkens.
    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit);

    /// Draws the outermost pixels of `area`.
    fn draw_box(&mut self, area: Rect<Screen>, color: Color) {
        for side in area.outline(1) {
            self.fill_rect(side, color);
        }
    }
}

impl Canvas for Overlay<'_> {
    fn size(&self) -> Size<Screen> {
        self.extent()
    }

    fn nearest(&self, color: Color) -> Color {
        self.palette()[self.palette().nearest(color)]
    }

    fn fill_rect(&mut self, area: Rect<Screen>, color: Color) {
        self.fill_indexed(area, self.palette().nearest(color));
    }

    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color) {
        self.print_indexed(text, at, font, self.palette().nearest(color));
    }

    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        self.place_art(art, at, style);
    }
}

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
        (window.width / ROOM.width).min(window.height / ROOM.height).max(1)
    }

    fn corner(&self, point: Point<Screen>) -> Point {
        point.cast().area(Size::new(self.scale, self.scale)).origin()
    }

    fn plot(&mut self, at: Point<Screen>, color: Color) {
        if !color.is_transparent() {
            let square = Rect::at(self.corner(at), Size::new(self.scale, self.scale));
            self.frame
                .crop_mut(square)
                .rows_mut()
                .flatten()
                .for_each(|pixel| *pixel = color.over(*pixel));
        }
    }
}

impl Canvas for Magnified<'_> {
    fn size(&self) -> Size<Screen> {
        let Size { width, height, .. } = self.frame.size();
        Size::new(width.div_ceil(self.scale), height.div_ceil(self.scale))
    }

    fn nearest(&self, color: Color) -> Color {
        color
    }

    fn fill_rect(&mut self, area: Rect<Screen>, color: Color) {
        let (start, end) = (self.corner(area.origin()), self.corner(area.end()));
        self.frame.fill_rect(Rect::from_edges(start.x, start.y, end.x, end.y), color);
    }

    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color) {
        font.ink(text).for_each(|point| self.plot(at + point.cast(), color));
    }

    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        for point in style.size(art.size()).bounds().points() {
            self.plot(at + point.cast(), style.sample(art.colors(), point));
        }
    }
}
