//! A canvas together with the game's colours and fonts, and the kinds of text that the game prints.

use std::fmt::{Display, Write};

use modex::geom::{Point, Rect, Screen};
use modex::raster::{Color, Font};
use modex::ui::{Canvas, Theme};

use crate::project::Project;

const FONT: Font = Font::NARROW;
/// Where the text beside an icon starts, from the icon's top left.
const BESIDE_ICON: Point<Screen> = Point::new(17, 5);

pub struct Painter<'a> {
    pub(super) canvas: &'a mut dyn Canvas,
    pub(super) theme: Theme,
    pub(super) project: &'a Project,
    /// Text is formatted into this, so that a frame does not allocate.
    buffer: &'a mut String,
}

impl<'a> Painter<'a> {
    pub fn new(canvas: &'a mut dyn Canvas, project: &'a Project, buffer: &'a mut String) -> Self {
        Self { theme: Theme::of(canvas), canvas, project, buffer }
    }

    pub fn canvas(&mut self) -> &mut dyn Canvas {
        self.canvas
    }

    /// The distance from the canvas's top left to its bottom right.
    pub(super) fn extent(&self) -> Point<Screen> {
        self.canvas.size().corner()
    }

    pub(super) fn panel(&mut self, area: Rect<Screen>) {
        self.theme.draw_panel(self.canvas, area);
    }

    pub(super) fn print(&mut self, at: Point<Screen>, ink: Color, text: impl Display) {
        self.format(text);
        self.canvas.print(self.buffer, at, FONT, ink);
    }

    /// Prints `text` with the middle of its top at `at`.
    pub(super) fn print_centred(&mut self, at: Point<Screen>, ink: Color, text: impl Display) {
        self.format(text);
        let half_width = FONT.width(self.buffer) as i32 / 2;
        self.canvas.print(self.buffer, at - Point::new(half_width, 0), FONT, ink);
    }

    /// Prints `text` in the large font, halfway across the canvas.
    pub(super) fn heading(&mut self, top: i32, tint: Color, text: &str) {
        let font = &self.project.font;
        let centred = |width: u32| Point::new((self.extent().x - width as i32) / 2, top);
        if text.is_ascii() {
            let at = centred(font.width(text));
            font.print(self.canvas, text, at, tint);
        } else {
            // The large font has no accents, and small letters are better than boxes.
            let drop = font.height().saturating_sub(Font::HEIGHT) as i32 / 2;
            let at = centred(Font::WIDE.width(text)) + Point::new(0, drop);
            self.canvas.print(text, at, Font::WIDE, tint);
        }
    }

    /// Draws the icon with this name, with `text` to its right.
    pub(super) fn icon_with_text(&mut self, at: Point<Screen>, icon: &str, text: impl Display) {
        self.canvas.draw_art(self.project.icons.clip(icon).frame(0), at);
        self.print(at + BESIDE_ICON, self.theme.ink, text);
    }

    fn format(&mut self, text: impl Display) {
        self.buffer.clear();
        // Writing to a string cannot fail.
        _ = write!(self.buffer, "{text}");
    }
}
