//! What a modern frame took to draw.

use crate::geom::{Point, Rect, Window, World};

/// What it took to draw a frame. Overdraw is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameWork {
    /// The part of the level that was copied from the background to the buffer.
    pub copied: Rect<World>,
    /// Pixels that were composed from tiles, to be scaled.
    pub pixels_composed: usize,
    /// How many threads shared the frame.
    pub threads: usize,
    /// What was used again from the last frame.
    pub kept: Kept,
    /// Pixels that were written to the frame. Unless the frame was kept, that is all of them.
    pub pixels_drawn: usize,
    /// Pixels that were written to kept planes.
    pub plane_pixels_drawn: usize,
}

/// What the `scroll` strategy used again from the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kept {
    /// The whole frame was drawn from the level's tiles, as other strategies always do.
    #[default]
    Nothing,
    /// Each run of layers that scroll together was kept at the window's scale. Every pixel of the
    /// frame was put together from those planes.
    Planes,
    /// The frame itself was kept, and only the parts that it lacked were drawn.
    Frame {
        /// How far the view had moved.
        moved: Point<Window>,
    },
}
