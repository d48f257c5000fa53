//! The status bar, and the notices that pass through it.

use std::fmt::{self, Write};

use super::state::State;
use crate::geom::{Point, Rect};
use crate::level::book;
use crate::platform::TICKS_PER_SECOND;
use crate::raster::Font;
use crate::ui::{Canvas, Theme};

/// A rule, and two lines of text beside the brush.
pub(super) const HEIGHT: u32 = 20;
const NOTICE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const FONT: Font = Font::NARROW;
/// Room for any usual line, so that a frame does not allocate.
const LINE_BYTES: usize = 256;

/// A message that shows for a while.
pub(super) struct Notice {
    text: String,
    ticks_left: u32,
}

impl Notice {
    pub(super) fn show(&mut self, text: fmt::Arguments<'_>) {
        rewrite(&mut self.text, text);
        self.ticks_left = NOTICE_TICKS;
    }

    pub(super) fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub(super) fn text(&self) -> Option<&str> {
        (self.ticks_left > 0).then_some(&self.text)
    }
}

impl Default for Notice {
    fn default() -> Self {
        Self { text: String::with_capacity(LINE_BYTES), ticks_left: 0 }
    }
}

pub(super) struct StatusBar {
    line: String,
}

impl StatusBar {
    /// Fills `canvas`. The view's own `detail` shows while there is no notice.
    pub(super) fn draw(
        &mut self,
        canvas: &mut dyn Canvas,
        state: &State,
        detail: fmt::Arguments<'_>,
    ) {
        let (theme, size) = (Theme::of(canvas), canvas.size());
        canvas.fill_rect(size.bounds(), theme.paper);
        if state.is_picking {
            let at = Point::new(2, (size.corner().y - Font::HEIGHT as i32) / 2);
            canvas.print("Click a tile, or press Esc", at, FONT, theme.accent);
            if let Some(tile) = state.sheet_cursor.and_then(book::tile_on_sheet) {
                self.print_right(canvas, at.y, format_args!("Tile {}", tile.number()), theme);
            }
            return;
        }
        canvas.fill_rect(Rect::new(0, 0, size.width, 1), theme.faint);
        let (document, level) = (&state.document, state.document.level());
        if let Some(art) = level.tileset().art(state.brush) {
            canvas.draw_art(art, Point::new(2, 2));
        }

        let (first, second) = (Point::new(22, 2), Point::new(22, 11));
        let mark = if document.is_modified() { "*" } else { "" };
        let (name, brush) = (document.name(), state.brush.number());
        rewrite(&mut self.line, format_args!("Tile {brush:<3} {mark}{name:.20} {}", level.size()));
        canvas.print(&self.line, first, FONT, theme.ink);
        if let Some(cell) = state.cursor.filter(|&cell| level.size().bounds().contains(cell)) {
            self.print_right(canvas, first.y, format_args!("{},{}", cell.x, cell.y), theme);
        }
        if let Some(notice) = state.notice.text() {
            return canvas.print(notice, second, FONT, theme.accent);
        }
        rewrite(&mut self.line, detail);
        canvas.print(&self.line, second, FONT, theme.faint);
        self.print_right(canvas, second.y, format_args!("F1 help"), theme);
    }

    fn print_right(
        &mut self,
        canvas: &mut dyn Canvas,
        y: i32,
        text: fmt::Arguments<'_>,
        theme: Theme,
    ) {
        rewrite(&mut self.line, text);
        let x = canvas.size().corner().x - FONT.width(&self.line) as i32 - 1;
        canvas.print(&self.line, Point::new(x, y), FONT, theme.ink);
    }
}

impl Default for StatusBar {
    fn default() -> Self {
        Self { line: String::with_capacity(LINE_BYTES) }
    }
}

fn rewrite(line: &mut String, text: fmt::Arguments<'_>) {
    line.clear();
    line.write_fmt(text).expect("a string takes any text");
}
