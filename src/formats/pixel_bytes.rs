//! Converting between our pixels and the plain bytes that the picture codecs give and take.

use crate::geom::Size;
use crate::raster::{Bitmap, Color, IndexedImage, Pixel};

/// Makes a bitmap row by row, by turning each group of `N` bytes into a pixel with `to_pixel`.
pub(super) fn bitmap_from_bytes<P: Pixel, const N: usize>(
    size: Size,
    bytes: &[u8],
    to_pixel: impl Fn([u8; N]) -> P,
) -> Bitmap<P> {
    let mut bitmap = Bitmap::new(size);
    let groups = bytes.as_chunks::<N>().0;
    for (pixel, &group) in bitmap.pixels_mut().iter_mut().zip(groups) {
        *pixel = to_pixel(group);
    }
    bitmap
}

/// The palette index of each pixel, row by row.
pub(super) fn index_bytes(image: &IndexedImage) -> Vec<u8> {
    let indices = image.indices();
    let mut bytes = Vec::with_capacity(indices.size().area());
    for row in indices.rows() {
        bytes.extend_from_slice(row);
    }
    bytes
}

/// The red, green and blue of each colour in turn.
pub(super) fn rgb_bytes(colors: &[Color]) -> Vec<u8> {
    colors.iter().copied().flat_map(to_rgb).collect()
}

pub(super) fn to_rgb(color: Color) -> [u8; 3] {
    let [red, green, blue, _] = color.to_rgba();
    [red, green, blue]
}

pub(super) fn from_rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::rgb(red, green, blue)
}

pub(super) fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Color {
    Color::rgba(red, green, blue, alpha)
}

/// The colour as `#rrggbb`, without its alpha.
pub(super) fn to_hex(color: Color) -> String {
    let [red, green, blue] = to_rgb(color);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
