//! The VGA's four unchained 256-colour screen modes, in which a program can reach all of video
//! memory.

use crate::geom::{Screen, Size};

/// A screen mode, by its number in Fastgraph, the DOS graphics library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScreenMode {
    /// 320x200 at 70 Hz, the mode of Diana Gruber's *Action Arcade Adventure Set*.
    #[default]
    Mode20,
    /// 320x400 at 70 Hz.
    Mode21,
    /// 320x240 at 60 Hz, Michael Abrash's Mode X.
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

    /// How many times a second a real monitor showed the picture in this mode.
    pub const fn refresh_hz(self) -> u32 {
        match self {
            Self::Mode20 | Self::Mode21 => 70,
            Self::Mode22 | Self::Mode23 => 60,
        }
    }
}
