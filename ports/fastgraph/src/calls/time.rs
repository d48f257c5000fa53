//! The BIOS's clock, and the timer's interrupt.

use std::ffi::{c_int, c_long};
use std::time::Duration;

use super::arguments::{count, short};
use crate::clock::BIOS_TICK;
use crate::program::{Handler, TIMER_HANDLER, poll, wait, wait_until, warn, with};

const TIMER_VECTOR: c_int = 0x1c;

#[unsafe(no_mangle)]
extern "C" fn fg_getclock() -> c_long {
    poll(|pc| pc.clock.bios_ticks_since_midnight().into())
}

#[unsafe(no_mangle)]
extern "C" fn fg_waitfor(ticks: c_int) {
    // It counts changes of the clock, so the first may come at once.
    match count(short(ticks)).checked_sub(1) {
        Some(whole_ticks) => {
            wait_until(with(|pc| pc.clock.next(BIOS_TICK)) + BIOS_TICK * whole_ticks as u32)
        }
        None => poll(|_| ()),
    }
}

/// This takes the place of the book's `TIMER.ASM`, which leaves a fast timer as it is.
#[unsafe(no_mangle)]
extern "C" fn modex_set_rate(factor: c_int) {
    with(|pc| {
        if factor <= 1 || pc.clock.timer_factor == 1 {
            pc.clock.timer_factor = short(factor).max(1) as u32;
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn modex_getvect(vector: c_int) -> Handler {
    extern "C" fn do_nothing() {}
    TIMER_HANDLER.get().filter(|_| vector == TIMER_VECTOR).unwrap_or(do_nothing)
}

#[unsafe(no_mangle)]
extern "C" fn modex_setvect(vector: c_int, handler: Option<Handler>) {
    if vector == TIMER_VECTOR {
        TIMER_HANDLER.set(handler);
    } else {
        warn(format!(
            "the handler of interrupt {vector:02X}h is never called; only that of 1Ch is"
        ));
    }
}

#[unsafe(no_mangle)]
extern "C" fn modex_delay(milliseconds: c_int) {
    wait(Duration::from_millis(count(milliseconds) as u64));
}
