//! The description of a frame that its workers share.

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
    /// The level-sized buffers, if they hold the plane of the sprites.
    pub(super) buffers: Option<&'a Buffers>,
}
