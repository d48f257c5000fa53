//! Colours for an interface that can be read in any palette.

use super::Canvas;
use crate::geom::{Rect, Screen};
use crate::raster::Color;

const PAPER: Color = Color::rgb(16, 18, 28);
const FAINT: Color = Color::rgb(150, 160, 180);
const ACCENT: Color = Color::rgb(255, 208, 80);

/// The colours of panels and their text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Theme {
    /// Behind text.
    pub paper: Color,
    /// Text.
    pub ink: Color,
    /// Text that matters less, and borders.
    pub faint: Color,
    /// Keys, and text that matters more.
    pub accent: Color,
}

impl Theme {
    /// The colours that `canvas` can show. One too dark to read there becomes the plain ink.
    pub fn of(canvas: &dyn Canvas) -> Self {
        let (paper, ink) = (canvas.nearest(PAPER), canvas.nearest(Color::WHITE));
        let least = paper.lightness().midpoint(ink.lightness());
        let readable = |color| {
            Some(canvas.nearest(color)).filter(|shown| shown.lightness() >= least).unwrap_or(ink)
        };
        Self { paper, ink, faint: readable(FAINT), accent: readable(ACCENT) }
    }

    /// Draws an empty panel.
    pub fn draw_panel(&self, canvas: &mut dyn Canvas, area: Rect<Screen>) {
        canvas.fill_rect(area, self.paper);
        canvas.draw_box(area, self.faint);
    }
}
