//! Reading a colour as the Tiled map editor writes it.

use crate::formats::error::Cause;
use crate::formats::xml::Element;
use crate::raster::Color;

/// The colour in an attribute of the form `#RRGGBB` or `#AARRGGBB`, unless it is missing or blank.
pub(super) fn read_color(element: &Element, name: &str) -> Result<Option<Color>, Cause> {
    let text = element.get(name).unwrap_or_default().trim();
    if text.is_empty() {
        return Ok(None);
    }
    if let Some(color) = parse_digits(text.trim_start_matches('#')) {
        return Ok(Some(color));
    }
    Err(format!("<{}> has {name}={text:.40?}, which is not a colour", element.name).into())
}

fn parse_digits(digits: &str) -> Option<Color> {
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some(Color::rgb(red, green, blue)),
        8 => Some(Color::rgba(red, green, blue, alpha)),
        _ => None,
    }
}
