//! When held keys repeat. The time is counted in ticks, so it does not depend on the keyboard's
//! settings.
//!
//! A key goes by its place, which is the key in the same position on a US keyboard. The timing is
//! that of the level editor in the 1994 book *Action Arcade Adventure Set*.

use super::key::Key;

/// The original editor waited 250 ms before the first repeat.
const DELAY_TICKS: u64 = 15;
/// The original editor repeated 30 times a second.
const PERIOD_TICKS: u64 = 2;

#[derive(Clone, Debug)]
pub(super) struct RepeatTimer {
    /// The number of the current tick.
    tick: u64,
    /// The tick in which each place was last pressed, in the order of [`Key::ALL`].
    last_presses: [u64; Key::ALL.len()],
}

impl RepeatTimer {
    pub(super) fn new() -> Self {
        Self { tick: 0, last_presses: [0; Key::ALL.len()] }
    }

    pub(super) fn note_press(&mut self, place: Key) {
        self.last_presses[place as usize] = self.tick;
    }

    pub(super) fn end_tick(&mut self) {
        self.tick += 1;
    }

    /// Whether a repeat falls on this tick, counting from the latest press of any of `places`.
    pub(super) fn is_due(&self, places: &[Key]) -> bool {
        let mut latest_press = 0;
        for &place in places {
            latest_press = latest_press.max(self.last_presses[place as usize]);
        }
        let age = self.tick - latest_press;
        age >= DELAY_TICKS && (age - DELAY_TICKS).is_multiple_of(PERIOD_TICKS)
    }
}
