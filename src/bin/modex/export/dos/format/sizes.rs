//! What things take in the memory of a 386, in bytes. The runtime asserts that they take no more.

pub const THING_BYTES: usize = 76;
pub const FRAME_BYTES: usize = 24;
/// This is a shape without its corners.
pub const SHAPE_BYTES: usize = 32;
