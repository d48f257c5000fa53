//! When the inspected app gets its next tick.

use std::time::Duration;

use crate::platform::TICKS_PER_SECOND;

/// How many times slower the app can run.
const SLOWDOWNS: [u32; 3] = [1, 4, 16];

#[derive(Default)]
pub(super) struct Pace {
    pub(super) is_paused: bool,
    /// Whether a frame lasts as long as it would have on a video card of 1994, on the ISA bus.
    pub(super) is_1994: bool,
    slowdown_index: usize,
    /// A fraction of a tick carries over to the next frame, so that the average speed is right.
    ticks_to_wait: f64,
}

impl Pace {
    /// How many times slower the app runs.
    pub(super) fn slowdown(&self) -> u32 {
        SLOWDOWNS[self.slowdown_index]
    }

    /// Goes on to the next slowdown, and from the slowest back to full speed.
    pub(super) fn change_slowdown(&mut self) {
        self.slowdown_index = (self.slowdown_index + 1) % SLOWDOWNS.len();
        self.ticks_to_wait = 0.0;
    }

    /// Lets one tick of the inspector pass, and returns whether the app is due a frame.
    pub(super) fn tick(&mut self) -> bool {
        if self.ticks_to_wait >= 1.0 {
            self.ticks_to_wait -= 1.0;
            return false;
        }
        !self.is_paused
    }

    /// Starts to show a frame, which a card of 1994 would have shown for `shown_in_1994`.
    pub(super) fn begin_frame(&mut self, shown_in_1994: Duration) {
        let modelled_ticks = shown_in_1994.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let ticks = if self.is_1994 { modelled_ticks.max(1.0) } else { 1.0 };
        let slowed_ticks = ticks * f64::from(self.slowdown());
        // The tick that made the frame is the first of those.
        self.ticks_to_wait = self.ticks_to_wait.fract() + slowed_ticks - 1.0;
    }
}
