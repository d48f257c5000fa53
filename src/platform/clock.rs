//! Turning the time that passes, as the main loop reports it, into ticks at a fixed rate.

use std::time::Duration;

use super::tick::TICKS_PER_SECOND;

pub(super) const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, such as a drag of the window, the rest of the time is dropped.
const MAX_CATCH_UP: Duration = Duration::from_millis(200);
/// The most ticks that can be due at once.
pub(super) const MAX_TICKS_DUE: usize = (MAX_CATCH_UP.as_nanos() / TICK.as_nanos()) as usize + 1;

/// A new clock has its first tick due at once.
#[derive(Default)]
pub(super) struct Clock {
    /// The time until the next tick, which is zero while one is due.
    wait: Duration,
    /// How long ago the tick that is due should have run.
    lateness: Duration,
}

impl Clock {
    pub(super) fn pass(&mut self, elapsed: Duration) {
        let overshoot = elapsed.saturating_sub(self.wait);
        self.wait = self.wait.saturating_sub(elapsed);
        self.lateness = self.lateness.saturating_add(overshoot).min(MAX_CATCH_UP);
    }

    pub(super) fn time_to_next_tick(&self) -> Duration {
        self.wait
    }

    /// Whether a tick is due, which then counts as run.
    pub(super) fn take_tick(&mut self) -> bool {
        if !self.wait.is_zero() {
            return false;
        }
        self.wait = TICK.saturating_sub(self.lateness);
        self.lateness = self.lateness.saturating_sub(TICK);
        true
    }

    /// How much of the time from the last tick to the next has passed, from 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        1.0 - self.wait.div_duration_f64(TICK)
    }

    /// Forgets the ticks that were missed, so that at most one is due.
    pub(super) fn drop_missed_ticks(&mut self) {
        self.lateness = Duration::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_after(clock: &mut Clock, elapsed: Duration) -> usize {
        clock.pass(elapsed);
        let mut ticks = 0;
        while clock.take_tick() {
            ticks += 1;
        }
        ticks
    }

    #[test]
    fn the_speed_is_the_same_on_any_display() {
        for hertz in [30, 60, 75, 144] {
            let time_of = |frame| Duration::from_secs(1) * frame / hertz;
            let mut clock = Clock::default();
            let mut ticks = ticks_after(&mut clock, Duration::ZERO);
            for frame in 0..10 * hertz {
                ticks += ticks_after(&mut clock, time_of(frame + 1) - time_of(frame));
            }
            assert_eq!(ticks, 601);
        }
    }

    #[test]
    fn catching_up_after_a_stall_is_capped() {
        assert_eq!(ticks_after(&mut Clock::default(), Duration::from_secs(30)), 13);
        assert_eq!(ticks_after(&mut Clock::default(), Duration::MAX), MAX_TICKS_DUE);
    }
}
