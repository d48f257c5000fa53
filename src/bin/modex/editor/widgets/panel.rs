//! A box of rows to choose from or to fill in: every menu, question and form is one.

use std::fmt::Display;
use std::ops::Range;

use super::cut;
use crate::editor::command::Command;
use modex::geom::{Point, Rect, Screen, Size};
use modex::input::Key;
use modex::raster::Font;
use modex::ui::{Canvas, Theme};

const FONT: Font = Font::NARROW;
const LETTER: i32 = FONT.advance() as i32;
const ROW_HEIGHT: i32 = 10;
const TITLE_HEIGHT: i32 = 13;
const PADDING: i32 = 4;
/// The most characters on a line that fits the classic screen, and those that a field shows.
const COLUMNS: usize = 50;
const FIELD_COLUMNS: usize = 28;
const MAX_TEXT_LINES: usize = 8;
const MAX_FIELD_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Run(Command),
    Yes,
    No,
    Cancel,
}

#[derive(Default)]
pub struct Panel {
    title: String,
    /// The lines above its rows, and those that say what was wrong with an answer.
    text: Vec<String>,
    complaint: Vec<String>,
    rows: Vec<Row>,
    chosen: usize,
    /// A menu stands on the bottom edge, from this column. Any other panel is in the middle.
    left: Option<i32>,
    /// Whether a click beside it is ignored, rather than cancelling it.
    is_insistent: bool,
}

struct Row {
    label: String,
    /// On the right: a key, or a value.
    detail: String,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Note,
    Button(Option<Key>, Answer),
    File,
    /// Until it is edited, typing replaces what it holds.
    Field {
        is_edited: bool,
    },
    Options(&'static [&'static str]),
}

/// Where a panel lies on a canvas.
struct Layout {
    area: Rect<Screen>,
    rows_top: i32,
    /// The rows on the page that holds the chosen one, and how many a page has room for.
    page: Range<usize>,
    page_length: usize,
}

impl Panel {
    pub fn new(title: &str) -> Self {
        Self { title: title.to_owned(), ..Self::default() }
    }

    pub fn above(left: i32) -> Self {
        Self { left: Some(left), ..Self::default() }
    }

    pub fn saying(self, text: &str) -> Self {
        Self { text: wrap(text), ..self }
    }

    pub fn choosing(self, chosen: usize) -> Self {
        Self { chosen, ..self }
    }

    pub fn insisting(self) -> Self {
        Self { is_insistent: true, ..self }
    }

    pub fn note(self, label: &str, detail: &str) -> Self {
        self.with(label, detail, Kind::Note)
    }

    pub fn item(self, label: &str, detail: &str, key: Option<Key>, answer: Answer) -> Self {
        self.with(label, detail, Kind::Button(key, answer))
    }

    pub fn button(self, label: &str, key: Key, answer: Answer) -> Self {
        self.item(label, if key == Key::Escape { "Esc" } else { key.name() }, Some(key), answer)
    }

    pub fn file(self, name: &str) -> Self {
        self.with(name, "", Kind::File)
    }

    pub fn field(self, label: &str, value: impl Display) -> Self {
        self.with(label, &value.to_string(), Kind::Field { is_edited: false })
    }

    pub fn options(self, label: &str, values: &'static [&'static str], first: usize) -> Self {
        self.with(label, values[first], Kind::Options(values))
    }

    /// Adds the buttons that end a form.
    pub fn form(self, verb: &str) -> Self {
        self.item(verb, "Enter", None, Answer::Yes)
            .button("Cancel", Key::Escape, Answer::Cancel)
            .insisting()
    }

    fn with(mut self, label: &str, detail: &str, kind: Kind) -> Self {
        self.rows.push(Row { label: label.to_owned(), detail: detail.to_owned(), kind });
        self
    }

    pub fn label(&self, row: usize) -> &str {
        &self.rows[row].label
    }

    pub fn value(&self, row: usize) -> &str {
        &self.rows[row].detail
    }

    /// Which of its options a row shows.
    pub fn option(&self, row: usize) -> usize {
        let Kind::Options(values) = self.rows[row].kind else { return 0 };
        values.iter().position(|&value| value == self.value(row)).unwrap_or(0)
    }

    /// The file that is chosen, or else the name in the first field.
    pub fn file_name(&self) -> &str {
        if matches!(self.kind(), Kind::File) {
            self.label(self.chosen)
        } else {
            self.value(0).trim()
        }
    }

    pub fn is_form(&self) -> bool {
        self.rows.iter().any(|row| matches!(row.kind, Kind::Field { .. }))
    }

    pub fn complain(&mut self, problem: &str) {
        self.complaint = wrap(problem);
    }

    pub fn press(&mut self, key: Key, shift: bool, canvas: Size<Screen>) -> Option<Answer> {
        let own = self.rows.iter().find_map(|row| match row.kind {
            Kind::Button(own, answer) if own == Some(key) => Some(answer),
            _ => None,
        });
        match (key, self.kind()) {
            _ if own.is_some() => return own,
            (Key::Escape | Key::F1 | Key::F10, _) if key == Key::Escape || !self.is_insistent => {
                return Some(Answer::Cancel);
            }
            (Key::Enter | Key::Space, Kind::Button(_, answer)) => return Some(answer),
            (Key::Enter, Kind::Note) => return Some(Answer::Cancel),
            (Key::Enter, _) => return Some(Answer::Yes),
            (Key::Left | Key::Right | Key::Space, Kind::Options(_)) => self.cycle(key != Key::Left),
            (Key::Backspace | Key::Delete, Kind::Field { .. }) => {
                let value = self.edit_field();
                if key == Key::Delete { value.clear() } else { _ = value.pop() }
            }
            (Key::Right | Key::End, Kind::Field { .. }) => _ = self.edit_field(),
            (Key::PageDown | Key::WheelDown, _)
            | (Key::Right | Key::Down | Key::Space, Kind::Note) => self.turn(true, canvas),
            (Key::PageUp | Key::WheelUp, _) | (Key::Left | Key::Up, Kind::Note) => {
                self.turn(false, canvas)
            }
            (Key::Down | Key::Up | Key::Tab, _) => {
                self.step(key == Key::Down || (key == Key::Tab && !shift))
            }
            _ => {}
        }
        None
    }

    /// It goes to the chosen field, or from a list of files to the first.
    pub fn type_letter(&mut self, letter: char) {
        if matches!(self.kind(), Kind::File) {
            self.chosen = 0;
        }
        if let Kind::Field { is_edited } = self.kind()
            && !letter.is_control()
        {
            let value = self.edit_field();
            value.truncate(if is_edited { value.len() } else { 0 });
            value.extend((value.len() < MAX_FIELD_BYTES).then_some(letter));
        }
    }

    /// The pointer chooses buttons and files, but does not take the keyboard from a field.
    pub fn hover(&mut self, point: Point<Screen>, canvas: Size<Screen>) {
        let is_pressed = |kind| matches!(kind, Kind::Button(..) | Kind::File);
        let row = self.row_at(point, canvas).filter(|&row| is_pressed(self.rows[row].kind));
        self.chosen = row.filter(|_| is_pressed(self.kind())).unwrap_or(self.chosen);
    }

    pub fn click(&mut self, point: Point<Screen>, canvas: Size<Screen>) -> Option<Answer> {
        let layout = self.layout(canvas);
        match self.row_at(point, canvas).map(|row| (row, self.rows[row].kind)) {
            _ if !layout.area.contains(point) => {
                return (!self.is_insistent).then_some(Answer::Cancel);
            }
            None if point.y < layout.rows_top => {}
            None | Some((_, Kind::Note)) => self.turn(true, canvas),
            Some((row, kind)) => {
                self.chosen = row;
                match kind {
                    Kind::Button(_, answer) => return Some(answer),
                    Kind::File => return Some(Answer::Yes),
                    _ => self.cycle(true),
                }
            }
        }
        None
    }

    pub fn draw(&self, canvas: &mut dyn Canvas) {
        let (theme, layout) = (Theme::of(canvas), self.layout(canvas.size()));
        theme.draw_panel(canvas, layout.area);
        let mut at = layout.area.origin() + Point::new(PADDING + 2, PADDING + 1);
        canvas.print(&self.title, at, Font::WIDE, theme.ink);
        at.y += self.title_height();
        for (lines, color) in [(&self.text, theme.faint), (&self.complaint, theme.accent)] {
            for line in lines {
                canvas.print(line, at, FONT, color);
                at.y += ROW_HEIGHT;
            }
        }
        layout.page.clone().for_each(|row| self.draw_row(canvas, theme, row, layout.row_area(row)));
        if self.rows.len() > layout.page_length {
            let (page, pages) = (
                layout.page.start / layout.page_length + 1,
                self.rows.len().div_ceil(layout.page_length),
            );
            at.y = layout.area.bottom - PADDING - ROW_HEIGHT + 1;
            canvas.print(&format!("{page}/{pages}, PageDown for more"), at, FONT, theme.faint);
        }
    }

    fn draw_row(&self, canvas: &mut dyn Canvas, theme: Theme, index: usize, area: Rect<Screen>) {
        let (Row { label, detail, kind }, y) = (&self.rows[index], area.top + 1);
        let is_chosen = index == self.chosen && !matches!(kind, Kind::Note);
        let is_field = matches!(kind, Kind::Field { .. });
        let detail_columns = self.rows[index].detail_columns() as i32;
        let left = area.right - 1 - detail_columns * LETTER;
        let lit = if is_field {
            Rect::from_edges(left - 2, area.top, area.right, area.bottom)
        } else {
            area
        };
        let (mut label_ink, mut detail_ink) = (theme.ink, theme.accent);
        if is_chosen {
            canvas.fill_rect(lit, theme.accent);
            (label_ink, detail_ink) =
                (if is_field { theme.accent } else { theme.paper }, theme.paper);
        } else if is_field {
            canvas.fill_rect(
                Rect::from_edges(lit.left, lit.bottom - 1, lit.right, lit.bottom),
                theme.faint,
            );
        }
        canvas.print(
            cut(label, ((left - area.left - 2) / LETTER).max(0) as usize),
            Point::new(area.left + 2, y),
            FONT,
            label_ink,
        );
        if let Kind::Options(_) = kind {
            canvas.print("<", Point::new(left, y), FONT, detail_ink);
            canvas.print(detail, Point::new(left + LETTER, y), FONT, detail_ink);
            return canvas.print(">", Point::new(area.right - 1 - LETTER, y), FONT, detail_ink);
        }
        // A field shows the end of what is too long, since that is where typing goes.
        let hidden =
            if is_field { (detail.chars().count() + 1).saturating_sub(FIELD_COLUMNS) } else { 0 };
        let shown = &detail[cut(detail, hidden).len()..];
        canvas.print(shown, Point::new(left, y), FONT, detail_ink);
        if is_chosen && is_field {
            canvas.print("_", Point::new(left + FONT.width(shown) as i32, y), FONT, detail_ink);
        }
    }

    fn kind(&self) -> Kind {
        self.rows.get(self.chosen).map_or(Kind::Note, |row| row.kind)
    }

    fn edit_field(&mut self) -> &mut String {
        let row = &mut self.rows[self.chosen];
        row.kind = Kind::Field { is_edited: true };
        &mut row.detail
    }

    fn cycle(&mut self, is_forward: bool) {
        if let Kind::Options(values) = self.kind() {
            self.rows[self.chosen].detail =
                values[around(self.option(self.chosen), is_forward, values.len())].to_owned();
        }
    }

    /// To the next row that is more than a note.
    fn step(&mut self, is_forward: bool) {
        for _ in 0..self.rows.len() {
            self.chosen = around(self.chosen, is_forward, self.rows.len());
            if !matches!(self.kind(), Kind::Note) {
                break;
            }
        }
    }

    fn turn(&mut self, is_forward: bool, canvas: Size<Screen>) {
        let length = self.layout(canvas).page_length;
        if self.rows.len() > length {
            self.chosen =
                around(self.chosen / length, is_forward, self.rows.len().div_ceil(length)) * length;
        } else if matches!(self.kind(), Kind::Note) {
            self.step(is_forward);
        }
    }

    fn row_at(&self, point: Point<Screen>, canvas: Size<Screen>) -> Option<usize> {
        let layout = self.layout(canvas);
        layout.page.clone().find(|&row| layout.row_area(row).contains(point))
    }

    fn title_height(&self) -> i32 {
        if self.title.is_empty() { 0 } else { TITLE_HEIGHT }
    }

    fn layout(&self, canvas: Size<Screen>) -> Layout {
        let (room, lines) = (canvas.corner(), self.text.iter().chain(&self.complaint));
        let gap = if self.text.is_empty() && self.complaint.is_empty() { 0 } else { PADDING };
        let head = PADDING + self.title_height() + lines.clone().count() as i32 * ROW_HEIGHT + gap;
        let most = ((room.y - head - PADDING) / ROW_HEIGHT).max(2) as usize;
        // The last row tells of the other pages, if there are any.
        let (page_length, least_columns) =
            if self.rows.len() > most { (most - 1, 24) } else { (most, 0) };
        let rows = self.rows.iter().map(|row| row.label.chars().count() + 2 + row.detail_columns());
        let columns =
            rows.chain(lines.map(|line| line.chars().count())).fold(least_columns, usize::max);
        let width = (columns.min(COLUMNS) as i32 * LETTER)
            .max(Font::WIDE.width(&self.title) as i32)
            + 2 * PADDING
            + 4;
        let size = Size::new(
            width as u32,
            (head + self.rows.len().min(most) as i32 * ROW_HEIGHT + PADDING) as u32,
        );
        let spare = room - size.corner();
        let origin = self
            .left
            .map_or(Point::new(spare.x / 2, spare.y / 2), |left| Point::new(left, spare.y));
        let (area, first) = (
            Rect::at(origin.clamp(Point::ZERO, spare), size),
            self.chosen / page_length * page_length,
        );
        Layout {
            area,
            rows_top: area.top + head,
            page: first..self.rows.len().min(first + page_length),
            page_length,
        }
    }
}

impl Row {
    fn detail_columns(&self) -> usize {
        match self.kind {
            Kind::Field { .. } => FIELD_COLUMNS,
            Kind::Options(_) => self.detail.chars().count() + 2,
            _ => self.detail.chars().count(),
        }
    }
}

impl Layout {
    fn row_area(&self, row: usize) -> Rect<Screen> {
        let top = self.rows_top + (row - self.page.start) as i32 * ROW_HEIGHT;
        Rect::from_edges(self.area.left + PADDING, top, self.area.right - PADDING, top + ROW_HEIGHT)
    }
}

/// The next of `count` places in a ring, or the one before.
pub(super) fn around(place: usize, is_forward: bool, count: usize) -> usize {
    (place + if is_forward { 1 } else { count - 1 }) % count
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<_> = textwrap::wrap(text, COLUMNS).into_iter().map(String::from).collect();
    if lines.len() > MAX_TEXT_LINES {
        lines.splice(MAX_TEXT_LINES - 1.., ["...".to_owned()]);
    }
    lines
}
