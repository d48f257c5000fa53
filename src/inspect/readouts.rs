//! The buttons, numbers, calls and palette under the picture.

use std::time::Duration;

use super::buffers;
use super::controls::{self, Control, ROOMY_WIDTH};
use super::history::History;
use super::legend::{self, MARKED};
use super::memory::PLANES;
use super::replay::Replay;
use super::subject::Workings;
use crate::geom::{Cell, Point, Rect, Screen, Size, Vram};
use crate::raster::{Color, Font};
use crate::ui::{Canvas, Theme};
use crate::vga::{Step, Vga};

const LEFT: i32 = 6;
const FIRST_LINE: i32 = 22;
const LINE_HEIGHT: i32 = 10;
const CALL_LINES: usize = 8;
const SWATCHES_ACROSS: i32 = 16;

/// What the pointer is on.
#[derive(Clone, Copy)]
pub(super) enum Pointed {
    Pixel(Point<Vram>),
    Entry(u8),
}

/// A canvas that is written on a line at a time.
pub(super) struct Readouts<'a> {
    canvas: &'a mut dyn Canvas,
    theme: Theme,
    pen: Point<Screen>,
}

impl<'a> Readouts<'a> {
    pub(super) fn new(canvas: &'a mut dyn Canvas) -> Self {
        Self { theme: Theme::of(canvas), canvas, pen: Point::new(LEFT, FIRST_LINE) }
    }

    pub(super) fn buttons(&mut self, is_on: impl Fn(Control) -> bool) {
        let width = self.canvas.size().width;
        for button in controls::buttons(width) {
            let key = if width < ROOMY_WIDTH { "" } else { button.key };
            self.theme.draw_button(
                self.canvas,
                button.area,
                button.label,
                key,
                is_on(button.control),
            );
            self.canvas.draw_box(button.area, self.theme.faint);
        }
    }

    /// The first line, which the rest follow.
    pub(super) fn status(&mut self, strategy: &str, pace: &str) {
        self.fact("Strategy", strategy);
        self.write(pace, self.theme.accent);
        self.end_line();
    }

    pub(super) fn classic(
        &mut self,
        replay: &Replay,
        history: &History,
        pointed: Option<Pointed>,
        is_paused: bool,
    ) {
        let (paging, card) = (replay.paging(), replay.card());
        self.fact("Page offsets: visual", paging.visual_page.top);
        self.fact("hidden", paging.hidden_page.top);
        self.fact("tiles", paging.tile_page.top);
        self.end_line();
        self.fact("Tile origin", format_args!("{},{}", paging.tile_origin.x, paging.tile_origin.y));
        self.fact(
            "Screen origin",
            format_args!("{},{}", paging.screen_origin.x, paging.screen_origin.y),
        );
        self.fact("Start address", format_args!("{:04X}", card.start_address() / PLANES as usize));
        self.end_line();
        let entry = self.pointer(card, pointed);
        for (purpose, name, color) in MARKED {
            let count = replay.made().iter().filter(|step| step.purpose() == purpose).count();
            self.write(&format!("{name} {count:<4}"), color);
        }
        self.end_line();
        self.pen.y += 2;
        self.calls(replay, is_paused);
        self.palette(card, entry);
        self.pen.y += 2;
        self.fact(
            "Modelled on an ISA card: bus time",
            format_args!("{:5.1} ms", milliseconds(replay.modelled_time())),
        );
        self.fact(
            "frames a second, at retraces",
            format_args!("{:.0}", history.frames_per_second()),
        );
        self.end_line();
        let end = self.canvas.size().corner() - Point::new(4, 4);
        history.draw(self.canvas, Rect::from_edges(4, self.pen.y, end.x, end.y), replay.budget());
    }

    pub(super) fn modern(&mut self, workings: &Workings<'_>) {
        let shown = workings.modern_frame;
        let areas = [
            ("Level", workings.level.bounds(), self.theme.faint),
            ("View", shown.view, Color::WHITE),
            ("Copied to the buffer", shown.work.copied, buffers::COPIED),
            ("Camera's box", shown.camera_box.unwrap_or_default(), buffers::CAMERA_BOX),
        ];
        for (name, area, color) in areas {
            let place = format!("{} at {},{}", area.size(), area.left, area.top);
            self.write(&format!("{name:22}"), color);
            self.write(if area.is_empty() { "none" } else { &place }, self.theme.ink);
            self.end_line();
        }
        self.write(&format!("{:22}", "Memory held"), self.theme.faint);
        self.write(
            &format!("{} MB", workings.modern.memory_held().div_ceil(1_000_000)),
            self.theme.ink,
        );
        self.end_line();
        self.end_line();
        self.write("F8 changes the strategy. Tab shows video memory.", self.theme.faint);
    }

    /// Returns the entry of the palette that is pointed at.
    fn pointer(&mut self, card: &Vga, pointed: Option<Pointed>) -> Option<u8> {
        let entry = pointed.and_then(|pointed| match pointed {
            Pointed::Entry(index) => Some(index),
            Pointed::Pixel(at) => {
                let address = at.y * card.memory().size().corner().x + at.x;
                self.fact("Pixel", format_args!("{},{}", at.x, at.y));
                self.fact("Address", format_args!("A000:{:04X}", address / PLANES));
                self.fact("Plane", address % PLANES);
                card.memory().get(at.cast())
            }
        });
        if let Some(index) = entry {
            let [red, green, blue, _] = card.palette()[index].to_rgba().map(|channel| channel >> 2);
            self.fact("Index", index);
            self.fact("DAC", format_args!("{red},{green},{blue}"));
        } else {
            self.write("Point at a pixel for its address, plane and index", self.theme.faint);
        }
        self.end_line();
        entry
    }

    /// A page of them: that of the latest while paused, and otherwise the first.
    fn calls(&mut self, replay: &Replay, is_paused: bool) {
        let (bottom, count) = (self.pen.y + CALL_LINES as i32 * LINE_HEIGHT, replay.runs().len());
        let latest = if is_paused { replay.done() } else { 0 };
        let first = latest.saturating_sub(1) / CALL_LINES * CALL_LINES;
        for (run, number) in replay.runs().zip(1..).skip(first).take(CALL_LINES) {
            let (name, color) = legend::of(run[0].purpose());
            let ink = match number {
                _ if number == latest => self.theme.accent,
                _ if number > replay.done() => self.theme.faint,
                _ => self.theme.ink,
            };
            let time = run.iter().map(Step::bus).map(|bus| bus.modelled_time()).sum();
            let mark = if number == latest { '>' } else { ' ' };
            self.write(&format!("{mark}{number:3}/{count:<4}"), ink);
            self.write(&format!("{name:10}"), color);
            self.write(&format!("{:5.2} ms {:.46}", milliseconds(time), run[0].to_string()), ink);
            if run.len() > 1 {
                self.write(&format!(" +{}", run.len() - 1), self.theme.faint);
            }
            self.end_line();
        }
        self.pen.y = bottom;
    }

    fn palette(&mut self, card: &Vga, pointed: Option<u8>) {
        let (area, size) = palette_place(self.canvas.size());
        let swatch = |index: u8| {
            Cell::new(i32::from(index) % SWATCHES_ACROSS, i32::from(index) / SWATCHES_ACROSS)
                .area(size)
                + area.origin()
        };
        self.theme.draw_panel(self.canvas, area.inset(-2));
        (0..=u8::MAX).for_each(|index| self.canvas.fill_rect(swatch(index), card.palette()[index]));
        if let Some(index) = pointed {
            self.canvas.draw_box(swatch(index).inset(-1), self.theme.paper);
            self.canvas.draw_box(swatch(index).inset(-2), self.theme.ink);
        }
    }

    fn fact(&mut self, name: &str, value: impl std::fmt::Display) {
        self.write(&format!("{name} "), self.theme.faint);
        self.write(&format!("{value}  "), self.theme.ink);
    }

    fn write(&mut self, text: &str, color: Color) {
        self.canvas.print(text, self.pen, Font::NARROW, color);
        self.pen.x += Font::NARROW.width(text) as i32;
    }

    fn end_line(&mut self) {
        self.pen = Point::new(LEFT, self.pen.y + LINE_HEIGHT);
    }
}

/// The entry of the palette that is drawn at `point`.
pub(super) fn entry_at(point: Point<Screen>, canvas: Size<Screen>) -> Option<u8> {
    let (area, size) = palette_place(canvas);
    let swatch = (point - area.origin()).cell(size);
    area.contains(point).then(|| (swatch.y * SWATCHES_ACROSS + swatch.x) as u8)
}

/// Where it is, and the size of a swatch.
fn palette_place(canvas: Size<Screen>) -> (Rect<Screen>, Size<Screen>) {
    let (swatch, top) = if canvas.width < ROOMY_WIDTH {
        (2, FIRST_LINE)
    } else {
        (6, FIRST_LINE + 3 * LINE_HEIGHT + 4)
    };
    let side = swatch * SWATCHES_ACROSS as u32;
    (Rect::new(canvas.corner().x - side as i32 - LEFT, top, side, side), Size::new(swatch, swatch))
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
