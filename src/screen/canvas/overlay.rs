//! The canvas that an interface is drawn on in classic mode: an [`Overlay`], which draws into the
//! emulated VGA's memory. Each colour becomes the nearest one in the loaded palette.

use super::surface::Canvas;
use crate::classic::Overlay;
use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::{Art, Blit, Color, Font};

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
