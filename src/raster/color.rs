//! Colours and palettes.

use std::fmt;
use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable};

/// A 32-bit pixel, `0xAARRGGBB`: the layout that both presenters show without converting.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Color(u32);

impl Color {
    /// No colour at all. Keyed blits skip every pixel whose alpha is 0.
    pub const TRANSPARENT: Self = Self(0);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::rgba(red, green, blue, 255)
    }

    /// A colour whose channels are not multiplied by its alpha.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self(u32::from_be_bytes([alpha, red, green, blue]))
    }

    /// Red, green, blue and alpha.
    pub const fn to_rgba(self) -> [u8; 4] {
        self.0.rotate_left(8).to_be_bytes()
    }

    /// Whether its alpha is 0.
    pub const fn is_transparent(self) -> bool {
        self.0 >> 24 == 0
    }

    /// How light it looks, from 0 to 255.
    pub(crate) fn lightness(self) -> u8 {
        let [red, green, blue, _] = self.to_rgba().map(u32::from);
        ((3 * red + 6 * green + blue) / 10) as u8
    }

    /// The opaque colour with `change` applied to red, green and blue.
    pub(crate) fn map_channels(self, change: impl Fn(u8) -> u8) -> Self {
        let [red, green, blue, _] = self.to_rgba().map(change);
        Self::rgb(red, green, blue)
    }

    /// A squared distance, with the channels weighted roughly as the eye weighs them.
    fn distance(self, other: Self) -> u32 {
        let channels = self.to_rgba().into_iter().zip(other.to_rgba());
        channels
            .zip([3, 6, 1])
            .map(|((a, b), weight)| weight * u32::from(a.abs_diff(b)).pow(2))
            .sum()
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", self.0.rotate_left(8))
    }
}

/// The colours that 8-bit indices stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Color; 256]);

impl Palette {
    /// The palette whose entry `index` is `color(index)`.
    pub fn from_fn(mut color: impl FnMut(u8) -> Color) -> Self {
        Self(std::array::from_fn(|index| color(index as u8)))
    }

    /// All entries, in order.
    pub const fn colors(&self) -> &[Color; 256] {
        &self.0
    }

    /// The first index whose colour is closest to `wanted`.
    pub fn nearest(&self, wanted: Color) -> u8 {
        (0..=u8::MAX).min_by_key(|&index| self[index].distance(wanted)).unwrap_or(0)
    }
}

/// All black.
impl Default for Palette {
    fn default() -> Self {
        Self([Color::BLACK; 256])
    }
}

impl Index<u8> for Palette {
    type Output = Color;
    fn index(&self, index: u8) -> &Color {
        &self.0[usize::from(index)]
    }
}

impl IndexMut<u8> for Palette {
    fn index_mut(&mut self, index: u8) -> &mut Color {
        &mut self.0[usize::from(index)]
    }
}
