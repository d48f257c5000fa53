//! What can go wrong in a call to the emulated VGA card. The surface is video memory read as one
//! bitmap, and a transfer is a copy within it.

use super::surface::MEMORY_BYTES;
use crate::geom::{Size, Vram};

/// A request that the hardware cannot meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VgaError {
    /// The surface needs more than [`MEMORY_BYTES`].
    #[error("a {0} surface needs {bytes} bytes; video memory has {MEMORY_BYTES}", bytes = .0.area())]
    SurfaceTooLarge(Size<Vram>),
    /// The surface does not hold one screen.
    #[error("a {0} surface is smaller than the screen")]
    SurfaceTooSmall(Size<Vram>),
    /// A transfer would write what it has yet to read.
    #[error("a transfer's source and destination overlap")]
    Overlap,
}
