//! Sprites, in groups that are loaded together. They keep their true colours, since each level has its own palette.
//!
//! A group is 32-bit numbers and then bytes: the count of its colours, the colours, and its pictures.
//! The colours are cut into banks. A picture has a part for each bank that it uses, and then [`END`].
//! A part is the bank's number and then each column from the left, since a column lies in one plane.
//! A column is runs and then [`END`]. A run is the rows to skip, a count, and so many colours of the bank.

use modex::geom::Size;
use serde::{Deserialize, Serialize};

pub const END: u8 = u8::MAX;
pub const BANK_COLORS: usize = 256;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ArtRecord {
    pub group: u16,
    /// Where the picture starts in its group.
    pub offset: u32,
    pub size: Size,
    pub is_opaque: bool,
}
