//! Drawing the pixel editor: one tile enlarged, swatches of colour, and sliders for the current
//! colour.

use modex::geom::{Point, Rect, Screen};
use modex::raster::{Color, Font};
use modex::ui::{Canvas, Theme};

use super::layout::{Layout, PADDING, SLIDERS};
use super::painter::PixelEditor;
use crate::editor::document::{Document, Ink};

/// The letter and the colour of each slider.
const CHANNELS: [(&str, Color); SLIDERS] = [
    ("R", Color::rgb(255, 64, 64)),
    ("G", Color::rgb(64, 255, 64)),
    ("B", Color::rgb(96, 128, 255)),
];

pub fn draw(editor: &PixelEditor, document: &Document, canvas: &mut dyn Canvas) {
    let theme = Theme::of(canvas);
    let layout = editor.layout(canvas.size());
    theme.draw_panel(canvas, layout.frame);
    if let Some(strip) = &editor.strip {
        strip.draw(canvas, editor.frame, theme);
    }

    let mut drawing = Drawing { editor, document, canvas, theme, layout };
    drawing.title();
    drawing.tile();
    drawing.swatches();
    drawing.color_in_hand();
    drawing.sliders();
}

struct Drawing<'a> {
    editor: &'a PixelEditor,
    document: &'a Document,
    canvas: &'a mut dyn Canvas,
    theme: Theme,
    layout: Layout,
}

impl Drawing<'_> {
    fn title(&mut self) {
        let mut title = self.editor.subject.title(self.document, self.editor.frame);
        let pieces = self.editor.pieces(self.document).size().area();
        if pieces > 1 {
            title += &format!(", {}/{pieces} (PageDown)", self.editor.piece + 1);
        }
        self.print(&title, Point::new(self.layout.pixels.left, PADDING));
    }

    fn tile(&mut self) {
        let shown = self.editor.shown_piece(self.document);
        for pixel in shown.points() {
            if let Some(ink) = self.editor.ink_at(self.document, pixel) {
                self.patch(self.layout.pixel(pixel, shown), ink);
            }
        }
    }

    fn swatches(&mut self) {
        let swatches = &self.editor.swatches;
        for (number, &ink) in swatches.iter().enumerate() {
            self.patch(self.layout.swatch(number), ink);
        }
        if let Some(number) = swatches.iter().position(|&ink| ink == self.editor.ink) {
            let area = self.layout.swatch(number);
            self.canvas.draw_box(area.inset(-1), self.theme.paper);
            self.canvas.draw_box(area.inset(-2), self.theme.ink);
        }
    }

    fn color_in_hand(&mut self) {
        let area = self.layout.color_in_hand();
        self.patch(area, self.editor.ink);
        self.canvas.draw_box(area, self.theme.faint);
        if let Ink::Index(index) = self.editor.ink {
            self.print(&format!("Index {index}"), Point::new(area.left, area.bottom + 3));
        }
    }

    fn sliders(&mut self) {
        let values = self.editor.color(self.document).to_rgba();
        for (channel, (letter, color)) in CHANNELS.into_iter().enumerate() {
            let value = values[channel];
            let slider = self.layout.slider(channel);
            let label_at = Point::new(self.layout.pixels.left, slider.top + 1);
            self.print(&format!("{letter} {value:3}"), label_at);
            self.theme.draw_bar(self.canvas, slider, value.into(), u8::MAX.into(), color);
        }
    }

    /// Fills `area` with an ink, which is a colour or a palette index. A dot in its middle tells a
    /// transparent one from a dark one.
    fn patch(&mut self, area: Rect<Screen>, ink: Ink) {
        let color = self.editor.color_of(ink, self.document);
        self.canvas.fill_rect(area, color.over(self.theme.paper));
        if color.is_transparent() {
            let dot = area.inset(area.size().corner().x * 2 / 5);
            self.canvas.fill_rect(dot, self.theme.faint);
        }
    }

    fn print(&mut self, text: &str, at: Point<Screen>) {
        self.canvas.print(text, at, Font::NARROW, self.theme.ink);
    }
}
