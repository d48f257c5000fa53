//! The registers of the VGA: Mode X, the split screen, the palette, and the flip from page to page.

use super::ports;
use super::real_mode::{self, Registers};
use super::video_memory::{Address, PITCH, VideoMemory};
use crate::raster::Palette;
use crate::screen::VIEW;

const BIOS: u8 = 0x10;
const ATTRIBUTES: u16 = 0x3c0;
const SEQUENCER: u16 = 0x3c4;
const DAC_INDEX: u16 = 0x3c8;
const DAC_DATA: u16 = 0x3c9;
const CRTC: u16 = 0x3d4;
const STATUS: u16 = 0x3da;
const IS_BLANK: u8 = 1;
const IS_IN_RETRACE: u8 = 8;
/// With this bit in its index, writing an attribute leaves the picture on.
const KEEP_SHOWING: u8 = 0x20;

static mut MODE_OF_DOS: Option<u8> = None;

pub fn is_present() -> bool {
    const COLOUR_OR_GREY_VGA: [u8; 2] = [8, 7];
    let display = bios(0x1a00);
    display.ax as u8 == 0x1a && COLOUR_OR_GREY_VGA.contains(&(display.bx as u8))
}

/// Turns the BIOS's 320x200 into a surface of four planes that is wider than the screen.
pub fn start_mode_x() {
    // SAFETY: there is one thread, and no interrupt uses it.
    unsafe { MODE_OF_DOS = Some(bios(0x0f00).ax as u8 & 0x7f) };
    bios(0x0013);
    set_palette(&Palette::default());

    // Unchained, an address is four pixels, one in each plane.
    ports::write_indexed(SEQUENCER, 0x04, 0x06);
    ports::write_indexed(CRTC, 0x14, 0x00);
    ports::write_indexed(CRTC, 0x17, 0xe3);
    // This is `fg_resize`. The register counts pairs of addresses.
    ports::write_indexed(CRTC, 0x13, (PITCH / 2) as u8);
    VideoMemory::with_planes(0xf).fill(0, Address::MAX, 0);
    split_screen_at(VIEW.height);
}

pub fn stop() {
    // SAFETY: as in `start_mode_x`.
    if let Some(mode) = unsafe { (&raw mut MODE_OF_DOS).replace(None) } {
        bios(mode.into());
    }
}

/// From `row` down, the screen shows address 0, wherever the page above has been panned to.
fn split_screen_at(row: u32) {
    // Each row is scanned twice, and the register's top two bits lie in two others.
    let line = 2 * row - 1;
    ports::write_indexed(CRTC, 0x18, line as u8);
    set_crtc_bit(0x07, 0x10, line & 0x100 != 0);
    set_crtc_bit(0x09, 0x40, line & 0x200 != 0);
    // This keeps the pel panning from moving the lower part too.
    ports::read(STATUS);
    write_attribute(0x10, 0x61);
}

pub fn set_palette(palette: &Palette) {
    ports::write(DAC_INDEX, 0);
    for color in palette.colors() {
        for level in color.to_dac() {
            ports::write(DAC_DATA, level);
        }
    }
}

/// Shows the surface from `start`, panned by up to three more `pixels`, and returns in the retrace.
///
/// `idle` is called while it waits, but only while the beam is in the picture. The retrace is then
/// at least twelve lines away, so a short piece of work cannot miss it.
pub fn flip(start: Address, pixels: u8, mut idle: impl FnMut()) {
    // The card takes the start address as the retrace begins, and must not find it half written.
    while ports::read(STATUS) & IS_BLANK != 0 {}
    let [low, high] = start.to_le_bytes();
    ports::write_indexed(CRTC, 0x0c, high);
    ports::write_indexed(CRTC, 0x0d, low);
    loop {
        let status = ports::read(STATUS);
        if status & IS_IN_RETRACE != 0 {
            break;
        }
        if status & IS_BLANK == 0 {
            idle();
        }
    }
    write_attribute(0x13, 2 * pixels);
}

/// The status must have just been read, since that makes the port expect an index.
fn write_attribute(index: u8, value: u8) {
    ports::write(ATTRIBUTES, index | KEEP_SHOWING);
    ports::write(ATTRIBUTES, value);
}

fn set_crtc_bit(index: u8, bit: u8, is_set: bool) {
    ports::write(CRTC, index);
    let others = ports::read(CRTC + 1) & !bit;
    ports::write(CRTC + 1, if is_set { others | bit } else { others });
}

fn bios(ax: u16) -> Registers {
    // SAFETY: none of the calls that we make takes any memory.
    unsafe { real_mode::interrupt(BIOS, Registers { ax, ..Registers::default() }) }
}
