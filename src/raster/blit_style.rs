//! [`Blit`]: whether a picture is copied, keyed or blended, and how it is flipped and tinted.

use super::color::Color;
use super::flip::Flip;
use crate::geom::Size;

/// How a blit treats its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blit {
    pub(super) mode: Mode,
    pub(super) flip: Flip,
    pub(super) tint: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mode {
    Opaque,
    Keyed,
    Blended,
}

impl Blit {
    /// Copies every pixel.
    pub const OPAQUE: Self = Self { mode: Mode::Opaque, flip: Flip::NONE, tint: Color::WHITE };
    /// Skips the [key](super::Pixel::is_key).
    pub const KEYED: Self = Self { mode: Mode::Keyed, ..Self::OPAQUE };
    /// Lays each colour [over](Color::over) what is there. Palette indices cannot blend, so they
    /// are keyed.
    pub const BLENDED: Self = Self { mode: Mode::Blended, ..Self::OPAQUE };

    /// This style, with the source laid down by `flip` instead of any earlier one.
    #[must_use]
    pub const fn flipped(self, flip: Flip) -> Self {
        Self { flip, ..self }
    }

    pub(crate) fn blends(self) -> bool {
        self.mode == Mode::Blended
    }

    pub(crate) fn flip(self) -> Flip {
        self.flip
    }

    pub(crate) fn tint(self) -> Color {
        self.tint
    }

    /// The size that a picture of size `source` covers once it is flipped.
    pub(crate) fn size(self, source: Size) -> Size {
        self.flip.size(source)
    }

    /// This style, with colours [tinted](Color::tinted) by `tint` instead of any earlier tint.
    /// Any tint but white makes it blend.
    #[must_use]
    #[inline]
    pub fn tinted(self, tint: Color) -> Self {
        let mode = if tint == Color::WHITE { self.mode } else { Mode::Blended };
        Self { mode, tint, ..self }
    }
}
