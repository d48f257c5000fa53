//! PNG pictures. This module writes true colour to any stream; [`image`](super::image) reads PNGs,
//! and writes those with a palette.
//!
//! ```
//! use modex::formats::{image, png};
//! use modex::geom::Size;
//! use modex::raster::{Bitmap, Color};
//!
//! let picture = Bitmap::from_fn(Size::new(4, 3), |_| Color::rgb(255, 128, 0));
//! let mut bytes = Vec::new();
//! png::encode(&mut bytes, picture.view())?;
//! assert_eq!(image::decode(&bytes)?.colors(picture.bounds()), picture);
//! # Ok::<(), modex::formats::Cause>(())
//! ```

use std::io::{self, Cursor, Write};

use png::{BitDepth, ColorType, DecodingError, Filter, Info, OutputInfo, Transformations};

use super::error::{Cause, ImageSizeError, PICTURE_CUT_OFF};
use super::pixel_bytes::{bitmap_from_bytes, from_rgb, from_rgba, index_bytes, rgb_bytes};
use crate::geom::{Point, Rect, Size};
use crate::raster::{Bitmap, BitmapMut, BitmapRef, Color, Image, IndexedImage};

/// How many rows [`encode_strips`] holds in memory at once.
const STRIP_ROWS: u32 = 64;

/// Reads a PNG. One with a palette keeps its indices, and any other becomes 8-bit RGBA.
pub(super) fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info().map_err(explain)?;
    let size = Size::new(header.width, header.height);
    ImageSizeError::check(size)?;
    if header.color_type != ColorType::Indexed {
        decoder.set_transformations(
            Transformations::EXPAND | Transformations::ALPHA | Transformations::STRIP_16,
        );
    }

    let mut reader = decoder.read_info().map_err(explain)?;
    let length = reader.output_buffer_size().ok_or("the picture is too large")?;
    let mut pixels = vec![0; length];
    let frame = reader.next_frame(&mut pixels).map_err(explain)?;
    match frame.color_type {
        ColorType::Indexed => {
            let entries = read_palette(reader.info())?;
            let indices = unpack_indices(size, &pixels, &frame);
            Ok(IndexedImage::with_entries(indices, &entries).into())
        }
        ColorType::GrayscaleAlpha => Ok(bitmap_from_bytes(size, &pixels, from_grey_alpha).into()),
        _ => Ok(bitmap_from_bytes(size, &pixels, from_rgba).into()),
    }
}

fn explain(error: DecodingError) -> Cause {
    match error {
        DecodingError::IoError(_) => PICTURE_CUT_OFF.into(),
        other => other.into(),
    }
}

fn from_grey_alpha([grey, alpha]: [u8; 2]) -> Color {
    Color::rgba(grey, grey, grey, alpha)
}

/// The palette's entries. Those past the end of the list of alphas are opaque.
fn read_palette(info: &Info<'_>) -> Result<Vec<Color>, Cause> {
    let palette = info.palette.as_deref().ok_or("the picture's palette is missing")?;
    let alphas = info.trns.as_deref().unwrap_or_default();
    let mut entries = Vec::new();
    for (index, &rgb) in palette.as_chunks().0.iter().enumerate() {
        let alpha = alphas.get(index).copied().unwrap_or(u8::MAX);
        entries.push(from_rgb(rgb).with_alpha(alpha));
    }
    Ok(entries)
}

/// Gives each index a byte. PNG packs them at 1, 2, 4 or 8 bits, with the leftmost in the top bits.
fn unpack_indices(size: Size, packed: &[u8], frame: &OutputInfo) -> Bitmap<u8> {
    let bits_per_pixel = frame.bit_depth as usize;
    Bitmap::from_fn(size, |at| {
        let first_bit = at.x as usize * bits_per_pixel;
        let byte = packed[at.y as usize * frame.line_size + first_bit / 8];
        let in_top_bits = byte << (first_bit % 8);
        in_top_bits >> (8 - bits_per_pixel)
    })
}

/// Whether `bytes` are a PNG with more bits a channel than we keep.
pub(crate) fn is_deep(bytes: &[u8]) -> bool {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.read_header_info().is_ok_and(|header| header.bit_depth == BitDepth::Sixteen)
}

/// The bytes of a PNG, which has a palette if `image` has one.
pub(super) fn encode_image(image: &Image) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    match image {
        Image::TrueColor(colors) => encode(&mut bytes, colors.view())?,
        Image::Indexed(indexed) => encode_indexed(&mut bytes, indexed)?,
    }
    Ok(bytes)
}

fn encode_indexed(target: &mut Vec<u8>, image: &IndexedImage) -> Result<(), Cause> {
    let size = image.indices().size();
    let entries = image.entries();
    let mut encoder = png::Encoder::new(target, size.width, size.height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_filter(Filter::NoFilter);
    encoder.set_palette(rgb_bytes(entries));
    // The list of alphas may stop after the last entry that is not opaque.
    if let Some(last) = entries.iter().rposition(|color| color.alpha() < u8::MAX) {
        let alphas: Vec<u8> = entries[..=last].iter().map(|color| color.alpha()).collect();
        encoder.set_trns(alphas);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&index_bytes(image))?;
    writer.finish()?;
    Ok(())
}

/// Writes `picture` as an RGBA PNG.
///
/// # Errors
///
/// Fails if [`ImageSizeError::check`] refuses the picture's size, or if `target` cannot be written.
pub fn encode(target: impl Write, picture: BitmapRef<'_, Color>) -> io::Result<()> {
    encode_strips(target, picture.size(), |top, mut strip| {
        strip.copy_from(picture, Point::new(0, -top));
    })
}

/// Writes an RGBA PNG of a picture that is never whole in memory, such as a large level.
///
/// `draw` is called for each strip of rows, from the top down. It is given the y of the strip's
/// first row, and must set every pixel of the strip. A strip is as wide as the picture, and may
/// have any height.
///
/// ```
/// use modex::formats::{image, png};
/// use modex::geom::{Point, Size};
/// use modex::raster::Color;
///
/// // Each row is a little bluer than the one above.
/// let size = Size::new(8, 200);
/// let mut bytes = Vec::new();
/// png::encode_strips(&mut bytes, size, |top, mut strip| {
///     for (row, y) in strip.rows_mut().zip(top..) {
///         row.fill(Color::rgb(0, 0, y as u8));
///     }
/// })?;
///
/// let colors = image::decode(&bytes)?.colors(size.bounds());
/// assert_eq!(colors.get(Point::new(0, 199)), Some(Color::rgb(0, 0, 199)));
/// # Ok::<(), modex::formats::Cause>(())
/// ```
///
/// # Errors
///
/// Fails if [`ImageSizeError::check`] refuses `size`, or if `target` cannot be written.
pub fn encode_strips(
    target: impl Write,
    size: Size,
    mut draw: impl FnMut(i32, BitmapMut<'_, Color>),
) -> io::Result<()> {
    ImageSizeError::check(size).map_err(io::Error::other)?;
    let mut encoder = png::Encoder::new(target, size.width, size.height);
    encoder.set_color(ColorType::Rgba);
    // Tile art repeats exactly, which deflate finds best in unfiltered rows.
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;

    let mut full_strip = Bitmap::new(Size::new(size.width, STRIP_ROWS));
    let mut rgba_pixels = Vec::new();
    for top in (0..size.height).step_by(STRIP_ROWS as usize) {
        let rows_left = size.height - top;
        let mut strip = full_strip.crop_mut(Rect::new(0, 0, size.width, rows_left));
        draw(top as i32, strip.view_mut());
        rgba_pixels.clear();
        rgba_pixels.extend(strip.rows().flatten().map(|color| color.to_rgba()));
        stream.write_all(rgba_pixels.as_flattened())?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(())
}
