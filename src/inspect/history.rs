//! How long each of the last few seconds' frames would have taken on a VGA card of 1994, on the ISA
//! bus, and the inspector's graph of that.

use std::collections::VecDeque;
use std::time::Duration;

use super::legend::{GREEN, RED};
use super::replay::Replay;
use crate::geom::{Point, Rect, Screen};
use crate::raster::Font;
use crate::ui::{Canvas, Theme};

/// Frames older than this many are forgotten.
const MOST_FRAMES: usize = 1024;
/// The frame rate is the average over this many frames.
const RECENT_FRAMES: usize = 30;
/// The height of the graph, as a multiple of a frame's budget, which is the time between two
/// refreshes of the monitor.
const GRAPH_BUDGETS: u32 = 5;
const BAR_WIDTH: u32 = 2;

#[derive(Default)]
pub(super) struct History {
    /// The latest frame comes first.
    frames: VecDeque<FrameTimes>,
}

/// How long a frame would have taken on an ISA card.
struct FrameTimes {
    /// The time that the card's reads and writes take.
    on_bus: Duration,
    /// That time, rounded up to whole refreshes of the monitor.
    on_screen: Duration,
}

impl History {
    pub(super) fn add(&mut self, replay: &Replay) {
        self.frames.truncate(MOST_FRAMES);
        let times =
            FrameTimes { on_bus: replay.modelled_time(), on_screen: replay.shown_in_1994() };
        self.frames.push_front(times);
    }

    pub(super) fn frames_per_second(&self) -> f64 {
        let recent = self.frames.iter().take(RECENT_FRAMES);
        let count = recent.len();
        let time: Duration = recent.map(|frame| frame.on_screen).sum();
        count as f64 / time.as_secs_f64()
    }

    /// Draws a bar for each frame, with the latest on the right. A bar is red if its frame went
    /// over `budget`, which a line marks.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, area: Rect<Screen>, budget: Duration) {
        let theme = Theme::of(canvas);
        theme.draw_panel(canvas, area);
        let graph = area.inset(1);
        let top_of = |time: Duration| {
            let share = time.div_duration_f64(budget * GRAPH_BUDGETS).min(1.0);
            graph.bottom - (share * f64::from(graph.size().height)).ceil() as i32
        };

        let mut left = graph.right;
        for frame in &self.frames {
            left -= BAR_WIDTH as i32;
            let bar = Rect::new(left, top_of(frame.on_bus), BAR_WIDTH, area.size().height);
            let color = if frame.on_bus > budget { RED } else { GREEN };
            canvas.fill_rect(bar.intersect(graph), color);
        }

        let budget_line = Rect::new(graph.left, top_of(budget), graph.size().width, 1);
        canvas.fill_rect(budget_line, theme.ink);
        let label = format!("{:.0} Hz budget", 1.0 / budget.as_secs_f64());
        let label_height = Font::HEIGHT + 2;
        let label_area = Rect::new(
            graph.left + 1,
            budget_line.top - label_height as i32,
            Font::NARROW.width(&label) + 1,
            label_height,
        );
        canvas.fill_rect(label_area, theme.paper);
        canvas.print(&label, label_area.origin() + Point::new(1, 1), Font::NARROW, theme.ink);
    }
}
