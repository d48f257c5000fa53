//! The processor's input and output ports.

use std::arch::asm;

pub fn read(port: u16) -> u8 {
    let value;
    // SAFETY: no device that we drive can write to memory.
    unsafe {
        asm!("in al, dx", out("al") value, in("dx") port, options(nomem, nostack, preserves_flags))
    };
    value
}

pub fn write(port: u16, value: u8) {
    // SAFETY: as in `read`.
    unsafe {
        asm!("out dx, al", in("dx") port, in("al") value, options(nomem, nostack, preserves_flags))
    };
}

/// Writes `index` to `port` and `value` to the next, which is how most of a VGA's registers are set.
#[inline(always)]
pub fn write_indexed(port: u16, index: u8, value: u8) {
    let both = u16::from_le_bytes([index, value]);
    // SAFETY: as in `read`.
    unsafe {
        asm!("out dx, ax", in("dx") port, in("ax") both, options(nomem, nostack, preserves_flags))
    };
}
