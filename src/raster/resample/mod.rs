//! Scaling a source picture to a window at any zoom, with either [`Filter`]. It goes a row of
//! pixels at a time, so that the source need never exist whole.

mod axis;
mod filter;
mod resampler;
mod rows;
mod taps;

pub use filter::Filter;

pub(crate) use axis::{Axis, floor};
pub(crate) use resampler::Resampler;
pub(crate) use rows::{Cover, Rows};
