//! The VGA registers that a program may change while the monitor's beam is between two scan lines.

use super::dac::load_dac;
use crate::geom::{Point, Vram};
use crate::raster::{Color, Palette};

/// The registers between two scan lines. A change holds for the rest of that frame, and no longer.
#[derive(Clone, Debug)]
pub struct Beam {
    pub(super) line: u32,
    pub(super) shift: Point<Vram>,
    pub(super) dac: Palette,
}

impl Beam {
    /// The row of the screen that comes next.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Shows memory this far from where the [pan](super::Vga::pan) puts the screen. What is below a
    /// [split](super::Vga::split_screen) does not move.
    ///
    /// Memory is linear, so past the end of one row of pixels comes the next row. A real card could
    /// move a line only by a few pixels.
    pub fn set_shift(&mut self, by: Point<Vram>) {
        self.shift = by;
    }

    /// Sets the palette from entry `first` on, as [`Vga::set_palette`](super::Vga::set_palette) does.
    pub fn set_palette(&mut self, first: u8, colors: &[Color]) {
        load_dac(&mut self.dac, first, colors);
    }

    /// The colours that the DAC, the card's palette chip, puts out.
    pub fn palette(&self) -> &Palette {
        &self.dac
    }
}
