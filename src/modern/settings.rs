//! How a modern renderer has been told to draw.

use super::strategy::ModernStrategy;
use super::threads::Threads;
use crate::raster::{Filter, Kernels};

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) strategy: ModernStrategy,
    pub(super) kernels: Kernels,
    pub(super) filter: Filter,
    pub(super) threads: Threads,
}
