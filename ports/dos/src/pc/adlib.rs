//! The AdLib card, or the OPL2 of any card that is like it.

use super::ports;
use crate::format::tune::{CHANNELS, KEY, register_of};

const ADDRESS: u16 = 0x388;
const DATA: u16 = 0x389;
/// The chip needs 3.3 and 23 microseconds after its two writes. A read of its port takes about one.
const READS_AFTER_ADDRESS: u32 = 6;
const READS_AFTER_DATA: u32 = 35;
const WAVES: u8 = 1;
const TIMER: u8 = 2;
const TIMER_CONTROL: u8 = 4;

static mut IS_PRESENT: bool = false;

/// Looks for a card, by whether the timer of its chip runs out, and clears it.
pub fn start() {
    const TIMER_FLAGS: u8 = 0xe0;
    const HAS_RUN_OUT: u8 = 0xc0;
    reset_timers();
    let before = ports::read(ADDRESS);
    send(TIMER, 0xff);
    send(TIMER_CONTROL, 0x21);
    wait(400);
    let after = ports::read(ADDRESS);
    reset_timers();
    if before & TIMER_FLAGS != 0 || after & TIMER_FLAGS != HAS_RUN_OUT {
        return;
    }
    // SAFETY: there is one thread, and no interrupt uses it.
    unsafe { IS_PRESENT = true };
    stop();
    write(WAVES, 0x20);
}

fn is_present() -> bool {
    // SAFETY: as in `start`.
    unsafe { IS_PRESENT }
}

/// Leaves every voice silent, and every register as a reset does.
pub fn stop() {
    if !is_present() {
        return;
    }
    // The fastest release ends what still rings.
    for register in 0x80..=0x95 {
        write(register, 0xff);
    }
    release_notes();
    wait(3000);
    for register in WAVES..=0xf5 {
        write(register, 0);
    }
}

pub fn release_notes() {
    for channel in 0..CHANNELS {
        write(register_of(channel, KEY), 0);
    }
}

/// With no card, it does nothing.
pub fn write(register: u8, value: u8) {
    if is_present() {
        send(register, value);
    }
}

fn send(register: u8, value: u8) {
    ports::write(ADDRESS, register);
    wait(READS_AFTER_ADDRESS);
    ports::write(DATA, value);
    wait(READS_AFTER_DATA);
}

fn reset_timers() {
    send(TIMER_CONTROL, 0x60);
    send(TIMER_CONTROL, 0x80);
}

fn wait(reads: u32) {
    for _ in 0..reads {
        ports::read(ADDRESS);
    }
}
