//! LEV, the level files of the 1994 programs, which are the DOS editor and game in Diana Gruber's
//! book *Action Arcade Adventure Set*.
//!
//! A file is a header, then one or two layers of a byte a cell, column by column. The tiles are in
//! separate pictures, called sheets, and their solid sides in [ATT](super::att) files.
//!
//! ```
//! use modex::formats::lev::{self, Header, Lev};
//! use modex::geom::Cell;
//! use modex::level::{Tile, Tileset};
//!
//! // Two columns of three rows, and no foreground.
//! let bytes = [2, 0, 3, 0, 10, 11, 12, 20, 21, 22];
//! let level = Lev::decode(&bytes)?.to_level(Tileset::new())?;
//!
//! let background = level.layers()[0].tiles().unwrap();
//! assert_eq!(background.get(Cell::new(1, 0)), Tile::new(20));
//! assert_eq!(Header::of(&level), Some(Header::Bits16));
//! assert_eq!(lev::encode(&level)?, bytes);
//! # Ok::<(), lev::LevError>(())
//! ```

pub(crate) mod carry;
mod decode;
mod encode;
mod error;
pub(crate) mod fit;
mod header;
pub(crate) mod sheet;

pub use decode::Lev;
pub(crate) use decode::MAX_BYTES;
pub use encode::encode;
pub use error::LevError;
pub use fit::reasons_unfit;
pub use header::Header;
pub use sheet::SheetKind;
