//! The inspector's text, under its toolbar: lines of numbers, and the list of the frame's calls to
//! the emulated video card.

use std::fmt::Display;
use std::time::Duration;

use super::controls::LESSON_BUTTONS_HEIGHT;
use super::history::History;
use super::inspectable::InspectedScreen;
use super::legend::{Legend, MARKED};
use super::lesson::Lesson;
use super::memory_view::PLANES;
use super::palette_view::PaletteView;
use super::replay::Replay;
use super::{buffer_view, kept_view};
use crate::geom::{Point, Rect, Screen, Size, Vram, World};
use crate::modern::{FrameWork, Kept, ModernStrategy};
use crate::raster::{Color, Font};
use crate::ui::{Canvas, Selection, Theme};
use crate::vga::Vga;

/// Where the first line starts.
const START: Point<Screen> = Point::new(6, 22);
const LINE_HEIGHT: i32 = 10;
/// The extra room above and below the list of calls.
const SECTION_GAP: i32 = 2;
const MOST_CALLS_SHOWN: i32 = 8;
/// The list of calls leaves this much room for the modelled speed and its graph.
const LEAST_TIMING_HEIGHT: i32 = 46;
/// The room between the graph and the edges of the readouts.
const GRAPH_MARGIN: i32 = 4;
/// The width of the names in modern mode's table, in letters.
const NAME_COLUMNS: usize = 22;

/// What the pointer is on.
#[derive(Clone, Copy)]
pub(super) enum Pointed {
    Pixel(Point<Vram>),
    PaletteIndex(u8),
}

impl Pointed {
    fn palette_index(self, card: &Vga) -> Option<u8> {
        match self {
            Self::Pixel(at) => card.memory().get(at.cast()),
            Self::PaletteIndex(index) => Some(index),
        }
    }
}

/// A canvas that is written on from the top, a line at a time.
pub(super) struct Readouts<'a> {
    canvas: &'a mut dyn Canvas,
    theme: Theme,
    /// Where the next text goes.
    pen: Point<Screen>,
    /// Where the palette is, which text must go round.
    palette: Option<Rect<Screen>>,
}

impl<'a> Readouts<'a> {
    pub(super) fn new(canvas: &'a mut dyn Canvas, palette: Option<Rect<Screen>>) -> Self {
        Self { theme: Theme::of(canvas), canvas, pen: START, palette }
    }

    /// Writes the first line, which both modes have.
    pub(super) fn write_status(&mut self, strategy: Option<&str>, message: &str) {
        if let Some(strategy) = strategy {
            self.write_value("Strategy", strategy);
        }
        self.write_words(message, self.theme.accent);
        self.end_line();
    }

    /// Writes a step of the lesson, in place of the rest.
    pub(super) fn write_lesson(&mut self, lesson: &Lesson, prompt: &str) {
        self.palette = None;
        for (text, color) in [
            (&*lesson.heading(), self.theme.faint),
            (lesson.sentence(), self.theme.ink),
            (prompt, self.theme.accent),
        ] {
            self.pen.y += LINE_HEIGHT / 2;
            self.write_words(text, color);
            self.end_line();
        }
    }

    /// Writes the rest for classic mode.
    pub(super) fn write_classic(
        &mut self,
        replay: &Replay,
        history: &History,
        palette_view: &PaletteView,
        pointed: Option<Pointed>,
        is_paused: bool,
    ) {
        let card = replay.card();
        self.write_paging(replay);
        self.write_pointed(card, pointed);
        if replay.paging().is_some() {
            self.write_counts(replay);
        }
        self.pen.y += SECTION_GAP;
        self.write_calls(replay, is_paused);
        let pointed_index = pointed.and_then(|pointed| pointed.palette_index(card));
        palette_view.draw(self.canvas, card.palette(), pointed_index);
        self.pen.y += SECTION_GAP;
        self.write_timing(replay, history);
    }

    /// Writes the rest for modern mode.
    pub(super) fn write_modern(&mut self, inspected: &InspectedScreen<'_>) {
        self.write_area("Level", inspected.level.bounds(), self.theme.faint);
        self.write_area("View", inspected.view, Color::WHITE);
        let work = inspected.screen.last_modern_report().work;
        if inspected.screen.modern().strategy() == ModernStrategy::Scroll {
            self.write_kept(inspected, work);
        } else {
            self.write_area("Copied to the buffer", work.copied, buffer_view::COPIED);
        }
        let camera_box = inspected.camera_box.unwrap_or_default();
        self.write_area("Camera's box", camera_box, buffer_view::CAMERA_BOX);
        let megabytes = inspected.screen.modern().memory_held().div_ceil(1_000_000);
        self.write_table_row("Memory held", &format!("{megabytes} MB"), self.theme.faint);
        self.end_line();
        self.write_words(explanation_of(inspected.screen.modern().strategy()), self.theme.ink);
        self.end_line();
        self.write_words(
            "F8 changes the strategy, and Tab shows the video memory of 1994.",
            self.theme.faint,
        );
    }

    /// Writes what the `scroll` strategy kept, and how much it drew.
    fn write_kept(&mut self, inspected: &InspectedScreen<'_>, work: FrameWork) {
        let renderer = inspected.screen.modern();
        let kept = match work.kept {
            Kept::Frame { moved } => format!("the frame, moved by {},{}", moved.x, moved.y),
            Kept::Planes => format!("{} planes", renderer.kept_planes().count()),
            Kept::Nothing => "nothing".to_owned(),
        };
        self.write_table_row("Kept", &kept, self.theme.faint);

        let view_pixels = inspected.screen.layout().level_area().size().area().max(1);
        let share = |pixels: usize| {
            format!(
                "{pixels} pixels, {:.1}% of the view",
                100.0 * pixels as f64 / view_pixels as f64
            )
        };
        self.write_table_row("Drawn on the frame", &share(work.pixels_drawn), kept_view::DRAWN);
        self.write_table_row(
            "Drawn on the planes",
            &share(work.plane_pixels_drawn),
            kept_view::DRAWN,
        );
    }

    fn write_area(&mut self, name: &str, area: Rect<World>, name_color: Color) {
        let place = format!("{} at {},{}", area.size(), area.left, area.top);
        self.write_table_row(name, if area.is_empty() { "none" } else { &place }, name_color);
    }

    fn write_table_row(&mut self, name: &str, value: &str, name_color: Color) {
        self.write(&format!("{name:NAME_COLUMNS$}"), name_color);
        self.write(value, self.theme.ink);
        self.end_line();
    }

    fn write_paging(&mut self, replay: &Replay) {
        let card = replay.card();
        let start_address = card.start_address() / PLANES as usize;
        let Some(paging) = replay.paging() else {
            self.write_value("Surface", card.memory().size());
            self.write_value(
                "Pan",
                format_args!("{},{}", card.pan_origin().x, card.pan_origin().y),
            );
            self.write_value("Start address", format_args!("{start_address:04X}"));
            self.end_line();
            return;
        };
        self.write_value("Page offsets: visual", paging.visual_page.top);
        self.write_value("hidden", paging.hidden_page.top);
        self.write_value("tiles", paging.tile_page.top);
        self.end_line();

        let tile = paging.tile_origin;
        let screen = paging.screen_origin;

        self.write_value("Tile origin", format_args!("{},{}", tile.x, tile.y));
        self.write_value("Screen origin", format_args!("{},{}", screen.x, screen.y));
        self.write_value("Start address", format_args!("{start_address:04X}"));
        self.end_line();
    }

    fn write_pointed(&mut self, card: &Vga, pointed: Option<Pointed>) {
        if let Some(Pointed::Pixel(at)) = pointed {
            let offset = at.y * card.memory().size().corner().x + at.x;
            self.write_value("Pixel", format_args!("{},{}", at.x, at.y));
            self.write_value("Address", format_args!("A000:{:04X}", offset / PLANES));
            self.write_value("Plane", offset % PLANES);
        }
        if let Some(index) = pointed.and_then(|pointed| pointed.palette_index(card)) {
            let [red, green, blue] = card.palette()[index].to_dac();
            self.write_value("Index", index);
            self.write_value("DAC", format_args!("{red},{green},{blue}"));
        } else {
            self.write_words("Point at a pixel for its address, plane and index", self.theme.faint);
        }
        self.end_line();
    }

    /// Writes how many steps of each purpose have been made.
    fn write_counts(&mut self, replay: &Replay) {
        for purpose in MARKED {
            let count = replay.steps_made().iter().filter(|step| step.purpose() == purpose).count();
            let legend = Legend::of(purpose);
            let text = format!("{} {count:<4}", legend.name);
            self.make_room_for(text.trim_end());
            self.write(&text, legend.color);
        }
        self.end_line();
    }

    /// Writes as many calls as the list has room for: in a pause the group that holds the latest
    /// call, and otherwise the first group.
    fn write_calls(&mut self, replay: &Replay, is_paused: bool) {
        let room = self.canvas.size().corner().y
            - LESSON_BUTTONS_HEIGHT
            - LEAST_TIMING_HEIGHT
            - self.pen.y;
        let shown = (room / LINE_HEIGHT).clamp(1, MOST_CALLS_SHOWN) as usize;
        let bottom = self.pen.y + shown as i32 * LINE_HEIGHT;
        let latest = if is_paused { replay.calls_made().checked_sub(1) } else { None };
        let mut selection = Selection::new(replay.call_count());
        selection.select(latest.unwrap_or(0));
        for index in selection.page(shown) {
            self.write_call(replay, index, latest == Some(index));
        }
        self.pen.y = bottom;
    }

    fn write_call(&mut self, replay: &Replay, index: usize, is_latest: bool) {
        let ink = if is_latest {
            self.theme.accent
        } else if index < replay.calls_made() {
            self.theme.ink
        } else {
            self.theme.faint
        };
        let mark = if is_latest { '>' } else { ' ' };
        self.write(&format!("{mark}{:3}/{:<4}", index + 1, replay.call_count()), ink);

        let steps = replay.call(index);
        let legend = replay.legend_of(&steps[0]);
        self.write(&format!("{:10}", legend.name), legend.color);
        let time = steps.iter().map(|step| step.bus().modelled_time()).sum();
        let description = steps[0].to_string();
        self.write(&format!("{:5.2} ms {description:.46}", milliseconds(time)), ink);
        if steps.len() > 1 {
            self.write(&format!(" +{}", steps.len() - 1), self.theme.faint);
        }
        self.end_line();
    }

    /// Writes the modelled speed, and fills the rest of the canvas with its graph.
    fn write_timing(&mut self, replay: &Replay, history: &History) {
        let bus_time = milliseconds(replay.modelled_time());
        let rate = history.frames_per_second();
        self.write_value("Modelled on an ISA card: bus time", format_args!("{bus_time:5.1} ms"));
        self.write_value("frames a second, at retraces", format_args!("{rate:.0}"));
        self.end_line();
        let mut graph = self.canvas.size().bounds().inset(GRAPH_MARGIN);
        graph.top = self.pen.y;
        graph.bottom -= LESSON_BUTTONS_HEIGHT;
        history.draw(self.canvas, graph, replay.budget());
    }

    fn write_value(&mut self, name: &str, value: impl Display) {
        self.make_room_for(&format!("{name} {value}"));
        self.write(&format!("{name} "), self.theme.faint);
        self.write(&format!("{value}  "), self.theme.ink);
    }

    fn write_words(&mut self, text: &str, color: Color) {
        for word in text.split_inclusive(' ') {
            self.make_room_for(word.trim_end());
            self.write(word, color);
        }
    }

    /// Starts a new line if `text` would not fit on this one.
    fn make_room_for(&mut self, text: &str) {
        let area = Rect::at(self.pen, Size::new(Font::NARROW.width(text), Font::HEIGHT));
        let fits = area.right <= self.canvas.size().corner().x
            && self.palette.is_none_or(|palette| !palette.overlaps(area));
        if !fits && self.pen.x > START.x {
            self.end_line();
        }
    }

    fn write(&mut self, text: &str, color: Color) {
        self.canvas.print(text, self.pen, Font::NARROW, color);
        self.pen.x += Font::NARROW.width(text) as i32;
    }

    fn end_line(&mut self) {
        self.pen = Point::new(START.x, self.pen.y + LINE_HEIGHT);
    }
}

fn explanation_of(strategy: ModernStrategy) -> &'static str {
    match strategy {
        ModernStrategy::Scroll => {
            "This strategy keeps what it drew, and draws only what is new: the green parts at the right. A plane is the layers that scroll at one speed."
        }
        ModernStrategy::Direct => {
            "This strategy keeps nothing, and draws every pixel from the tiles in every frame."
        }
        _ => {
            "This strategy keeps the whole level drawn as a background. It copies that to a buffer, draws the sprites there, and scales the view out of it."
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
