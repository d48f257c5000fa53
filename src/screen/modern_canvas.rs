//! A canvas on part of a modern frame, which tells a kept frame just what each call draws on.

use super::canvas::{Canvas, Magnified};
use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::{Art, Blit, Color, Font, FrameTarget};

pub(super) struct ModernCanvas<'a> {
    target: FrameTarget<'a>,
    /// The part of the target that the canvas covers.
    area: Rect,
    scale: u32,
}

impl<'a> ModernCanvas<'a> {
    /// A canvas over `area`, whose pixels are `scale` of the target's on a side.
    pub(super) fn new(target: FrameTarget<'a>, area: Rect, scale: u32) -> Self {
        let area = area.intersect(target.size().bounds());
        Self { target, area: if area.is_empty() { Rect::default() } else { area }, scale }
    }

    /// The canvas to make one call on. That call must keep to `touched`.
    fn for_call(&mut self, touched: Rect<Screen>) -> Magnified<'_> {
        let scale = self.scale as i32;
        let start = touched.origin() * scale;
        let end = touched.end() * scale;
        let in_target = Rect::from_edges(start.x, start.y, end.x, end.y) + self.area.origin();
        self.target.mark(in_target.intersect(self.area));
        Magnified::new(self.target.unmarked().into_crop(self.area), self.scale)
    }
}

impl Canvas for ModernCanvas<'_> {
    fn size(&self) -> Size<Screen> {
        Magnified::size_for(self.area.size(), self.scale)
    }

    fn nearest(&self, color: Color) -> Color {
        color
    }

    fn fill_rect(&mut self, area: Rect<Screen>, color: Color) {
        self.for_call(area).fill_rect(area, color);
    }

    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color) {
        let line = Rect::at(at, Size::new(font.width(text), Font::HEIGHT));
        self.for_call(line).print(text, at, font, color);
    }

    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        self.for_call(Rect::at(at, style.size(art.size()).cast())).blit(art, at, style);
    }
}
