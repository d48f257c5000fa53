//! The four unchained 256-colour screen modes.

use crate::geom::{Screen, Size};

/// A screen mode, by its Fastgraph number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScreenMode {
    /// 320x200 at 70 Hz, the book's mode.
    #[default]
    Mode20,
    /// 320x400 at 70 Hz.
    Mode21,
    /// 320x240 at 60 Hz, Abrash's Mode X.
    Mode22,
    /// 320x480 at 60 Hz.
    Mode23,
}

impl ScreenMode {
    /// The size of the screen.
    pub const fn screen(self) -> Size<Screen> {
        match self {
            Self::Mode20 => Size::new(320, 200),
            Self::Mode21 => Size::new(320, 400),
            Self::Mode22 => Size::new(320, 240),
            Self::Mode23 => Size::new(320, 480),
        }
    }

    /// How many times a second a real monitor showed it.
    pub const fn refresh_hz(self) -> u32 {
        match self {
            Self::Mode20 | Self::Mode21 => 70,
            Self::Mode22 | Self::Mode23 => 60,
        }
    }
}
