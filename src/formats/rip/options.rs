//! The choices that a user has when ripping, which is cutting pictures into tiles.

use crate::geom::{Point, Size, World};
use crate::level::book;

/// How to cut pictures into tiles. The default is 16x16 tiles from the top left, as in the ripper
/// of the [1994 programs](crate::level::book).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RipOptions {
    /// The size of a tile, once any enlargement is undone.
    pub tile: Size<World>,
    /// Where the grid starts, in the pictures' own pixels.
    pub offset: Point,
    /// How many times the pictures are enlarged.
    pub scale: u32,
    /// Whether a tile that is another one flipped or turned counts as that one.
    pub merge_flips: bool,
}

impl Default for RipOptions {
    fn default() -> Self {
        Self { tile: book::TILE, offset: Point::ZERO, scale: 1, merge_flips: false }
    }
}
