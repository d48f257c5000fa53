//! One type for the canvas that an interface is drawn on, whether the classic or the modern
//! renderer is in use.

use super::canvas::Canvas;
use super::modern_canvas::ModernCanvas;
use crate::classic::Overlay;
use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::{Art, Blit, Color, Font};

/// Passes each call on to the canvas of one mode.
pub(super) enum EitherCanvas<'a> {
    Classic(Overlay<'a>),
    Modern(ModernCanvas<'a>),
}

impl EitherCanvas<'_> {
    fn inner(&self) -> &dyn Canvas {
        match self {
            Self::Classic(overlay) => overlay,
            Self::Modern(canvas) => canvas,
        }
    }

    fn inner_mut(&mut self) -> &mut dyn Canvas {
        match self {
            Self::Classic(overlay) => overlay,
            Self::Modern(canvas) => canvas,
        }
    }
}

impl Canvas for EitherCanvas<'_> {
    fn size(&self) -> Size<Screen> {
        self.inner().size()
    }

    fn nearest(&self, color: Color) -> Color {
        self.inner().nearest(color)
    }

    fn fill_rect(&mut self, area: Rect<Screen>, color: Color) {
        self.inner_mut().fill_rect(area, color);
    }

    fn print(&mut self, text: &str, at: Point<Screen>, font: Font, color: Color) {
        self.inner_mut().print(text, at, font, color);
    }

    fn blit(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        self.inner_mut().blit(art, at, style);
    }
}
