//! Scaling a source picture to a window at any zoom, with either [`Filter`]. It goes a row of
//! pixels at a time, so that the source need never exist whole.

mod axis;
mod block_scaler;
mod filter;
mod resampler;
mod rows;
mod tap_window;
mod taps;

pub use filter::Filter;

pub(crate) use axis::{Axis, floor};
pub(crate) use block_scaler::BlockScaler;
pub(crate) use resampler::Resampler;
pub(crate) use rows::{Cover, Rows};
pub(crate) use tap_window::TapWindow;
