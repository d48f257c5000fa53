//! The game's clock, which counts the interrupts of the PC's timer.

use super::ports;

/// This is the rate of a score, and five times that of the game's ticks.
pub const COUNTS_PER_SECOND: u32 = 300;
pub const DIVISOR: u16 = (1_193_182 / COUNTS_PER_SECOND) as u16;
const CONTROL: u16 = 0x43;
const COUNTER: u16 = 0x40;
const SQUARE_WAVE: u8 = 0x36;

unsafe extern "C" {
    static mut timer_count: u32;
}

pub fn now() -> u32 {
    // SAFETY: one instruction reads it, so an interrupt cannot come between.
    unsafe { (&raw const timer_count).read_volatile() }
}

/// Does `work` in no time of the game's, so that nothing has to catch up with a slow disk.
pub fn stopped<T>(work: impl FnOnce() -> T) -> T {
    let before = now();
    let result = work();
    // SAFETY: as in `now`.
    unsafe { (&raw mut timer_count).write_volatile(before) };
    result
}

pub(super) fn speed_up() {
    set_divisor(DIVISOR);
}

/// The BIOS divides by 65,536, which is written as 0.
pub(super) fn slow_down() {
    set_divisor(0);
}

fn set_divisor(divisor: u16) {
    ports::write(CONTROL, SQUARE_WAVE);
    for byte in divisor.to_le_bytes() {
        ports::write(COUNTER, byte);
    }
}
