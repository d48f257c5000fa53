//! A level's picture, flattened into blocks of 16x16 pixels.
//!
//! Blocks share their quarters, quarters share their patches of 4x4 pixels, and patches share their
//! columns. That takes a fraction of the room of whole blocks, and any block can still be unpacked by itself.
//!
//! The map has an entry for each place. An entry below the count of blocks is that block. The rest
//! are switches, numbered on from there.

use bytemuck::{Pod, Zeroable};
use modex::geom::{Cell, Size, World};
use serde::{Deserialize, Serialize};

use super::chunk::Chunk;

#[derive(Serialize, Deserialize)]
pub struct PictureRecord {
    pub size: Size<World>,
    /// The block that shows beyond the level.
    pub outside: u16,
    /// Each clock lists the millisecond at which each of its steps ends. After the last it starts again.
    pub clocks: Vec<Vec<u32>>,
    pub breakable_cells: Vec<Cell>,
    /// The groups of sprites that the level's things have.
    pub sprite_groups: Vec<u16>,
    /// The spans below are parts of this.
    pub tables: Chunk,
    pub palette: Span,
    /// The entries, row by row.
    pub map: Span,
    pub switches: Span,
    /// The entries that the switches choose among.
    pub choices: Span,
    pub blocks: Span,
    pub quarters: Span,
    pub patches: Span,
    pub columns: Span,
    pub front_masks: Span,
}

/// A run of bytes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// A choice among entries, for a place that is animated or can be broken.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Switch {
    /// The number of a breakable cell, or else of a clock, numbered on from those.
    pub cause: u16,
    /// Where its choices start. A cell has two, whole and broken, and a clock has one for each step.
    pub first_choice: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Block {
    /// The numbers of its quarters, in reading order.
    pub quarters: [u16; 4],
    /// The number of its mask. Mask 0 has no pixel.
    pub front_mask: u16,
}

/// The numbers of four patches, in reading order.
pub type Quarter = [u16; 4];

/// The numbers of four columns, from the left. Each goes to one plane of the VGA.
pub type Patch = [u16; 4];

/// Four pixels, from the top.
pub type Column = [u8; 4];

/// The pixels that cover sprites. Each number is a row, whose lowest bit is at the left.
pub type FrontMask = [u16; 16];
