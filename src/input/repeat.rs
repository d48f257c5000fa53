//! The repeat of held keys, in ticks, so that it does not depend on the keyboard's settings.

use super::key::Key;
use super::snapshot::Input;

/// The original's 250 ms.
const DELAY_TICKS: u32 = 15;
/// The original's 30 a second.
const PERIOD_TICKS: u32 = 2;

#[doc(hidden)]
#[derive(Default)]
pub struct Repeat {
    ticks_left: u32,
}

impl Repeat {
    /// Whether those of `keys` that are held repeat in this tick.
    pub fn tick(&mut self, input: &Input, keys: &[Key]) -> bool {
        if keys.iter().any(|&key| input.pressed_at(key))
            || !keys.iter().any(|&key| input.held_at(key))
        {
            self.ticks_left = DELAY_TICKS;
            return false;
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let repeats = self.ticks_left == 0;
        if repeats {
            self.ticks_left = PERIOD_TICKS;
        }
        repeats
    }
}
