//! The boxes that ask a question or explain something.

use super::document::Splice;
use crate::classic::SCREEN;
use crate::files::FileError;
use crate::geom::{Cell, Point, Rect, Screen, Size};
use crate::raster::Font;
use crate::ui::{Canvas, Theme};

/// Where the original puts its prompt, and the top left of the text in it.
const PROMPT: Rect<Screen> = Rect::new(60, 90, 201, 21);
const PROMPT_TEXT: Point<Screen> = Point::new(80, 98);

const FONT: Font = Font::NARROW;
const LINE_HEIGHT: u32 = 10;
const PADDING: u32 = 8;
/// The most characters on a line that fits the classic screen.
const COLUMNS: usize = 48;

/// Each line is a key, and what it does.
const HELP: &[(&str, &str)] = &[
    ("Left button", "Paint the tile"),
    ("Right button", "Pick up a tile"),
    ("Arrows", "Scroll"),
    ("Space", "Choose a tile from the sheet"),
    ("Insert or I", "Repeat this row or column"),
    ("Delete, Backspace", "Remove this row or column"),
    ("Tab", "Classic or modern view"),
    ("F5 F6, - +, wheel", "Zoom the modern view"),
    ("F5 with F6", "Zoom 1"),
    ("F11, Alt+Enter", "Fullscreen"),
    ("Ctrl+S", "Save"),
    ("Esc", "Cancel, or leave"),
];
const LEAVE: &[(&str, &str)] =
    &[("Y", "Save and leave"), ("N", "Leave without saving"), ("Esc", "Keep editing")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    /// Asks "Row or Column?" about the cell that was under the pointer.
    Splice(Splice, Cell),
    Leave,
    Help,
    /// The error, in lines.
    SaveFailed(Vec<String>),
}

impl Dialog {
    pub(super) fn save_failed(error: &FileError) -> Self {
        let name = error.path().file_name().unwrap_or_default().display();
        let text =
            format!("{name}: {}. Your edits are still here; Ctrl+S tries again.", error.cause());
        Self::SaveFailed(textwrap::wrap(&text, COLUMNS).into_iter().map(String::from).collect())
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas) {
        match self {
            Self::Splice(splice, _) => draw_prompt(canvas, *splice),
            Self::Leave => draw_table(canvas, "Save your changes?", LEAVE.iter().copied()),
            Self::Help => draw_table(canvas, "Level editor", HELP.iter().copied()),
            Self::SaveFailed(lines) => {
                draw_table(canvas, "Not saved", lines.iter().map(|line| ("", line.as_str())));
            }
        }
    }
}

fn draw_prompt(canvas: &mut dyn Canvas, splice: Splice) {
    let theme = Theme::of(canvas);
    let spare = canvas.size().corner() - SCREEN.corner();
    let shift = Point::new(spare.x / 2, spare.y.max(0) / 2);
    theme.draw_panel(canvas, PROMPT + shift);
    let question = match splice {
        Splice::Insert => "Insert Row or Column?",
        Splice::Delete => "Delete Row or Column?",
    };
    canvas.print(question, PROMPT_TEXT + shift, Font::WIDE, theme.ink);
    canvas.print("       R      C", PROMPT_TEXT + shift, Font::WIDE, theme.accent);
}

/// Draws a panel in the middle, with a heading over rows of a key and its meaning.
fn draw_table<'a>(
    canvas: &mut dyn Canvas,
    heading: &str,
    rows: impl ExactSizeIterator<Item = (&'a str, &'a str)> + Clone,
) {
    let theme = Theme::of(canvas);
    let keys = rows.clone().map(|(key, _)| FONT.width(key)).max().unwrap_or(0);
    let indent = if keys > 0 { keys + PADDING } else { 0 };
    let meanings = rows.clone().map(|(_, meaning)| FONT.width(meaning)).max().unwrap_or(0);
    let heading_height = LINE_HEIGHT + PADDING / 2;
    let size = Size::new(
        (indent + meanings).max(Font::WIDE.width(heading)) + 2 * PADDING,
        heading_height + rows.len() as u32 * LINE_HEIGHT + 2 * PADDING - 2,
    );
    let spare = canvas.size().corner() - size.corner();
    let panel = Rect::at(Point::new(spare.x.max(0) / 2, spare.y.max(0) / 2), size);
    theme.draw_panel(canvas, panel);

    let mut at = panel.inset(PADDING as i32).origin();
    canvas.print(heading, at, Font::WIDE, theme.ink);
    at.y += heading_height as i32;
    for (key, meaning) in rows {
        canvas.print(key, at, FONT, theme.accent);
        canvas.print(meaning, at + Point::new(indent as i32, 0), FONT, theme.ink);
        at.y += LINE_HEIGHT as i32;
    }
}
