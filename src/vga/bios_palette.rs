//! The colours that the BIOS loads as it sets a mode of 256 colours.

use crate::raster::{Color, Palette};

/// These and all other levels here are the DAC's, from 0 to 63.
const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
/// The five levels that a channel passes through in each ring of hues: three saturations, at each of
/// three brightnesses.
const RINGS: [[u8; 5]; 9] = [
    [0, 16, 31, 47, 63],
    [31, 39, 47, 55, 63],
    [45, 49, 54, 58, 63],
    [0, 7, 14, 21, 28],
    [14, 17, 21, 24, 28],
    [20, 22, 24, 26, 28],
    [0, 4, 8, 12, 16],
    [8, 10, 12, 14, 16],
    [11, 12, 13, 15, 16],
];
const HUES: usize = 24;

impl Palette {
    /// The palette of a VGA whose mode has just been set: the EGA's 16 colours, 16 greys, nine rings of
    /// hues, and 8 blacks.
    #[doc(alias = "fg_setmode", alias = "default palette")]
    pub fn bios() -> Self {
        Self::from_fn(|index| {
            let levels = match usize::from(index) {
                0..16 => ega_levels(index),
                index @ 16..32 => [GREYS[index - 16]; 3],
                index @ 32..248 => hue_levels(RINGS[(index - 32) / HUES], (index - 32) % HUES),
                _ => [0; 3],
            };
            Color::from_dac(levels)
        })
    }
}

fn ega_levels(index: u8) -> [u8; 3] {
    const BROWN: u8 = 6;
    let brightness = if index >= 8 { 21 } else { 0 };
    let levels = [4, 2, 1].map(|bit| brightness + if index & bit == 0 { 0 } else { 42 });
    if index == BROWN { [42, 21, 0] } else { levels }
}

/// A ring goes from blue through red and green. Each channel rises, stays, falls and rests in turn.
fn hue_levels(ring: [u8; 5], hue: usize) -> [u8; 3] {
    [0, 16, 8].map(|head_start| {
        let place = (hue + head_start) % HUES;
        ring[place.min(4).min(16usize.saturating_sub(place))]
    })
}
