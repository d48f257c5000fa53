//! Loading colours into the DAC, the VGA's digital-to-analogue converter, which turns palette
//! indices into what the monitor shows.

use crate::raster::{Color, Palette};

/// Sets the entries from `first` on, to six bits a channel. Colours past the last entry are ignored.
pub(super) fn load_dac(dac: &mut Palette, first: u8, colors: &[Color]) {
    for (index, color) in (first..=u8::MAX).zip(colors) {
        dac[index] = color.through_dac();
    }
}
