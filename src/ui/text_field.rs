//! A line of text to type in.

use super::theme::Theme;
use super::typeface::{Typeface, indented};
use crate::geom::{Point, Rect, Screen};
use crate::input::{Event, Input, Key};
use crate::screen::canvas::Canvas;

/// A field takes no more letters once it holds this many bytes.
const MAX_BYTES: usize = 4096;
const CURSOR: &str = "_";
/// The pixels between the left of a field and its text.
pub(super) const FIELD_INDENT: u32 = 2;

/// A line of text that is edited at its end.
///
/// The first letter typed replaces the first text, unless Right, End or Backspace came first.
/// Delete empties it. [`Row::field`](super::Row::field) puts one in a form.
///
/// ```
/// use modex::ui::TextField;
///
/// let mut name = TextField::new("Player");
/// name.type_letter('Z');
/// name.type_letter('o');
/// assert_eq!(name.text(), "Zo");
/// ```
#[derive(Clone, Debug, Default)]
pub struct TextField {
    text: String,
    is_edited: bool,
}

impl TextField {
    /// A field that begins with `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_edited: false }
    }

    /// The text in the field.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Takes all of a tick's typing.
    pub fn update(&mut self, input: &Input) {
        for moment in input.moments() {
            match moment.event {
                Event::Text(letter) => self.type_letter(letter),
                Event::Press { key, .. } => self.press(key),
                _ => {}
            }
        }
        if input.repeating_at(&[Key::Backspace]) {
            self.press(Key::Backspace);
        }
    }

    /// Takes a typed letter. Control characters are ignored.
    pub fn type_letter(&mut self, letter: char) {
        if letter.is_control() {
            return;
        }
        if !self.is_edited {
            self.text.clear();
            self.is_edited = true;
        }
        if self.text.len() < MAX_BYTES {
            self.text.push(letter);
        }
    }

    /// Takes the press of a key. Only Backspace, Delete, Right and End do anything.
    pub fn press(&mut self, key: Key) {
        match key {
            Key::Backspace => _ = self.text.pop(),
            Key::Delete => self.text.clear(),
            Key::Right | Key::End => {}
            _ => return,
        }
        self.is_edited = true;
    }

    /// Draws the field in `area`: lit and with a cursor if it has the focus, and otherwise underlined.
    pub fn draw(
        &self,
        canvas: &mut dyn Canvas,
        area: Rect<Screen>,
        font: &Typeface,
        theme: Theme,
        has_focus: bool,
    ) {
        let text_area = indented(area, FIELD_INDENT);
        let room = text_area.size().width.saturating_sub(font.width(CURSOR));
        // A text that is too long shows its end, since that is where typing goes.
        let shown = font.tail(&self.text, room);
        let mut at = Point::new(text_area.left, font.top_in(area));
        if has_focus {
            canvas.fill_rect(area, theme.accent);
            font.print(canvas, shown, at, theme.paper);
            at.x = at.x.saturating_add_unsigned(font.width(shown));
            font.print(canvas, CURSOR, at, theme.paper);
        } else {
            let underline =
                Rect::new(area.left, area.bottom.saturating_sub(1), area.size().width, 1);
            canvas.fill_rect(underline, theme.faint);
            font.print(canvas, shown, at, theme.accent);
        }
    }
}
