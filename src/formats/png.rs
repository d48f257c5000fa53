//! PNG output.

use std::io::{self, Write};

use super::ImageSizeError;
use crate::geom::{Point, Rect, Size};
use crate::raster::{Bitmap, BitmapMut, BitmapRef, Color};

const STRIP_ROWS: u32 = 64;

/// Writes `picture` as an RGBA PNG.
pub fn encode(target: impl Write, picture: BitmapRef<'_, Color>) -> io::Result<()> {
    encode_strips(target, picture.size(), |top, mut strip| {
        strip.copy_from(picture, Point::new(0, -top))
    })
}

/// Writes an RGBA PNG of a picture that is never whole in memory. `draw` is given the y of a
/// strip's first row, and fills the strip.
pub fn encode_strips(
    target: impl Write,
    size: Size,
    mut draw: impl FnMut(i32, BitmapMut<'_, Color>),
) -> io::Result<()> {
    ImageSizeError::check(size).map_err(io::Error::other)?;
    let mut encoder = png::Encoder::new(target, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    // Tile art repeats exactly, which deflate finds best in unfiltered rows.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;

    let mut strip = Bitmap::new(Size::new(size.width, STRIP_ROWS));
    let mut bytes = Vec::new();
    for top in (0..size.height).step_by(STRIP_ROWS as usize) {
        let mut strip = strip.crop_mut(Rect::new(0, 0, size.width, size.height - top));
        draw(top as i32, strip.view_mut());
        bytes.clear();
        bytes.extend(strip.rows().flatten().map(|color| color.to_rgba()));
        rows.write_all(bytes.as_flattened())?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}
