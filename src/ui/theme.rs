//! Colours for an interface that can be read in any palette.

use super::gauge::Gauge;
use super::typeface::{Align, Typeface, indented};
use crate::geom::{Rect, Screen};
use crate::raster::{Color, Font};
use crate::screen::canvas::Canvas;

const PAPER: Color = Color::rgb(16, 18, 28);
const FAINT: Color = Color::rgb(150, 160, 180);
const ACCENT: Color = Color::rgb(255, 208, 80);

/// The pixels between the left of a button and its label.
const BUTTON_INDENT: u32 = 4;

/// One of a [`Theme`]'s colours for text, so that a style can name it for any palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Plain text, in [`Theme::ink`].
    Ink,
    /// Text that matters less, in [`Theme::faint`].
    Faint,
    /// Text that matters more, in [`Theme::accent`].
    Accent,
}

/// The colours of panels and their text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Theme {
    /// The colour behind text.
    pub paper: Color,
    /// The colour of plain text.
    pub ink: Color,
    /// The colour of borders, and of text that matters less.
    pub faint: Color,
    /// The colour of the names of keys, and of text that matters more.
    pub accent: Color,
}

impl Theme {
    /// The colours that [`of`](Self::of) asks a canvas for, which a palette should make room for.
    pub const COLORS: &[Color] = &[PAPER, Color::WHITE, FAINT, ACCENT];

    /// A theme of your own colours, which are used as they are on any canvas.
    pub const fn new(paper: Color, ink: Color, faint: Color, accent: Color) -> Self {
        Self { paper, ink, faint, accent }
    }

    /// The colours that `canvas` can show. One too dark to read there becomes the plain ink.
    pub fn of(canvas: &dyn Canvas) -> Self {
        let paper = canvas.nearest(PAPER);
        let ink = canvas.nearest(Color::WHITE);
        let least_lightness = paper.lightness().midpoint(ink.lightness());
        let readable = |wanted| {
            let shown = canvas.nearest(wanted);
            if shown.lightness() >= least_lightness { shown } else { ink }
        };
        Self { paper, ink, faint: readable(FAINT), accent: readable(ACCENT) }
    }

    pub(super) fn color(&self, tone: Tone) -> Color {
        match tone {
            Tone::Ink => self.ink,
            Tone::Faint => self.faint,
            Tone::Accent => self.accent,
        }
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
        let label_ink = if is_chosen { self.paper } else { self.ink };
        let value_ink = if is_chosen { self.paper } else { self.accent };
        let font = Typeface::BuiltIn(Font::NARROW);
        let text_area = indented(area, BUTTON_INDENT);
        font.print_in(canvas, label, text_area, Align::Left, label_ink);
        font.print_in(canvas, value, text_area, Align::Right, value_ink);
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
        Gauge::new(color).draw(canvas, area.inset(1), value, most);
    }
}
