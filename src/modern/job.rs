//! The description of a modern frame, which the threads that draw it share.

use super::buffers::Buffers;
use crate::geom::{Rect, Size};
use crate::raster::{Filter, Kernels};
use crate::scene::Scene;

/// What all the workers on a frame have in common.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) frame: Size,
    /// The part of the frame that shows the level.
    pub(super) area: Rect,
    pub(super) filter: Filter,
    pub(super) kernels: Kernels,
    /// The level-sized buffers, if the sprites and the layers that scroll with them are already
    /// composed there.
    pub(super) buffers: Option<&'a Buffers>,
}
