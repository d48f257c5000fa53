//! The ways in which a modern frame can be made.

use super::buffers::{Buffers, BuffersTooLarge};
use crate::level::Level;

/// How a modern frame is made. All strategies give the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModernStrategy {
    /// Copy a level-sized background to a level-sized buffer, draw on that, and scale from it.
    FullCopy,
    /// Do as `FullCopy` does, but copy only the visible region.
    RegionCopy,
    /// Keep nothing level-sized: compose a few rows at a time from the tiles, and scale them out.
    #[default]
    Direct,
    /// Keep the last frame, move its start, and draw only what it lacks. Where layers move at
    /// different speeds, keep those instead. Where that saves nothing, do as `Direct` does.
    ///
    /// It needs [snapped](crate::scene::Viewport::snapped) views, and saves most on a
    /// [`KeptFrame`](crate::raster::KeptFrame).
    Scroll,
}

impl ModernStrategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::FullCopy, Self::RegionCopy, Self::Direct, Self::Scroll];

    /// The strategy's name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FullCopy => "full-copy",
            Self::RegionCopy => "region-copy",
            Self::Direct => "direct",
            Self::Scroll => "scroll",
        }
    }

    /// Refuses a level whose buffers would be too large, before anything is allocated.
    ///
    /// # Errors
    ///
    /// If the strategy keeps buffers, and they would pass [`MAX_BUFFER_BYTES`](super::MAX_BUFFER_BYTES).
    pub fn check(self, level: &Level) -> Result<(), BuffersTooLarge> {
        if self.has_buffers() { Buffers::check(level) } else { Ok(()) }
    }

    /// Whether the strategy keeps level-sized buffers.
    pub(super) fn has_buffers(self) -> bool {
        matches!(self, Self::FullCopy | Self::RegionCopy)
    }
}
