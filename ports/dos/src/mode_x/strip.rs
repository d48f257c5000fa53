//! Noticing whether the status strip has changed, so that it is seldom drawn.

use bytemuck::cast;

use super::colors::Colors;
use crate::game::STRIP_HEIGHT;
use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::{Art, Blit, Color, Font};
use crate::screen::VIEW;
use crate::ui::Canvas;

pub const STRIP: Size<Screen> = Size::new(VIEW.width, STRIP_HEIGHT);

/// A canvas that draws nothing, and lists the arguments of each call.
pub struct CallList<'a> {
    pub arguments: &'a mut Vec<i32>,
    pub colors: &'a Colors,
}

impl Canvas for CallList<'_> {
    fn size(&self) -> Size<Screen> {
        STRIP
    }

    fn nearest(&self, color: Color) -> Color {
        self.colors.nearest(color)
    }

    fn fill_rect(&mut self, area: Rect<Screen>, color: Color) {
        self.arguments.extend([area.left, area.top, area.right, area.bottom, cast(color)]);
    }

    fn draw_box(&mut self, area: Rect<Screen>, color: Color) {
        self.fill_rect(area, color);
    }

    fn print(&mut self, text: &str, at: Point<Screen>, _: Font, color: Color) {
        self.arguments.extend([at.x, at.y, cast(color)]);
        self.arguments.extend(text.bytes().map(i32::from));
    }

    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        self.arguments.extend([
            at.x,
            at.y,
            art.group.into(),
            art.offset as i32,
            cast(style.tint()),
        ]);
    }
}
