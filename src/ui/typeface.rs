//! Measuring, wrapping and aligning text, in either kind of font.

use super::atlas_font::AtlasFont;
use super::wrap::Lines;
use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::{Color, Font};
use crate::screen::canvas::Canvas;

/// Where a line of text lies across an area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// The line starts at the left edge.
    Left,
    /// The line is centred on the area's middle column.
    Center,
    /// The line ends at the right edge.
    Right,
}

/// A font of either kind, which lays text out. All widths are in pixels.
///
/// ```
/// use modex::prelude::*;
/// use modex::ui::{Align, Magnified, Typeface};
///
/// let font = Typeface::from(Font::NARROW);
/// let lines: Vec<&str> = font.wrap("The way is shut.", 60).collect();
/// assert_eq!(lines, ["The way is", "shut."]);
///
/// let mut frame = Bitmap::new(Size::new(320, 200));
/// let canvas = &mut Magnified::new(frame.view_mut(), 1);
/// font.print_in(canvas, "Game over", SCREEN.bounds(), Align::Center, Color::WHITE);
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Typeface {
    /// One of the engine's own fonts.
    BuiltIn(Font),
    /// A font from a sheet of glyphs, which the colour of the text tints.
    Atlas(AtlasFont),
}

impl Typeface {
    /// The width of `text` on one line.
    pub fn width(&self, text: &str) -> u32 {
        match self {
            Self::BuiltIn(font) => font.width(text),
            Self::Atlas(font) => font.width(text),
        }
    }

    /// The height of a line.
    pub fn height(&self) -> u32 {
        match self {
            Self::BuiltIn(_) => Font::HEIGHT,
            Self::Atlas(font) => font.height(),
        }
    }

    /// The lines of `text`, each at most `width` wide. It does not allocate.
    ///
    /// Lines break at newlines, at spaces and after hyphens, and a word that is too wide for a line
    /// is cut. Every line has room for one letter, and an empty text is one empty line.
    pub fn wrap<'a>(&self, text: &'a str, width: u32) -> impl Iterator<Item = &'a str> {
        Lines::new(text, width, |piece: &str| self.width(piece))
    }

    /// The size of `text` when it is wrapped to `width`, with lines `line_height` apart.
    pub fn measure(&self, text: &str, width: u32, line_height: u32) -> Size<Screen> {
        let mut widest = 0;
        let mut line_count = 0u32;
        for line in self.wrap(text, width) {
            widest = widest.max(self.width(line));
            line_count = line_count.saturating_add(1);
        }
        let last_line_top = (line_count - 1).saturating_mul(line_height);
        Size::new(widest, last_line_top.saturating_add(self.height()))
    }

    /// As much of the start of `text` as fits in `width`.
    pub fn truncate<'a>(&self, text: &'a str, width: u32) -> &'a str {
        let mut used = 0u32;
        for (place, letter) in text.char_indices() {
            used = used.saturating_add(self.letter_width(letter));
            if used > width {
                return &text[..place];
            }
        }
        text
    }

    /// As much of the end of `text` as fits in `width`.
    pub(super) fn tail<'a>(&self, text: &'a str, width: u32) -> &'a str {
        let mut used = 0u32;
        for (place, letter) in text.char_indices().rev() {
            used = used.saturating_add(self.letter_width(letter));
            if used > width {
                return &text[place + letter.len_utf8()..];
            }
        }
        text
    }

    /// Draws one line with its top left at `at`.
    pub fn print(&self, canvas: &mut dyn Canvas, text: &str, at: Point<Screen>, color: Color) {
        match self {
            Self::BuiltIn(font) => canvas.print(text, at, *font, color),
            Self::Atlas(font) => font.print(canvas, text, at, color),
        }
    }

    /// Draws one line halfway down `area`, aligned across it. What does not fit spills over.
    pub fn print_in(
        &self,
        canvas: &mut dyn Canvas,
        text: &str,
        area: Rect<Screen>,
        align: Align,
        color: Color,
    ) {
        let at = Point::new(self.left_in(text, area, align), self.top_in(area));
        self.print(canvas, text, at, color);
    }

    /// Draws `text` from the top of `area`, wrapped to its width, with lines `line_height` apart.
    /// Lines that would pass its bottom are left out.
    pub fn print_wrapped(
        &self,
        canvas: &mut dyn Canvas,
        text: &str,
        area: Rect<Screen>,
        line_height: u32,
        align: Align,
        color: Color,
    ) {
        let mut top = area.top;
        for line in self.wrap(text, area.size().width) {
            if top.saturating_add_unsigned(self.height()) > area.bottom {
                return;
            }
            self.print(canvas, line, Point::new(self.left_in(line, area, align), top), color);
            top = top.saturating_add_unsigned(line_height);
        }
    }

    /// The column at which `text` starts when it is aligned in `area`.
    pub(super) fn left_in(&self, text: &str, area: Rect<Screen>, align: Align) -> i32 {
        match align {
            Align::Left => area.left,
            Align::Center => area.middle().x.saturating_sub_unsigned(self.width(text) / 2),
            Align::Right => area.right.saturating_sub_unsigned(self.width(text)),
        }
    }

    /// The top row of a line that is halfway down `area`. An odd row to spare goes above the line,
    /// since only a few letters reach the bottom row.
    pub(super) fn top_in(&self, area: Rect<Screen>) -> i32 {
        let spare = area.size().corner().y.saturating_sub_unsigned(self.height());
        area.top.saturating_add(spare.saturating_add(1) / 2)
    }

    fn letter_width(&self, letter: char) -> u32 {
        self.width(letter.encode_utf8(&mut [0; 4]))
    }
}

impl From<Font> for Typeface {
    fn from(font: Font) -> Self {
        Self::BuiltIn(font)
    }
}

impl From<AtlasFont> for Typeface {
    fn from(font: AtlasFont) -> Self {
        Self::Atlas(font)
    }
}

/// The part of `area` that keeps text `indent` pixels from each side. It reaches a pixel further on
/// the right, since the width of a text includes the blank column after its last letter.
pub(super) fn indented(area: Rect<Screen>, indent: u32) -> Rect<Screen> {
    let left = area.left.saturating_add_unsigned(indent);
    let right = area.right.saturating_sub_unsigned(indent.saturating_sub(1));
    Rect::from_edges(left, area.top, right, area.bottom)
}
