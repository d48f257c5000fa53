//! The program's time, and the PC's timer.

use std::time::{Duration, SystemTime};

use modex::platform::TICKS_PER_SECOND;

/// The BIOS counts 18.2 of these a second.
pub const BIOS_TICK: Duration = Duration::from_nanos(54_925_401);
/// This is time for many calls and for no poll, before there is any window.
const HEAD_START: Duration = Duration::from_micros(40);
const DAY_SECONDS: u64 = 24 * 60 * 60;
/// A scripted run starts at noon. Programs take the clock for a seed, and 0 is a poor one.
const SCRIPT_START: Duration = Duration::from_secs(DAY_SECONDS / 2);

#[derive(Clone)]
pub struct Clock {
    /// This is counted from the program's start.
    pub now: Duration,
    turns: u32,
    time_of_day_at_start: Duration,
    /// How many times as fast as the BIOS's the timer runs.
    pub timer_factor: u32,
}

impl Clock {
    pub fn new(is_scripted: bool) -> Self {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let time_of_day_at_start =
            if is_scripted { SCRIPT_START } else { Duration::from_secs(seconds % DAY_SECONDS) };
        Self { now: Duration::ZERO, turns: 0, time_of_day_at_start, timer_factor: 1 }
    }

    pub fn start_turn(&mut self) {
        self.turns += 1;
    }

    /// The program must hand the machine back before it passes this.
    pub fn end_of_turn(&self) -> Duration {
        Duration::from_secs(self.turns.into()) / TICKS_PER_SECOND + HEAD_START
    }

    /// The next multiple of `period` after now.
    pub fn next(&self, period: Duration) -> Duration {
        let periods = self.now.as_nanos() / period.as_nanos() + 1;
        Duration::from_nanos((periods * period.as_nanos()) as u64)
    }

    pub fn next_timer_interrupt(&self) -> Duration {
        self.next(BIOS_TICK / self.timer_factor)
    }

    pub fn bios_ticks_since_midnight(&self) -> u32 {
        let ticks = |time: Duration| time.as_nanos() / BIOS_TICK.as_nanos();
        ((ticks(self.time_of_day_at_start) + ticks(self.now))
            % ticks(Duration::from_secs(DAY_SECONDS))) as u32
    }
}
