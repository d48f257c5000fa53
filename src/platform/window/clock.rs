//! Turning real time into ticks.

use std::time::{Duration, Instant};

use crate::platform::TICKS_PER_SECOND;

pub(super) const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, such as a drag of the window, the rest of the time is dropped.
const MAX_CATCH_UP: Duration = Duration::from_millis(200);

pub(super) struct Clock {
    next_tick: Instant,
}

impl Clock {
    pub(super) fn new(now: Instant) -> Self {
        Self { next_tick: now }
    }

    pub(super) fn next_tick(&self) -> Instant {
        self.next_tick
    }

    /// Whether a tick is due, which then counts as run.
    pub(super) fn take_tick(&mut self, now: Instant) -> bool {
        if now < self.next_tick {
            return false;
        }
        self.next_tick = now - (now - self.next_tick).min(MAX_CATCH_UP) + TICK;
        true
    }

    /// How much of the time from the last tick to the next has passed, from 0 to 1.
    pub(super) fn progress(&self, now: Instant) -> f64 {
        1.0 - self.next_tick.saturating_duration_since(now).div_duration_f64(TICK).min(1.0)
    }

    /// Drops the ticks before `now`.
    pub(super) fn skip_to(&mut self, now: Instant) {
        self.next_tick = self.next_tick.max(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_due(clock: &mut Clock, now: Instant) -> usize {
        std::iter::from_fn(|| clock.take_tick(now).then_some(())).count()
    }

    #[test]
    fn the_speed_is_the_same_on_any_display() {
        for hertz in [30, 60, 75, 144] {
            let start = Instant::now();
            let mut clock = Clock::new(start);
            let frames =
                (0..=10 * hertz).map(|frame| start + Duration::from_secs(frame) / hertz as u32);
            assert_eq!(frames.map(|now| ticks_due(&mut clock, now)).sum::<usize>(), 601);
        }
    }

    #[test]
    fn catching_up_after_a_stall_is_capped() {
        let start = Instant::now();
        assert_eq!(ticks_due(&mut Clock::new(start), start + Duration::from_secs(30)), 13);
    }
}
