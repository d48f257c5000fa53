//! What the exporter writes and the DOS runtime reads. Both are built from these files.
//!
//! A program is the runtime, then [`Chunk`]s, and last a [`Footer`]. DOS loads only the runtime, which
//! reads each chunk when it is needed. The two always travel together, so the format has no version.

mod chunk;
mod game;
mod ground;
mod picture;
pub mod sizes;
pub mod sprites;
pub mod tune;

pub use chunk::{Chunk, Footer};
pub use game::{
    ClipRecord, Demo, EndingRecord, GameRecord, KeyEvent, LevelEntry, LevelRecord, NamedChunk,
    SuitRecord, VariantRecord,
};
pub use ground::{GroundRecord, PlacedShape, ShapeRecord};
pub use picture::{Block, Column, FrontMask, Patch, PictureRecord, Quarter, Span, Switch};
