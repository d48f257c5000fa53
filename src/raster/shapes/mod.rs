//! Lines, ellipses and polygons, worked out as spans (runs of pixels in one row) so that every
//! target gets the same pixels.
//!
//! The arithmetic is exact and in wide integers, and only the visible rows are visited.

mod ellipse;
mod line;
mod polygon;
mod shape;
mod spans;

pub(crate) use ellipse::Ellipse;
pub(crate) use shape::Shape;
