//! Drawing a panel: its title, its text, the rows of one page, and the page number.

use std::fmt::Write;

use arrayvec::ArrayString;

use super::panel_content::PanelContent;
use super::panel_layout::{self, OPTION_CLOSE, OPTION_OPEN, PAGE_HINT, PanelLayout};
use super::panel_style::PanelStyle;
use super::row::{Row, RowKind};
use super::text_field::FIELD_INDENT;
use super::theme::Theme;
use super::typeface::{Align, indented};
use crate::geom::{Point, Rect, Screen};
use crate::raster::Color;
use crate::screen::canvas::Canvas;

/// Room for the hint after any two page numbers.
const PAGE_LINE_BYTES: usize = 64;

/// A canvas, with the look of the panel that is being drawn on it.
pub(super) struct PanelPainter<'a> {
    canvas: &'a mut dyn Canvas,
    style: &'a PanelStyle,
    theme: Theme,
}

impl<'a> PanelPainter<'a> {
    pub(super) fn new(canvas: &'a mut dyn Canvas, style: &'a PanelStyle) -> Self {
        let theme = style.theme.unwrap_or_else(|| Theme::of(canvas));
        Self { canvas, style, theme }
    }

    pub(super) fn draw<A>(&mut self, content: &PanelContent<A>) {
        let layout = PanelLayout::new(content, self.style, self.canvas.size());
        self.theme.draw_panel(self.canvas, layout.area);
        self.draw_head(content, &layout);
        for index in layout.page.clone() {
            let row = &content.rows[index];
            let is_lit = index == content.selection.index() && !row.is_note();
            self.draw_row(row, layout.row_area(index), is_lit);
        }

        let page_count = content.selection.page_count(layout.page_length);
        if page_count > 1 {
            let page = content.selection.page_index(layout.page_length) + 1;
            let mut line = ArrayString::<PAGE_LINE_BYTES>::new();
            _ = write!(line, "{page}/{page_count}{PAGE_HINT}");
            let area = indented(layout.line_area(layout.page_length), self.style.indent);
            self.style.font.print_in(self.canvas, &line, area, Align::Left, self.theme.faint);
        }
    }

    /// Draws the title, the text and the error.
    fn draw_head<A>(&mut self, content: &PanelContent<A>, layout: &PanelLayout) {
        let style = self.style;
        let margin = style.padding.saturating_add(style.indent);
        let first_line = Rect::new(
            layout.area.left.saturating_add_unsigned(margin),
            layout.area.top.saturating_add_unsigned(style.padding),
            layout.area.size().width.saturating_sub(margin.saturating_mul(2)),
            style.row_height,
        );
        let mut pen = Point::new(first_line.left, style.font.top_in(first_line));
        if !content.title.is_empty() {
            let left = style.title_font.left_in(&content.title, first_line, style.title_align);
            let color = self.theme.color(style.title_tone);
            style.title_font.print(self.canvas, &content.title, Point::new(left, pen.y), color);
            pen.y = pen.y.saturating_add_unsigned(style.title_height);
        }
        if let Some(text) = &content.text {
            self.draw_text(text, &mut pen, self.theme.faint);
        }
        if let Some(error) = &content.error {
            self.draw_text(error, &mut pen, self.theme.accent);
        }
    }

    /// Draws wrapped text from `pen`, and moves that down past it.
    fn draw_text(&mut self, text: &str, pen: &mut Point<Screen>, color: Color) {
        for line in panel_layout::text_lines(text, self.style) {
            self.style.font.print(self.canvas, line, *pen, color);
            pen.y = pen.y.saturating_add_unsigned(self.style.row_height);
        }
    }

    fn draw_row<A>(&mut self, row: &Row<A>, area: Rect<Screen>, is_lit: bool) {
        let font = &self.style.font;
        let theme = self.theme;
        let text_area = indented(area, self.style.indent);
        let value_width = panel_layout::value_width(row, self.style);
        let value_left = text_area.right.saturating_sub_unsigned(value_width);
        let label_area = Rect::from_edges(text_area.left, area.top, value_left, area.bottom);
        let label = font.truncate(row.label(), label_area.size().width);

        if let RowKind::Field(field) = &row.kind {
            let left = value_left.saturating_sub_unsigned(FIELD_INDENT);
            let right = text_area.right.saturating_add_unsigned(FIELD_INDENT - 1);
            let field_area = Rect::from_edges(left, area.top, right, area.bottom);
            field.draw(self.canvas, field_area, font, theme, is_lit);
            let label_ink = if is_lit { theme.accent } else { theme.ink };
            font.print_in(self.canvas, label, label_area, Align::Left, label_ink);
            return;
        }

        if is_lit {
            self.canvas.fill_rect(area, theme.accent);
        }
        let label_ink = if is_lit { theme.paper } else { theme.ink };
        font.print_in(self.canvas, label, label_area, Align::Left, label_ink);

        let value_ink = if is_lit { theme.paper } else { theme.accent };
        let mut pen = Point::new(value_left, font.top_in(area));
        if matches!(row.kind, RowKind::Options { .. }) {
            for piece in [OPTION_OPEN, row.value(), OPTION_CLOSE] {
                font.print(self.canvas, piece, pen, value_ink);
                pen.x = pen.x.saturating_add_unsigned(font.width(piece));
            }
        } else {
            font.print(self.canvas, row.value(), pen, value_ink);
        }
    }
}
