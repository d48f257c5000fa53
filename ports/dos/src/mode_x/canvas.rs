//! The canvas on which the game draws its menus and its status strip.

use super::arena::Arena;
use super::colors::{Colors, Use};
use super::page::Page;
use super::surface::Surface;
use crate::geom::{Point, Rect, Screen, Size, Vram};
use crate::raster::{Art, Blit, Color, Font};
use crate::ui::Canvas;

/// The surface's clip is all of the canvas.
pub struct VideoCanvas<'a> {
    pub surface: Surface,
    /// The page that it lies on, which must repair what is drawn over.
    pub page: Option<&'a mut Page>,
    pub arena: &'a mut Arena,
    pub colors: &'a mut Colors,
}

impl VideoCanvas<'_> {
    /// Marks `area` for repair. Returns where it is on the surface, unless none of it shows.
    fn cover(&mut self, area: Rect<Screen>) -> Option<Rect<Vram>> {
        let area = area.cast() + self.surface.clip.origin();
        let shown = area.intersect(self.surface.clip);
        if let Some(page) = &mut self.page {
            page.cover(shown);
        }
        (!shown.is_empty()).then_some(area)
    }
}

impl Canvas for VideoCanvas<'_> {
    fn size(&self) -> Size<Screen> {
        self.surface.clip.size().cast()
    }

    fn nearest(&self, color: Color) -> Color {
        self.colors.nearest(color)
    }

    fn fill_rect(&mut self, area: Rect<Screen>, color: Color) {
        if let Some(area) = self.cover(area) {
            self.surface.fill(area, self.colors.index_of(color, Use::Fill));
        }
    }

    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color) {
        if let Some(area) = self.cover(Rect::at(at, Size::new(font.width(text), Font::HEIGHT))) {
            self.surface.print(text, area.origin(), font, self.colors.index_of(color, Use::Fill));
        }
    }

    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        if let Some(area) = self.cover(Rect::at(at, art.size.cast())) {
            self.surface.blit(art, self.arena.group(art.group), area.origin(), style, self.colors);
        }
    }
}
