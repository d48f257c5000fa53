//! Taking the timer and the keyboard from the BIOS, and giving them back.

use std::arch::asm;

use super::real_mode::{self, FarPointer, INTERRUPT_MASK, MASK_OF_DOS, Registers};
use super::{ports, timer};

const TIMER_VECTOR: u8 = 8;
const ALL_BUT_TIMER_AND_KEYBOARD: u8 = 0xfc;
/// The BIOS's record of which of Shift, Ctrl and Alt are down is the low half of this byte.
const MODIFIERS: u16 = 0x417;

unsafe extern "C" {
    fn real_timer();
    static mut bios_timer: FarPointer;
    static mut owed_bios_ticks: u32;
}

pub fn start() {
    // SAFETY: interrupts are off until the end, and `start.s` has a gate for each that is unmasked.
    unsafe {
        bios_timer = real_mode::vector(TIMER_VECTOR).read_volatile();
        real_mode::vector(TIMER_VECTOR).write_volatile(FarPointer::to_handler(real_timer));
        MASK_OF_DOS = Some(ports::read(INTERRUPT_MASK));
        ports::write(INTERRUPT_MASK, ALL_BUT_TIMER_AND_KEYBOARD);
        timer::speed_up();
        asm!("sti");
    }
}

pub fn stop() {
    // SAFETY: this undoes `start`, with interrupts off.
    unsafe {
        let Some(mask) = MASK_OF_DOS else { return };
        run_bios_clock();
        asm!("cli");
        MASK_OF_DOS = None;
        timer::slow_down();
        real_mode::vector(TIMER_VECTOR).write_volatile(bios_timer);
        // The BIOS has not seen the keys come up that were down as the game started.
        let modifiers = real_mode::pointer_at::<u8>(0, MODIFIERS);
        modifiers.write_volatile(modifiers.read_volatile() & 0xf0);
        ports::write(INTERRUPT_MASK, mask);
    }
}

/// Gives the BIOS the ticks that it has missed. They keep DOS's clock, and stop the floppy's motor.
pub fn run_bios_clock() {
    // SAFETY: one instruction lowers the count, so the timer cannot come between. The handler takes no registers.
    unsafe {
        while (&raw const owed_bios_ticks).read_volatile() > 0 {
            asm!("dec dword ptr [{}]", sym owed_bios_ticks);
            real_mode::call(bios_timer, Registers::default());
        }
    }
}
