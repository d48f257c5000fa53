//! The two kinds of pixel: a palette index and a colour.

use std::fmt::Debug;

use bytemuck::Pod;

use super::color::Color;

/// What a [`Bitmap`](super::Bitmap) is made of: a palette index (`u8`) or a [`Color`].
pub trait Pixel: Pod + Eq + Debug + sealed::Keyed {
    /// Whether the pixel is the key, which keyed blits skip: index 0, or a transparent colour.
    fn is_key(self) -> bool;
}

mod sealed {
    /// No other crate can name this trait, so there are only two kinds of pixel.
    pub trait Keyed {
        /// Whether the pixel is a `u8` and not a `Color`. A blit chooses its inner loop by this.
        const IS_INDEX: bool;
    }
}

impl Pixel for u8 {
    fn is_key(self) -> bool {
        self == 0
    }
}

impl sealed::Keyed for u8 {
    const IS_INDEX: bool = true;
}

impl Pixel for Color {
    fn is_key(self) -> bool {
        self.is_transparent()
    }
}

impl sealed::Keyed for Color {
    const IS_INDEX: bool = false;
}
