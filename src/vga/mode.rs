//! The VGA's 256-colour screen modes. In all but mode 19, a program can reach all of video memory.

use super::surface::MEMORY_BYTES;
use crate::geom::{Rect, Screen, Size, Vram};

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
    /// 320x200 at 70 Hz, the BIOS's mode 13h. It has one page, and no copies through the latches.
    Mode19,
}

impl ScreenMode {
    /// The mode with this number.
    pub const fn numbered(number: i32) -> Option<Self> {
        Some(match number {
            19 => Self::Mode19,
            20 => Self::Mode20,
            21 => Self::Mode21,
            22 => Self::Mode22,
            23 => Self::Mode23,
            _ => return None,
        })
    }

    /// How many screens fit in the memory that the mode reaches.
    #[doc(alias = "fg_testmode")]
    pub const fn pages(self) -> u32 {
        if matches!(self, Self::Mode19) { 1 } else { (MEMORY_BYTES / self.screen().area()) as u32 }
    }

    /// Where the page with this number lies on a surface as wide as the screen, if the mode has it.
    /// See [`Vga::after_bios`](super::Vga::after_bios).
    #[doc(alias = "fg_setpage", alias = "fg_setvpage", alias = "fg_sethpage")]
    pub const fn page(self, number: u32) -> Option<Rect<Vram>> {
        let Size { width, height, .. } = self.screen();
        if number < self.pages() {
            Some(Rect::new(0, (number * height) as i32, width, height))
        } else {
            None
        }
    }

    /// The size of the screen.
    pub const fn screen(self) -> Size<Screen> {
        match self {
            Self::Mode19 | Self::Mode20 => Size::new(320, 200),
            Self::Mode21 => Size::new(320, 400),
            Self::Mode22 => Size::new(320, 240),
            Self::Mode23 => Size::new(320, 480),
        }
    }

    /// How many times a second a real monitor showed the picture in this mode.
    pub const fn refresh_hz(self) -> u32 {
        match self {
            Self::Mode19 | Self::Mode20 | Self::Mode21 => 70,
            Self::Mode22 | Self::Mode23 => 60,
        }
    }
}
