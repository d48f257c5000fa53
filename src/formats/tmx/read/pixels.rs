//! Reading places in a Tiled map, which may have fractions, as whole pixels.

use crate::formats::error::Cause;
use crate::formats::xml::Element;

/// The nearest whole pixel. Halves go up, as they do in Tiled's pictures.
pub(super) fn round_to_pixel(pixels: f64) -> i32 {
    (pixels + 0.5).floor() as i32
}

/// What [`round_to_pixel`] takes away.
pub(super) fn fraction_of(pixels: f64) -> f32 {
    (pixels - (pixels + 0.5).floor()) as f32
}

/// An attribute's number of pixels, rounded. It is 0 if the attribute is not there.
pub(super) fn read_pixels(element: &Element, name: &str) -> Result<i32, Cause> {
    Ok(round_to_pixel(element.number_or(name, 0.0)?))
}
