//! What can go wrong in reading or writing a LEV, the 1994 level format of a byte a cell.

use crate::geom::{Grid, Size};
use crate::level::{LevelError, Tile};

/// Bytes that are no LEV, or a level that no LEV can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevError {
    /// The header states no cells. The number is the length of the file.
    #[error("it is not a LEV level: its {0} bytes do not start with a number of columns and rows")]
    NoSize(usize),
    /// The length fits neither one layer nor two.
    #[error(
        "it {problem}: a level of {size} cells takes {one_layer} bytes, or {two_layers} with a foreground, and it has {length}",
        problem = if .length < .two_layers { "is cut off or damaged" } else { "is too long" }
    )]
    #[non_exhaustive]
    Length {
        /// The size that the header states.
        size: Size<Grid>,
        /// The length of the file, in bytes.
        length: usize,
        /// The length that it would have with one layer.
        one_layer: usize,
        /// The length that it would have with two layers.
        two_layers: usize,
    },
    /// The size is past a limit.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// The level's layers are not a background and perhaps a foreground.
    #[error("a LEV holds one layer behind the sprites, and at most one in front")]
    Layers,
    /// A tile has no byte in its layer.
    #[error("a LEV cannot hold tile {} in its background", .0.gid().wrapping_sub(1) as i32)]
    Tile(Tile),
}
