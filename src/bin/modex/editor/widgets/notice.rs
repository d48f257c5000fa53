//! A message that shows for a while.

use std::fmt;

use super::{LINE_BYTES, rewrite};
use modex::geom::{Point, Rect};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::Font;
use modex::ui::{Canvas, Theme};

const LEAST_TICKS: u32 = 2 * TICKS_PER_SECOND;
const READING_TICKS_PER_LETTER: u32 = 4;
/// The most characters on the status line of the classic screen.
const COLUMNS: usize = 52;
const LINE_HEIGHT: i32 = 9;

pub struct Notice {
    text: String,
    /// Its lines, if it is too long for the status line.
    lines: Vec<String>,
    ticks_left: u32,
}

impl Notice {
    pub fn show(&mut self, text: fmt::Arguments<'_>) {
        rewrite(&mut self.text, text);
        self.ticks_left = LEAST_TICKS.max(self.text.len() as u32 * READING_TICKS_PER_LETTER);
        self.lines.clear();
        if self.text.chars().count() > COLUMNS {
            self.lines.extend(textwrap::wrap(&self.text, COLUMNS).into_iter().map(String::from));
        }
    }

    pub fn clear(&mut self) {
        self.ticks_left = 0;
    }

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn text(&self) -> Option<&str> {
        (self.ticks_left > 0).then_some(&self.text)
    }

    /// Whether it needs more than the status line.
    pub(super) fn is_long(&self) -> bool {
        self.ticks_left > 0 && !self.lines.is_empty()
    }

    /// In a box at the bottom of `canvas`.
    pub(super) fn draw_if_long(&self, canvas: &mut dyn Canvas) {
        if self.is_long() {
            let (theme, end) = (Theme::of(canvas), canvas.size().corner());
            let top = end.y - self.lines.len() as i32 * LINE_HEIGHT - 1;
            canvas.fill_rect(Rect::from_edges(0, top - 2, end.x, end.y), theme.paper);
            for (line, y) in self.lines.iter().zip((top..).step_by(LINE_HEIGHT as usize)) {
                canvas.print(line, Point::new(2, y), Font::NARROW, theme.accent);
            }
        }
    }
}

impl Default for Notice {
    fn default() -> Self {
        Self { text: String::with_capacity(LINE_BYTES), lines: Vec::new(), ticks_left: 0 }
    }
}
