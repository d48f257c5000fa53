//! Fitting any level into the files of the 1994 programs (see [`book`](crate::level::book)): a LEV
//! for its cells, pictures of its tiles (sheets), and ATT files for the tiles' solid sides.
//!
//! A level that is already much like a LEV keeps its tile numbers. Any other is flattened: its
//! picture is cut into new tiles.

mod dropped;
mod fitted;
mod flatten;
mod keep;
mod numbering;
mod palette;
mod parts;

pub use fitted::reasons_unfit;
pub(crate) use fitted::{Fitted, fit};
