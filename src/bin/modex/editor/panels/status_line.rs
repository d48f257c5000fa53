//! The last line of the bar under the level: a notice, or what a button does, or how to use the
//! current tool.

use std::fmt::{self, Display, Write};

use modex::geom::{Point, Screen};
use modex::level::Tile;
use modex::ui::{Canvas, Theme};

use super::bar_text::{FONT, Line, print_at_right};
use super::picker::Picker;
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::editor::keymap::Keymap;
use crate::editor::toolbox::{BRUSH_TOOL, Toolbox};

const ORIGIN: Point<Screen> = Point::new(2, 23);
/// The room on the classic screen, in pixels.
const WIDTH: u32 = 312;
/// The file's name shows only if it is this far from the rest of the line.
const GAP_BEFORE_NAME: u32 = 2 * FONT.advance();

/// Whether `notice` fits the line. One that does not is shown over the level instead.
pub(super) fn has_room_for(notice: &str) -> bool {
    FONT.width(notice) <= WIDTH
}

pub(super) struct StatusLine<'a> {
    pub notice: Option<&'a str>,
    /// The command of the button under the pointer.
    pub hovered: Option<Command>,
    pub keymap: &'a Keymap,
    pub has_pixel_editor: bool,
    /// Text from the view, such as its zoom, which takes the place of the brush's hint.
    pub remark: Option<&'a dyn Display>,
}

impl StatusLine<'_> {
    pub fn draw(&self, canvas: &mut dyn Canvas, document: &Document, toolbox: &Toolbox) {
        let theme = Theme::of(canvas);
        if let Some(notice) = self.notice
            && has_room_for(notice)
        {
            canvas.print(notice, ORIGIN, FONT, theme.accent);
            return;
        }

        let mut line = Line::new();
        _ = self.write_help(&mut line, toolbox);
        canvas.print(&line, ORIGIN, FONT, theme.faint);

        let name = document.starred_name();
        if FONT.width(&line) + GAP_BEFORE_NAME + FONT.width(name) < canvas.size().width {
            print_at_right(canvas, name, ORIGIN.y, theme.faint);
        }
    }

    fn write_help(&self, line: &mut Line, toolbox: &Toolbox) -> fmt::Result {
        // A menu's name says all that there is to say about it.
        if let Some(command) = self.hovered
            && !matches!(command, Command::Menu(_))
            && let Some(entry) = self.keymap.entry_of(command)
        {
            return write!(line, "{} ({})", entry.label, entry.chord);
        }
        if self.has_pixel_editor {
            return line.write_str("Right picks a colour, Shift fills, T closes");
        }
        toolbox.tool().describe(toolbox.brush(), line)?;
        match self.remark {
            Some(remark) if toolbox.current() == BRUSH_TOOL => write!(line, "{remark}"),
            _ => line.write_str(toolbox.info().hint),
        }
    }
}

/// Fills the one line that the bar has while the picker is open.
pub(super) fn draw_for_picker(canvas: &mut dyn Canvas, picker: &Picker) {
    let theme = Theme::of(canvas);
    canvas.fill_rect(canvas.size().bounds(), theme.paper);

    let mut line = Line::new();
    let pages = picker.page_count();
    _ = if pages > 1 {
        write!(line, "Click or drag. Arrows turn page {}/{pages}", picker.page_number())
    } else {
        write!(line, "Click a tile, drag a block, or press Esc")
    };
    canvas.print(&line, Point::new(ORIGIN.x, 0), FONT, theme.accent);

    if let Some(number) = picker.tile().and_then(Tile::number) {
        line.clear();
        _ = write!(line, "Tile {number}");
        print_at_right(canvas, &line, 0, theme.ink);
    }
}
