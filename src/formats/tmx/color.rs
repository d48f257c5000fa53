//! Reading a colour as the Tiled map editor does.

use crate::formats::xml::Element;
use crate::raster::Color;

/// The colour in an attribute: `#RGB`, `#RRGGBB`, `#AARRGGBB` or a name, where the `#` may be left
/// out. As in Tiled, anything else counts as no colour.
pub(super) fn read_color(element: &Element, name: &str) -> Option<Color> {
    let text = element.get(name)?.trim();
    let digits = text.trim_start_matches('#');
    // Tiled puts the alpha first, where CSS puts it last.
    if digits.len() == 8
        && let Ok(number) = u32::from_str_radix(digits, 16)
    {
        let [alpha, red, green, blue] = number.to_be_bytes();
        return Some(Color::rgba(red, green, blue, alpha));
    }
    let [red, green, blue, alpha] = csscolorparser::parse(text).ok()?.to_rgba8();
    Some(Color::rgba(red, green, blue, alpha))
}
