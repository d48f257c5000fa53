//! Bitmaps in the program's memory. Each starts with its bottom row, whose left end is at the position.

use std::ffi::c_int;

use modex::geom::{Point, Rect, Size, Vram};
use modex::raster::{Bitmap, Blit, Flip};
use modex::vga::MEMORY_BYTES;

use super::arguments::{bytes, bytes_mut, count, short, size};
use crate::program::{warn, with};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clipping {
    On,
    Off,
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_drwimage(map: *const u8, width: c_int, height: c_int) {
    // SAFETY: see the module.
    unsafe { draw_image("fg_drwimage", map, size(width, height), Blit::KEYED, Clipping::Off) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_clpimage(map: *const u8, width: c_int, height: c_int) {
    // SAFETY: see the module.
    unsafe { draw_image("fg_clpimage", map, size(width, height), Blit::KEYED, Clipping::On) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_flpimage(map: *const u8, width: c_int, height: c_int) {
    let mirrored = Blit::KEYED.flipped(Flip::HORIZONTAL);
    // SAFETY: see the module.
    unsafe { draw_image("fg_flpimage", map, size(width, height), mirrored, Clipping::On) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_putimage(map: *const u8, width: c_int, height: c_int) {
    // SAFETY: see the module.
    unsafe { draw_image("fg_putimage", map, size(width, height), Blit::OPAQUE, Clipping::Off) };
}

/// # Safety
///
/// As for [`bytes`].
unsafe fn draw_image(
    function: &str,
    map: *const u8,
    size: Size<Vram>,
    style: Blit,
    clipping: Clipping,
) {
    // SAFETY: that is the caller's promise.
    let Some(map) = (unsafe { bitmap(function, map, size) }) else { return };
    let top_down = Bitmap::from_fn(size.cast(), |at| {
        map[(size.height as usize - 1 - at.y as usize) * size.width as usize + at.x as usize]
    });
    with(|pc| {
        let card = &mut pc.card;
        let lower_left = card.position;
        let draw = |vga: &mut modex::vga::Vga, shift| {
            vga.draw_image(top_down.view(), lower_left + shift, style)
        };
        match clipping {
            Clipping::On => card.draw_inside(card.clip, draw),
            Clipping::Off => card.draw_unclipped(card.area_at_position(size), draw),
        }
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_getimage(map: *mut u8, width: c_int, height: c_int) {
    let size = size(width, height);
    // SAFETY: see the module.
    if let Some(map) = unsafe { bitmap_mut("fg_getimage", map, size) } {
        with(|pc| {
            for (byte, at) in map.iter_mut().zip(size.bounds().points()) {
                *byte = pc.card.pixel(pc.card.position + Point::new(at.x, -at.y));
            }
        });
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_drawmap(map: *const u8, width: c_int, height: c_int) {
    let size = size(width, height);
    // SAFETY: see the module.
    if let Some(map) = unsafe { bitmap("fg_drawmap", map, size) } {
        with(|pc| {
            let card = &mut pc.card;
            let color = card.color;
            for (bits, row) in map.chunks(size.width as usize).zip(0..) {
                let start = card.position - Point::new(0, row);
                let area = Rect::at(start, Size::new(8 * size.width, 1));
                card.draw_unclipped(area, |vga, shift| vga.draw_bits(bits, start + shift, color));
            }
        });
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_getmap(map: *mut u8, width: c_int, height: c_int) {
    let size = size(width, height);
    // SAFETY: see the module.
    if let Some(map) = unsafe { bitmap_mut("fg_getmap", map, size) } {
        with(|pc| {
            let card = &pc.card;
            for (byte, at) in map.iter_mut().zip(size.bounds().points()) {
                let is_set = |bit: i32| {
                    card.pixel(card.position + Point::new(8 * at.x + bit, -at.y)) == card.color
                };
                *byte = (0..8).fold(0, |bits, bit| bits << 1 | u8::from(is_set(bit)));
            }
        });
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_display(runs: *const u8, run_count: c_int, width: c_int) {
    let width = short(width);
    // SAFETY: see the module.
    let Some(runs) = (unsafe { bytes("fg_display", runs, 2 * count(run_count)) }) else { return };
    with(|pc| {
        let card = &mut pc.card;
        let mut pen = Point::ZERO;
        for run in runs.chunks(2).filter(|_| width > 0) {
            let mut left_over = i32::from(run[1]);
            while left_over > 0 {
                let length = left_over.min(width - pen.x);
                card.fill(Rect::at(card.position + pen, Size::new(length as u32, 1)), run[0]);
                left_over -= length;
                pen.x += length;
                if pen.x == width {
                    pen = Point::new(0, pen.y.saturating_sub(1));
                }
            }
        }
    });
}

/// # Safety
///
/// As for [`bytes`].
unsafe fn bitmap<'a>(function: &str, map: *const u8, size: Size<Vram>) -> Option<&'a [u8]> {
    // SAFETY: that is the caller's promise.
    is_plausible(function, size).then(|| unsafe { bytes(function, map, size.area()) })?
}

/// # Safety
///
/// As for [`bytes_mut`].
unsafe fn bitmap_mut<'a>(function: &str, map: *mut u8, size: Size<Vram>) -> Option<&'a mut [u8]> {
    // SAFETY: that is the caller's promise.
    is_plausible(function, size).then(|| unsafe { bytes_mut(function, map, size.area()) })?
}

/// No DOS program could hold a bitmap that is larger than video memory, so such a size is a mistake.
fn is_plausible(function: &str, size: Size<Vram>) -> bool {
    if size.area() > MEMORY_BYTES {
        warn(format!(
            "{function} does nothing with a bitmap of {size}, which is larger than video memory"
        ));
    }
    (1..=MEMORY_BYTES).contains(&size.area())
}
