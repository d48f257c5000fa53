//! Writing to the four planes of the VGA, and copying through its latches.

use std::arch::asm;

use super::ports;
use super::real_mode::pointer_at;

/// A place in video memory. It holds four pixels in a row, one in each plane.
pub type Address = u16;

/// The addresses from a pixel to the one below it, on a surface that is 352 pixels wide.
pub const PITCH: Address = 352 / 4;

const SEQUENCER: u16 = 0x3c4;
const MAP_MASK: u8 = 0x02;
const GRAPHICS: u16 = 0x3ce;
const BIT_MASK: u8 = 0x08;

/// The 64 KB through which all planes are reached. The BIOS's ROM is not writable, and the room
/// before it is the card's too, so even a run that passes the last address harms nothing.
#[derive(Clone, Copy)]
pub struct VideoMemory(*mut u8);

impl VideoMemory {
    /// Later writes go to each plane that has its bit in `mask`.
    #[inline(always)]
    pub fn with_planes(mask: u8) -> Self {
        ports::write_indexed(SEQUENCER, MAP_MASK, mask);
        Self(pointer_at(0xa000, 0))
    }

    #[inline(always)]
    pub fn write(self, address: Address, color: u8) {
        // SAFETY: the address is in video memory, which no Rust value uses.
        unsafe { self.at(address).write_volatile(color) };
    }

    /// Writes the index of each of `colors` down a column.
    #[inline(always)]
    pub fn write_column(self, address: Address, colors: &[u8], indices: &[u8; 256]) {
        // SAFETY: it reads only the two slices, and the callers clip the column to a page.
        unsafe {
            asm!(
                "jecxz 3f",
            "2: movzx eax, byte ptr [{end} + ecx]",
                "mov al, [{indices} + eax]",
                "mov [{to}], al",
                "add {to}, {pitch}",
                "inc ecx",
                "jnz 2b",
            "3:",
                end = in(reg) colors.as_ptr_range().end,
                indices = in(reg) indices,
                to = inout(reg) self.at(address) => _,
                pitch = const PITCH,
                inout("ecx") colors.len().wrapping_neg() => _,
                out("eax") _,
                options(nostack),
            );
        }
    }

    /// Writes four colours, each `STEP` addresses after the last.
    #[inline(always)]
    pub fn write_spaced<const STEP: usize>(self, address: Address, colors: &[u8; 4]) {
        let first = self.at(address);
        // SAFETY: as in `write`.
        unsafe {
            first.write_volatile(colors[0]);
            first.wrapping_add(STEP).write_volatile(colors[1]);
            first.wrapping_add(2 * STEP).write_volatile(colors[2]);
            first.wrapping_add(3 * STEP).write_volatile(colors[3]);
        }
    }

    pub fn fill(self, address: Address, count: Address, color: u8) {
        // SAFETY: as in `write`.
        unsafe {
            asm!("rep stosb", inout("edi") self.at(address) => _, inout("ecx") usize::from(count) => _, in("al") color, options(nostack));
        }
    }

    #[inline(always)]
    fn at(self, address: Address) -> *mut u8 {
        self.0.wrapping_add(address.into())
    }
}

/// While this lives, a read loads a pixel of each plane into the latches, and a write stores those.
/// So one byte moves four pixels, and none of them crosses the bus.
pub struct Latches(VideoMemory);

impl Latches {
    pub fn new() -> Self {
        ports::write_indexed(GRAPHICS, BIT_MASK, 0);
        Self(VideoMemory::with_planes(0xf))
    }

    /// Copies `count` addresses, which may overlap. This is `fg_transfer` for whole rows.
    pub fn copy(&self, from: Address, to: Address, count: Address) {
        let first = if to > from { count - 1 } else { 0 };
        // SAFETY: as in `write`. The direction and ESI, which the compiler keeps for itself, are put back.
        unsafe {
            asm!(
                "xchg esi, {from}",
                "cmp edi, esi",
                "jbe 2f",
                "std",
                "2: rep movsb",
                "cld",
                "mov esi, {from}",
                from = inout(reg) self.0.at(from + first) => _,
                inout("edi") self.0.at(to + first) => _,
                inout("ecx") usize::from(count) => _,
                options(nostack),
            );
        }
    }

    /// Copies a block, whose 64 addresses follow each other at `from`, to 16 rows of the surface.
    /// A wider move would keep only the latches of its last byte.
    pub fn copy_block(&self, from: Address, to: Address) {
        // SAFETY: as in `copy`.
        unsafe {
            asm!(
                "xchg esi, {from}",
                ".rept 16",
                "movsb", "movsb", "movsb", "movsb",
                "add edi, {rest_of_row}",
                ".endr",
                "mov esi, {from}",
                from = inout(reg) self.0.at(from) => _,
                rest_of_row = const PITCH - 4,
                inout("edi") self.0.at(to) => _,
                options(nostack),
            );
        }
    }

    /// Copies only the planes in `mask` of one address. All planes must be chosen again for other copies.
    #[inline(always)]
    pub fn copy_masked(&self, from: Address, to: Address, mask: u8) {
        ports::write_indexed(SEQUENCER, MAP_MASK, mask);
        // SAFETY: as in `write`.
        self.0.write(to, unsafe { self.0.at(from).read_volatile() });
    }
}

impl Drop for Latches {
    fn drop(&mut self) {
        ports::write_indexed(GRAPHICS, BIT_MASK, 0xff);
    }
}
