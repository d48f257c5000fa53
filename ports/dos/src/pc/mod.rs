//! The machine: DOS, the BIOS and the hardware. All of the runtime's `unsafe` code is here.

pub mod adlib;
pub mod dos;
pub mod heap;
pub mod interrupts;
pub mod keyboard;
mod ports;
mod real_mode;
pub mod timer;
pub mod vga;
pub mod video_memory;

use std::fmt::Display;

std::arch::global_asm!(include_str!("start.s"), TIMER_DIVISOR = const timer::DIVISOR, options(att_syntax));

std::arch::global_asm!(include_str!("copying.s"), options(att_syntax));

/// Puts back whatever has been changed of the sound, the interrupts and the screen.
pub fn restore() {
    adlib::stop();
    interrupts::stop();
    vga::stop();
}

/// Leaves with a message. It allocates nothing, so that it can tell of a lack of memory.
pub fn fail(message: impl Display) -> ! {
    restore();
    dos::print_line(&message);
    dos::exit(1)
}

/// `start.s` calls this for any fault of the processor, and so for a panic.
#[unsafe(no_mangle)]
extern "C" fn crash() -> ! {
    fail("The game has met a fault of its own. Your progress up to the last level is kept.")
}

#[panic_handler]
fn panic(_: &std::panic::PanicInfo<'_>) -> ! {
    crash()
}
