//! A box of wrapped text, such as a sign or a notice.

use super::placement::Placement;
use super::theme::{Theme, Tone};
use super::typeface::{Align, Typeface};
use crate::geom::{Point, Rect, Screen, Size};
use crate::raster::Font;
use crate::screen::canvas::Canvas;

/// The look of a box that fits itself to any text. The default is a bordered box of centred lines
/// near the top. Lengths are in pixels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TextBox {
    /// The colours. `None` takes [`Theme::of`] the canvas.
    pub theme: Option<Theme>,
    /// The font of the text.
    pub font: Typeface,
    /// The colour of the text.
    pub tone: Tone,
    /// Where each line lies across the box.
    pub align: Align,
    /// The width at which lines wrap.
    pub wrap_width: u32,
    /// How far apart the lines are.
    pub line_height: u32,
    /// The room on each side of the text, and the room above and below it.
    pub padding: Size<Screen>,
    /// Whether the box spans the canvas with no border, as opposed to fitting its widest line.
    pub is_band: bool,
    /// Where the box lies on the canvas.
    pub placement: Placement,
}

impl TextBox {
    /// A band of accented text along the bottom edge, like a status line that has grown.
    pub fn band() -> Self {
        Self {
            tone: Tone::Accent,
            align: Align::Left,
            // This is 52 letters, which fill the classic screen.
            wrap_width: 312,
            line_height: 9,
            padding: Size::new(2, 2),
            is_band: true,
            placement: Placement::BottomLeft(0),
            ..Self::default()
        }
    }

    /// Draws `text` in such a box.
    pub fn draw(&self, canvas: &mut dyn Canvas, text: &str) {
        let theme = self.theme.unwrap_or_else(|| Theme::of(canvas));
        let area = self.area(text, canvas.size());
        if self.is_band {
            canvas.fill_rect(area, theme.paper);
        } else {
            theme.draw_panel(canvas, area);
        }

        let start = area.origin() + self.padding.corner();
        let end = area.end() - self.padding.corner();
        let inside = Rect::from_edges(start.x, start.y, end.x, end.y);
        let mut top = inside.top;
        for line in self.font.wrap(text, self.wrap_width) {
            let left = self.font.left_in(line, inside, self.align);
            self.font.print(canvas, line, Point::new(left, top), theme.color(self.tone));
            top = top.saturating_add_unsigned(self.line_height);
        }
    }

    fn area(&self, text: &str, canvas: Size<Screen>) -> Rect<Screen> {
        let text_size = self.font.measure(text, self.wrap_width, self.line_height);
        let padded = |length: u32, padding: u32| length.saturating_add(padding.saturating_mul(2));
        let fitted_width = padded(text_size.width, self.padding.width);
        let width = if self.is_band { canvas.width } else { fitted_width };
        let height = padded(text_size.height, self.padding.height);
        self.placement.area(Size::new(width, height), canvas)
    }
}

impl Default for TextBox {
    fn default() -> Self {
        Self {
            theme: None,
            font: Font::NARROW.into(),
            tone: Tone::Ink,
            align: Align::Center,
            // This is 46 letters, which leave a margin on the classic screen.
            wrap_width: 276,
            line_height: 10,
            padding: Size::new(7, 5),
            is_band: false,
            placement: Placement::Top(12),
        }
    }
}
