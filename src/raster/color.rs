//! Colours and palettes.

use std::fmt;
use std::ops::{Index, IndexMut, RangeInclusive};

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

    /// How opaque it is.
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// The same colour with another alpha.
    #[must_use]
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & 0xff_ffff | (alpha as u32) << 24)
    }

    /// Each channel, alpha included, multiplied by that of `tint`.
    #[must_use]
    #[inline]
    pub fn tinted(self, tint: Self) -> Self {
        let (own, tint) = (self.0.to_le_bytes(), tint.0.to_le_bytes());
        Self(u32::from_le_bytes(std::array::from_fn(|at| {
            rounded_255th(u32::from(own[at]) * u32::from(tint[at]))
        })))
    }

    /// What shows when it is laid on `under`.
    #[must_use]
    #[inline]
    pub fn over(self, under: Self) -> Self {
        let (alpha, own, below) =
            (u32::from(self.alpha()), self.0.to_le_bytes(), under.0.to_le_bytes());
        let mixed = |share: u32, at: usize| {
            u32::from(own[at]) * share + u32::from(below[at]) * (255 - share)
        };
        let (share, alpha) = match (alpha, u32::from(under.alpha())) {
            (0, _) => return under,
            (255, _) | (_, 0) => return self,
            (_, 255) => (alpha, 255),
            (_, under) => {
                let total = alpha + u32::from(rounded_255th(under * (255 - alpha)));
                ((alpha * 255 + total / 2) / total, total)
            }
        };
        Self(u32::from_le_bytes(std::array::from_fn(|at| rounded_255th(mixed(share, at)))))
            .with_alpha(alpha as u8)
    }

    /// With red, green and blue multiplied by its alpha, as averaging needs.
    #[inline]
    pub(crate) fn premultiplied(self) -> Self {
        self.tinted(Self::rgb(self.alpha(), self.alpha(), self.alpha()))
    }

    /// What shows when it is laid on `under`, where both are premultiplied.
    #[inline]
    pub(crate) fn added_to(self, under: Self) -> Self {
        self.plus(under.faded_by(self))
    }

    /// As much of it as shows through `over`.
    #[inline]
    pub(crate) fn faded_by(self, over: Self) -> Self {
        self.tinted(Self(u32::from_ne_bytes([!over.alpha(); 4])))
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        let (own, other) = (self.0.to_le_bytes(), other.0.to_le_bytes());
        Self(u32::from_le_bytes(std::array::from_fn(|at| own[at].saturating_add(other[at]))))
    }

    /// `share` in 256 of the way from it to `other`.
    #[inline]
    pub(crate) fn mixed(self, other: Self, share: u32) -> Self {
        const LANES: u32 = 0x00ff_00ff;
        let mix = |own: u32, other: u32| {
            ((own & LANES) * (256 - share) + (other & LANES) * share + 0x0080_0080) >> 8 & LANES
        };
        Self(mix(self.0, other.0) | mix(self.0 >> 8, other.0 >> 8) << 8)
    }

    /// The colour that is `share` of the way from it, at 0, to `other`, at 1.
    #[must_use]
    pub fn toward(self, other: Self, share: f64) -> Self {
        self.mixed(other, (share.clamp(0.0, 1.0) * 256.0).round() as u32)
    }

    /// What a VGA shows for it: six bits a channel, widened again to eight.
    #[must_use]
    pub const fn through_dac(self) -> Self {
        Self(self.0 & 0xfc_fcfc | self.0 >> 6 & 0x03_0303).with_alpha(u8::MAX)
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
    fn distance(self, other: Self) -> u32 {
        let squared =
            |shift: u32| ((self.0 >> shift & 255) as i32 - (other.0 >> shift & 255) as i32).pow(2);
        (3 * squared(16) + 6 * squared(8) + squared(0)) as u32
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

/// The colours that 8-bit indices stand for.
///
/// ```
/// use modex::raster::{Color, Palette};
///
/// let blues = Palette::from_fn(|index| Color::rgb(0, 0, index));
/// assert_eq!(blues.cycled(16..=31, 1)[17], blues[16]);
/// assert_eq!(blues.faded(Color::BLACK, 0.5)[200], Color::rgb(0, 0, 100));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Color; 256]);

impl Palette {
    /// The palette whose entry `index` is `color(index)`.
    pub fn from_fn(mut color: impl FnMut(u8) -> Color) -> Self {
        Self(std::array::from_fn(|index| color(index as u8)))
    }

    /// The palette that has `entries` first, and black after them.
    pub fn starting_with(entries: &[Color]) -> Self {
        Self::from_fn(|index| entries.get(usize::from(index)).copied().unwrap_or(Color::BLACK))
    }

    /// The same colours with none transparent.
    #[must_use]
    pub fn opaque(&self) -> Self {
        Self(self.0.map(|color| color.with_alpha(u8::MAX)))
    }

    /// Every entry `share` of the way [toward](Color::toward) `color`.
    #[must_use]
    #[doc(alias = "fade")]
    pub fn faded(&self, color: Color, share: f64) -> Self {
        Self(self.0.map(|own| own.toward(color, share)))
    }

    /// With the colours of `entries` moved up so many `steps`, and round to the start.
    #[must_use]
    #[doc(alias = "cycle", alias = "rotate")]
    pub fn cycled(&self, entries: RangeInclusive<u8>, steps: i32) -> Self {
        let mut cycled = self.clone();
        let run = &mut cycled.0[usize::from(*entries.start())..][..entries.len()];
        run.rotate_right(steps.checked_rem_euclid(run.len() as i32).unwrap_or(0) as usize);
        cycled
    }

    /// All entries, in order.
    pub const fn colors(&self) -> &[Color; 256] {
        &self.0
    }

    /// The first index whose colour is closest to `wanted`.
    pub fn nearest(&self, wanted: Color) -> u8 {
        self.nearest_from(0, wanted)
    }

    /// The same but never 0, which keyed blits skip.
    pub fn nearest_but_key(&self, wanted: Color) -> u8 {
        self.nearest_from(1, wanted)
    }

    /// With the index in the low byte, the search is a plain minimum, which vectorises.
    fn nearest_from(&self, first: usize, wanted: Color) -> u8 {
        let ranks = (first..256).map(|index| self.0[index].distance(wanted) << 8 | index as u32);
        ranks.fold(u32::MAX, u32::min) as u8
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
