//! Where a panel and its rows lie on a canvas. Drawing and the pointer both go by this.

use std::ops::Range;

use super::panel_content::PanelContent;
use super::panel_style::PanelStyle;
use super::row::{Row, RowKind};
use crate::geom::{Point, Rect, Screen, Size};

/// A longer text or error ends in an ellipsis, so that the rows still fit under it.
const MAX_TEXT_LINES: usize = 8;
/// A page has room for a row and for the line that tells of the other pages, on any canvas.
const MIN_LINES_FOR_ROWS: usize = 2;
/// The least room between a label and its value.
const LABEL_GAP: &str = "  ";
/// The widest page numbers that a panel makes room for, and the words that follow them.
const WIDEST_PAGE_NUMBERS: &str = "10/10";
pub(super) const PAGE_HINT: &str = ", PageDown for more";
/// The marks on each side of a value that can be changed for another option.
pub(super) const OPTION_OPEN: &str = "<";
pub(super) const OPTION_CLOSE: &str = ">";

pub(super) struct PanelLayout {
    /// The whole panel, with its border.
    pub(super) area: Rect<Screen>,
    /// The top row of the page.
    pub(super) first_row: Rect<Screen>,
    /// The rows on the page that shows.
    pub(super) page: Range<usize>,
    /// How many rows a page has room for.
    pub(super) page_length: usize,
}

impl PanelLayout {
    pub(super) fn new<A>(
        content: &PanelContent<A>,
        style: &PanelStyle,
        canvas: Size<Screen>,
    ) -> Self {
        let head_height = head_height(content, style);
        let height_without_rows = head_height.saturating_add(style.padding);
        let mut line_count = content.rows.len();
        let mut page_length = line_count;
        let room = canvas.height.saturating_sub(height_without_rows) / style.row_height.max(1);
        let room = (room as usize).max(MIN_LINES_FOR_ROWS);
        let has_pages = style.is_paged && line_count > room;
        if has_pages {
            line_count = room;
            // The last line tells of the other pages.
            page_length = room - 1;
        }

        let height = height_without_rows.saturating_add(lines_height(line_count, style));
        let size = Size::new(width(content, style, has_pages), height);
        let area = style.placement.area(size, canvas);
        let first_row = Rect::new(
            area.left.saturating_add_unsigned(style.padding),
            area.top.saturating_add_unsigned(head_height),
            size.width.saturating_sub(style.padding.saturating_mul(2)),
            style.row_height,
        );
        Self { area, first_row, page: content.selection.page(page_length), page_length }
    }

    /// The area of the line that is `line` below the top row of the page.
    pub(super) fn line_area(&self, line: usize) -> Rect<Screen> {
        let pitch = Point::new(0, self.first_row.size().corner().y);
        self.first_row + pitch * line as i32
    }

    /// The area of a row that is on the page.
    pub(super) fn row_area(&self, row: usize) -> Rect<Screen> {
        self.line_area(row - self.page.start)
    }

    pub(super) fn row_at(&self, point: Point<Screen>) -> Option<usize> {
        self.page.clone().find(|&row| self.row_area(row).contains(point))
    }
}

/// The lines that show of a panel's text or error.
pub(super) fn text_lines<'a>(text: &'a str, style: &PanelStyle) -> impl Iterator<Item = &'a str> {
    let width = style.max_width.saturating_sub(margins(style));
    let is_cut = style.font.wrap(text, width).nth(MAX_TEXT_LINES).is_some();
    let lines = style.font.wrap(text, width).take(MAX_TEXT_LINES).enumerate();
    lines.map(move |(index, line)| if is_cut && index == MAX_TEXT_LINES - 1 { "..." } else { line })
}

/// The room that the right-hand side of `row` takes.
pub(super) fn value_width<A>(row: &Row<A>, style: &PanelStyle) -> u32 {
    let font = &style.font;
    match row.kind {
        RowKind::Field(_) => style.field_width,
        RowKind::Options { .. } => {
            let marks = font.width(OPTION_OPEN).saturating_add(font.width(OPTION_CLOSE));
            font.width(row.value()).saturating_add(marks)
        }
        _ => font.width(row.value()),
    }
}

/// The text and then the error, of which a panel may have either, both or neither.
fn paragraphs<A>(content: &PanelContent<A>) -> impl Iterator<Item = &String> {
    content.text.iter().chain(&content.error)
}

/// The height of all that is above the rows.
fn head_height<A>(content: &PanelContent<A>, style: &PanelStyle) -> u32 {
    let mut height = style.padding;
    if !content.title.is_empty() {
        height = height.saturating_add(style.title_height);
    }
    let line_count: usize = paragraphs(content).map(|text| text_lines(text, style).count()).sum();
    if line_count > 0 {
        let text_height = lines_height(line_count, style);
        height = height.saturating_add(text_height).saturating_add(style.padding);
    }
    height
}

fn lines_height(line_count: usize, style: &PanelStyle) -> u32 {
    (line_count as u32).saturating_mul(style.row_height)
}

/// The width of the whole panel.
fn width<A>(content: &PanelContent<A>, style: &PanelStyle, has_pages: bool) -> u32 {
    let font = &style.font;
    let mut widest = style.title_font.width(&content.title);
    for text in paragraphs(content) {
        for line in text_lines(text, style) {
            widest = widest.max(font.width(line));
        }
    }
    for row in &content.rows {
        let label_width = font.width(row.label()).saturating_add(font.width(LABEL_GAP));
        widest = widest.max(label_width.saturating_add(value_width(row, style)));
    }
    if has_pages {
        widest = widest.max(font.width(WIDEST_PAGE_NUMBERS).saturating_add(font.width(PAGE_HINT)));
    }
    widest.saturating_add(margins(style)).min(style.max_width).max(style.min_width)
}

/// The part of a panel's width, on both sides together, that text stays out of.
fn margins(style: &PanelStyle) -> u32 {
    style.padding.saturating_add(style.indent).saturating_mul(2)
}
