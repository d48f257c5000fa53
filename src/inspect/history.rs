//! The modelled cost of the last few seconds of frames, and its graph.

use std::collections::VecDeque;
use std::time::Duration;

use super::legend::{GREEN, RED};
use super::replay::Replay;
use crate::geom::{Point, Rect, Screen};
use crate::raster::Font;
use crate::ui::{Canvas, Theme};

const MOST_FRAMES: usize = 1024;
/// The frame rate is that of so many.
const RECENT_FRAMES: usize = 30;
/// The height of the graph, in budgets.
const BUDGETS: u32 = 5;
const BAR_WIDTH: u32 = 2;

/// Each frame's time on the bus and on the screen, from the latest back.
#[derive(Default)]
pub(super) struct History(VecDeque<(Duration, Duration)>);

impl History {
    pub(super) fn add(&mut self, replay: &Replay) {
        self.0.truncate(MOST_FRAMES);
        self.0.push_front((replay.modelled_time(), replay.shown_in_1994()));
    }

    pub(super) fn frames_per_second(&self) -> f64 {
        let recent = self.0.iter().take(RECENT_FRAMES).map(|&(_, shown)| shown);
        recent.len() as f64 / recent.sum::<Duration>().as_secs_f64()
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas, area: Rect<Screen>, budget: Duration) {
        let (theme, inside) = (Theme::of(canvas), area.inset(1));
        theme.draw_panel(canvas, area);
        let top_of = |time: Duration| {
            let share = time.div_duration_f64(budget * BUDGETS).min(1.0);
            inside.bottom - (share * f64::from(inside.size().height)).ceil() as i32
        };
        for (&(time, _), age) in self.0.iter().zip(1..) {
            let bar = Rect::new(
                inside.right - age * BAR_WIDTH as i32,
                top_of(time),
                BAR_WIDTH,
                area.size().height,
            );
            canvas.fill_rect(bar.intersect(inside), if time > budget { RED } else { GREEN });
        }
        canvas.fill_rect(Rect::new(inside.left, top_of(budget), inside.size().width, 1), theme.ink);
        let label = format!("{:.0} Hz budget", 1.0 / budget.as_secs_f64());
        let at = Point::new(inside.left + 2, top_of(budget) - 9);
        canvas.fill_rect(
            Rect::new(at.x - 1, at.y - 1, Font::NARROW.width(&label) + 1, 10),
            theme.paper,
        );
        canvas.print(&label, at, Font::NARROW, theme.ink);
    }
}
