//! The palette. Its levels are from 0 to 63, and its entries wrap round after 255.

use std::ffi::c_int;
use std::time::Duration;

use modex::raster::Color;

use super::arguments::{bytes, bytes_mut, count, short};
use crate::program::{wait, with};

/// Three writes to a port take this long. That paces a fade which has no wait of its own.
const ENTRY_TIME: Duration = Duration::from_micros(3);
const ENTRIES: usize = 256;

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_setdacs(first: c_int, entries: c_int, levels: *const u8) {
    // SAFETY: see the module.
    let Some(levels) = (unsafe { bytes("fg_setdacs", levels, 3 * count(short(entries))) }) else {
        return;
    };
    let colors = Vec::from_iter(levels.as_chunks().0.iter().copied().map(Color::from_dac));
    let first = first as u8;
    let (before_end, wrapped) = colors.split_at(colors.len().min(ENTRIES - usize::from(first)));
    with(|pc| {
        pc.card.vga.set_palette(first, before_end);
        for lap in wrapped.chunks(ENTRIES) {
            pc.card.vga.set_palette(0, lap);
        }
    });
    wait(ENTRY_TIME * colors.len() as u32);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_getdacs(first: c_int, entries: c_int, levels: *mut u8) {
    // SAFETY: see the module.
    let Some(levels) = (unsafe { bytes_mut("fg_getdacs", levels, 3 * count(short(entries))) })
    else {
        return;
    };
    with(|pc| {
        for (step, entry) in levels.as_chunks_mut().0.iter_mut().enumerate() {
            *entry = pc.card.vga.palette()[(first as u8).wrapping_add(step as u8)].to_dac();
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_setrgb(entry: c_int, red: c_int, green: c_int, blue: c_int) {
    with(|pc| {
        pc.card
            .vga
            .set_palette(entry as u8, &[Color::from_dac([red as u8, green as u8, blue as u8])])
    });
    wait(ENTRY_TIME);
}
