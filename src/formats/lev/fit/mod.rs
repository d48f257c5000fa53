//! Fitting any level into the 1994 files: a LEV, its sheets and their attributes.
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
