//! The status bar, and the notices that pass through it.

use std::fmt::{self, Write};

use super::state::State;
use crate::geom::{Point, Rect, Size};
use crate::level::{Tile, Tileset};
use crate::platform::TICKS_PER_SECOND;
use crate::raster::{Art, Bitmap, Font};
use crate::ui::{Canvas, Theme};

/// A rule, and two lines of text beside the brush.
pub(super) const HEIGHT: u32 = 20;
const NOTICE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const READING_TICKS_PER_LETTER: u32 = 4;
const SWATCH: Size = Size::new(16, 16);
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
        self.ticks_left = NOTICE_TICKS.max(self.text.len() as u32 * READING_TICKS_PER_LETTER);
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
    /// The brush, and its picture at the size of the bar.
    swatch: (Tile, Option<Art>),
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
            match state.picker.page_number() {
                (_, ..=1) => rewrite(&mut self.line, format_args!("Click a tile, or press Esc")),
                (page, pages) => rewrite(
                    &mut self.line,
                    format_args!("Click a tile. Arrows turn page {page}/{pages}"),
                ),
            }
            canvas.print(&self.line, at, FONT, theme.accent);
            if let Some(number) = state.picker.tile().and_then(Tile::number) {
                self.print_right(canvas, at.y, format_args!("Tile {number}"), theme);
            }
            return;
        }
        canvas.fill_rect(Rect::new(0, 0, size.width, 1), theme.faint);
        let (document, level) = (&state.document, state.document.level());
        if self.swatch.0 != state.brush {
            self.swatch = (state.brush, swatch(level.tileset(), state.brush));
        }
        if let Some(art) = &self.swatch.1 {
            canvas.draw_art(art, Point::new(2, 2));
        }

        let (first, second) = (Point::new(22, 2), Point::new(22, 11));
        let columns = (size.width.saturating_sub(first.x as u32) / FONT.advance()) as usize;
        if let Some(notice) = state.notice.text()
            && let Some((end, _)) = notice.char_indices().nth(columns)
        {
            let (upper, lower) = notice.split_at(notice[..end].rfind(' ').unwrap_or(end));
            canvas.print(upper, first, FONT, theme.accent);
            return canvas.print(lower.trim_start(), second, FONT, theme.accent);
        }
        let (mark, name) = (if document.is_modified() { "*" } else { "" }, document.name());
        match state.brush.number() {
            Some(brush) => rewrite(&mut self.line, format_args!("Tile {brush:<3} ")),
            None => rewrite(&mut self.line, format_args!("Eraser   ")),
        }
        _ = write!(self.line, "{mark}{name:.18} {}", level.size());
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
        Self { line: String::with_capacity(LINE_BYTES), swatch: (Tile::EMPTY, None) }
    }
}

fn swatch(tileset: &Tileset, tile: Tile) -> Option<Art> {
    let art = tileset.art(tile)?;
    let longest = art.size().width.max(art.size().height) as i32;
    let sample = |at: i32| (2 * at + 1) * longest / (2 * SWATCH.width as i32);
    let color = |at: Point| {
        art.colors().get(tile.flip().source(Point::new(sample(at.x), sample(at.y)), art.size()))
    };
    Some(Art::new(Bitmap::from_fn(SWATCH, |at| color(at).unwrap_or_default())))
}

fn rewrite(line: &mut String, text: fmt::Arguments<'_>) {
    line.clear();
    line.write_fmt(text).expect("a string takes any text");
}
