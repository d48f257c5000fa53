//! [`Canvas`]: what an interface is drawn on, whether the classic or the modern renderer is in use.

use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::{Art, Blit, Color, Font};

/// A low-resolution surface to draw an interface on. Everything clips to it.
///
/// Colours should be opaque. Art keeps its transparency whatever the style, and blends where it can.
///
/// An [`Overlay`](crate::classic::Overlay) is one, and [`Magnified`](super::Magnified) makes one
/// of any bitmap. Import [`CanvasExt`](super::CanvasExt) for lines, circles, polygons, and scaled
/// and rotated art.
pub trait Canvas {
    /// The width and height.
    fn size(&self) -> Size<Screen>;

    /// The colour that the canvas shows when asked for `color`.
    fn nearest(&self, color: Color) -> Color;

    /// Fills `area`.
    fn fill_rect(&mut self, area: Rect<Screen>, color: Color);

    /// Draws `text` with its top left at `at`.
    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color);

    /// Draws `art` with its top left at `at`.
    fn draw_art(&mut self, art: &Art, at: Point<Screen>) {
        self.blit(art, at, art.style());
    }

    /// Draws `art` with its top left at `at`, flipped or tinted by `style`. A grey tint darkens.
    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit);

    /// Draws the outermost pixels of `area`.
    fn draw_box(&mut self, area: Rect<Screen>, color: Color) {
        for side in area.outline(1) {
            self.fill_rect(side, color);
        }
    }
}
