//! A colour with alpha, and the arithmetic of tinting, blending and mixing.

use std::fmt;

use bytemuck::{Pod, Zeroable};

/// A 32-bit pixel, `0xAARRGGBB`: the layout that both presenters, which put frames in a window,
/// show without converting.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Color(u32);

impl Color {
    /// No colour at all. A keyed blit, which copies all but the transparent pixels, skips any whose
    /// alpha is 0.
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
        // Swapping the bytes in one step is slow on a 386, which lacks the instruction.
        let [blue, green, red, alpha] = self.0.to_le_bytes();
        [red, green, blue, alpha]
    }

    /// How opaque the colour is, from 0 for transparent to 255.
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// The opaque colour of six hexadecimal digits, such as `#ff8800`. The `#` may be left out.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self::rgb(red, green, blue))
    }

    /// The same colour with another alpha.
    #[must_use]
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self((self.0 & 0xff_ffff) | ((alpha as u32) << 24))
    }

    /// Each channel, alpha included, multiplied by that of `tint`.
    #[must_use]
    #[inline]
    pub fn tinted(self, tint: Self) -> Self {
        let own = self.0.to_le_bytes();
        let tint = tint.0.to_le_bytes();
        Self(u32::from_le_bytes(std::array::from_fn(|at| {
            rounded_255th(u32::from(own[at]) * u32::from(tint[at]))
        })))
    }

    /// What shows when this colour is laid on `under`.
    #[must_use]
    #[inline]
    pub fn over(self, under: Self) -> Self {
        let own_alpha = u32::from(self.alpha());
        let under_alpha = u32::from(under.alpha());
        if own_alpha == 0 {
            return under;
        }
        if own_alpha == 255 || under_alpha == 0 {
            return self;
        }
        // The share, out of 255, is how much of the result comes from this colour.
        let mut share = own_alpha;
        let mut alpha = 255;
        if under_alpha != 255 {
            alpha = own_alpha + u32::from(rounded_255th(under_alpha * (255 - own_alpha)));
            share = (own_alpha * 255 + alpha / 2) / alpha;
        }
        let own = self.0.to_le_bytes();
        let below = under.0.to_le_bytes();
        let channels = std::array::from_fn(|at| {
            rounded_255th(u32::from(own[at]) * share + u32::from(below[at]) * (255 - share))
        });
        Self(u32::from_le_bytes(channels)).with_alpha(alpha as u8)
    }

    /// The colour with red, green and blue multiplied by its alpha, as averaging needs.
    #[inline]
    pub(crate) fn premultiplied(self) -> Self {
        self.tinted(Self::rgb(self.alpha(), self.alpha(), self.alpha()))
    }

    /// What shows when this colour is laid on `under`, where both are premultiplied.
    #[inline]
    pub(crate) fn added_to(self, under: Self) -> Self {
        self.plus(under.faded_by(self))
    }

    /// As much of this colour as shows through `over`.
    #[inline]
    pub(crate) fn faded_by(self, over: Self) -> Self {
        self.tinted(Self(u32::from_ne_bytes([!over.alpha(); 4])))
    }

    /// The sum of each pair of channels, which stops at 255.
    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        let own = self.0.to_le_bytes();
        let other = other.0.to_le_bytes();
        Self(u32::from_le_bytes(std::array::from_fn(|at| own[at].saturating_add(other[at]))))
    }

    /// The colour that is `share` 256ths of the way from this one to `other`.
    #[inline]
    pub(crate) fn mixed(self, other: Self, share: u32) -> Self {
        // Two channels are mixed at once, each in its own half of a word.
        const LOW_BYTES: u32 = 0x00ff_00ff;
        const ROUNDING: u32 = 0x0080_0080;
        let mix = |own: u32, other: u32| {
            let sums = (own & LOW_BYTES) * (256 - share) + (other & LOW_BYTES) * share + ROUNDING;
            (sums >> 8) & LOW_BYTES
        };
        let red_and_blue = mix(self.0, other.0);
        let alpha_and_green = mix(self.0 >> 8, other.0 >> 8);
        Self(red_and_blue | (alpha_and_green << 8))
    }

    /// The colour that is `share` of the way from this one, at 0, to `other`, at 1.
    #[must_use]
    pub fn toward(self, other: Self, share: f64) -> Self {
        self.mixed(other, (share.clamp(0.0, 1.0) * 256.0).round() as u32)
    }

    /// What a VGA shows for this colour. Its DAC, the chip that holds the palette, keeps six bits a
    /// channel, which are widened again to eight.
    #[must_use]
    pub const fn through_dac(self) -> Self {
        let top_six_bits = self.0 & 0xfc_fcfc;
        let top_two_bits_again = (self.0 >> 6) & 0x03_0303;
        Self(top_six_bits | top_two_bits_again).with_alpha(u8::MAX)
    }

    /// The colour of these levels of red, green and blue, as a VGA's DAC takes them: from 0 to 63.
    /// Higher bits are ignored.
    #[doc(alias = "fg_setrgb")]
    pub const fn from_dac([red, green, blue]: [u8; 3]) -> Self {
        Self::rgb(red << 2, green << 2, blue << 2).through_dac()
    }

    /// The levels of red, green and blue that a VGA's DAC keeps, from 0 to 63.
    pub const fn to_dac(self) -> [u8; 3] {
        let [red, green, blue, _] = self.to_rgba();
        [red >> 2, green >> 2, blue >> 2]
    }

    /// Whether it counts as opaque where there can be no blending.
    pub(crate) const fn is_mostly_opaque(self) -> bool {
        self.alpha() >= 128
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

    /// A squared distance, with the channels weighted roughly as the eye weighs them.
    #[inline]
    pub(super) fn distance(self, other: Self) -> u32 {
        let squared_difference = |shift: u32| {
            let own = (self.0 >> shift) & 255;
            let other = (other.0 >> shift) & 255;
            (own as i32 - other as i32).pow(2)
        };
        let red = squared_difference(16);
        let green = squared_difference(8);
        let blue = squared_difference(0);
        (3 * red + 6 * green + blue) as u32
    }
}

/// `value / 255` to the nearest whole number, for a product of two bytes.
#[inline]
const fn rounded_255th(value: u32) -> u8 {
    (((value + 128) * 257) >> 16) as u8
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", self.0.rotate_left(8))
    }
}
