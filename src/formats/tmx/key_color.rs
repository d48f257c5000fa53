//! The colour that a Tiled tileset makes transparent in its picture.

use crate::raster::{Color, Image};

/// Makes the pixels of exactly the colour `key` transparent. A translucent one of that colour stays.
pub(crate) fn apply_key(picture: &mut Image, key: Option<Color>) {
    if let Some(key) = key {
        picture.recolor(|color| if color == key { color.with_alpha(0) } else { color });
    }
}
