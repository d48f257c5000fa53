//! Colours for an interface that can be read in any palette.

use super::Canvas;
use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::{BitmapMut, Color, Font};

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
    /// The colours that it asks for, which a palette should make room for.
    pub const COLORS: &[Color] = &[PAPER, Color::WHITE, FAINT, ACCENT];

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

    /// Draws a button with `label` at its left and `value` at its right.
    pub fn draw_button(
        &self,
        canvas: &mut dyn Canvas,
        area: Rect<Screen>,
        label: &str,
        value: &str,
        is_chosen: bool,
    ) {
        canvas.fill_rect(area, if is_chosen { self.accent } else { self.paper });
        let y = area.top + (area.size().corner().y - Font::HEIGHT as i32 + 1) / 2;
        let [label_ink, value_ink] =
            if is_chosen { [self.paper; 2] } else { [self.ink, self.accent] };
        canvas.print(label, Point::new(area.left + 4, y), Font::NARROW, label_ink);
        canvas.print(
            value,
            Point::new(area.right - 3 - Font::NARROW.width(value) as i32, y),
            Font::NARROW,
            value_ink,
        );
    }

    /// Draws a bar that is `value` out of `most` full, from the left.
    pub fn draw_bar(
        &self,
        canvas: &mut dyn Canvas,
        area: Rect<Screen>,
        value: u32,
        most: u32,
        color: Color,
    ) {
        self.draw_panel(canvas, area);
        let inside = area.inset(1);
        let width = (u64::from(inside.size().width) * u64::from(value.min(most)))
            .div_ceil(most.max(1).into());
        canvas.fill_rect(
            Rect::at(inside.origin(), Size::new(width as u32, inside.size().height)),
            color,
        );
    }
}

/// Draws so many `rings` around the edge of `frame`, fading inward from `color` to black.
#[doc(hidden)]
pub fn draw_border(frame: &mut BitmapMut<'_, Color>, color: Color, rings: u32) {
    let shade = |ring: usize| color.mixed(Color::BLACK, 256 * ring as u32 / rings);
    let (rings, height) = (rings as usize, frame.size().height as usize);
    // Row by row, since a column of a large frame touches a cache line for every pixel.
    for (y, row) in frame.rows_mut().enumerate() {
        let (own, width) = (y.min(height - 1 - y), row.len());
        if own < rings {
            row.fill(shade(own));
        }
        for ring in 0..own.min(rings).min(width.div_ceil(2)) {
            (row[ring], row[width - 1 - ring]) = (shade(ring), shade(ring));
        }
    }
}
