//! Where things are in a program's file.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// A zlib stream. It holds a record in `postcard`'s encoding, or tables that are used as they are.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Chunk {
    /// It is counted from the end of the runtime.
    pub offset: u32,
    pub packed_length: u32,
    pub length: u32,
}

/// The last bytes of the file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Footer {
    /// The chunk of the `GameRecord`.
    pub game: Chunk,
    /// The free memory that the program needs, with the runtime itself.
    pub needed_bytes: u32,
    /// The part of that which holds one level's picture and sprites.
    pub arena_bytes: u32,
    pub mark: [u8; 8],
}

impl Footer {
    /// A file that does not end with this has been cut short.
    pub const MARK: [u8; 8] = *b"modexDOS";
}
