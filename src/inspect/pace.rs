//! When the watched app gets its next tick.

use std::time::Duration;

use crate::platform::TICKS_PER_SECOND;

/// How many times slower it can run.
const SLOWDOWNS: [u32; 3] = [1, 4, 16];

#[derive(Default)]
pub(super) struct Pace {
    pub(super) is_paused: bool,
    /// Whether a frame lasts as long as it would have on an ISA card.
    pub(super) is_1994: bool,
    slowness: usize,
    ticks_to_wait: f64,
}

impl Pace {
    pub(super) fn slowdown(&self) -> u32 {
        SLOWDOWNS[self.slowness]
    }

    pub(super) fn change_slowdown(&mut self) {
        (self.slowness, self.ticks_to_wait) = ((self.slowness + 1) % SLOWDOWNS.len(), 0.0);
    }

    /// Call it once a tick.
    pub(super) fn is_due(&mut self) -> bool {
        let is_waiting = self.ticks_to_wait >= 1.0;
        self.ticks_to_wait -= f64::from(u8::from(is_waiting));
        !is_waiting && !self.is_paused
    }

    /// Starts on a frame that a card of 1994 would have shown for so long.
    pub(super) fn begin_frame(&mut self, shown_in_1994: Duration) {
        let modelled = shown_in_1994.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let ticks = if self.is_1994 { modelled.max(1.0) } else { 1.0 };
        self.ticks_to_wait = self.ticks_to_wait.fract() + ticks * f64::from(self.slowdown()) - 1.0;
    }
}
