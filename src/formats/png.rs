//! PNG pictures.

use std::io::{self, Cursor, Write};

use png::{ColorType, DecodingError, Transformations};

use super::image::{CUT_OFF, from_bytes, from_rgba, to_rgb};
use super::{Cause, ImageSizeError};
use crate::geom::{Point, Rect, Size};
use crate::raster::{Bitmap, BitmapMut, BitmapRef, Color, Image, IndexedImage};

const STRIP_ROWS: u32 = 64;

pub(super) fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    let explain = |error: DecodingError| -> Cause {
        if let DecodingError::IoError(_) = error { CUT_OFF.into() } else { error.into() }
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info().map_err(explain)?;
    let (size, is_indexed) =
        (Size::new(header.width, header.height), header.color_type == ColorType::Indexed);
    ImageSizeError::check(size)?;
    if !is_indexed {
        decoder.set_transformations(
            Transformations::EXPAND | Transformations::ALPHA | Transformations::STRIP_16,
        );
    }
    let mut reader = decoder.read_info().map_err(explain)?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or("the picture is too large")?];
    let frame = reader.next_frame(&mut pixels).map_err(explain)?;
    Ok(match frame.color_type {
        ColorType::Indexed => {
            let (info, bits) = (reader.info(), frame.bit_depth as usize);
            let colors =
                info.palette.as_deref().ok_or("the picture's palette is missing")?.as_chunks().0;
            let alphas =
                info.trns.as_deref().unwrap_or_default().iter().chain(std::iter::repeat(&u8::MAX));
            let entries: Vec<_> = colors
                .iter()
                .zip(alphas)
                .map(|(&[red, green, blue], &alpha)| Color::rgba(red, green, blue, alpha))
                .collect();
            let index = |at: Point| {
                let bit = at.x as usize * bits;
                pixels[at.y as usize * frame.line_size + bit / 8] << (bit % 8) >> (8 - bits)
            };
            IndexedImage::with_entries(Bitmap::from_fn(size, index), &entries).into()
        }
        ColorType::GrayscaleAlpha => {
            from_bytes(size, &pixels, |[grey, alpha]| Color::rgba(grey, grey, grey, alpha)).into()
        }
        _ => from_bytes(size, &pixels, from_rgba).into(),
    })
}

/// Whether `bytes` are a PNG with more bits a channel than we keep.
pub(crate) fn is_deep(bytes: &[u8]) -> bool {
    png::Decoder::new(Cursor::new(bytes))
        .read_header_info()
        .is_ok_and(|header| header.bit_depth == png::BitDepth::Sixteen)
}

pub(super) fn encode_image(image: &Image) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    match image {
        Image::TrueColor(colors) => encode(&mut bytes, colors.view())?,
        Image::Indexed(indexed) => {
            let mut encoder =
                png::Encoder::new(&mut bytes, image.size().width, image.size().height);
            encoder.set_color(ColorType::Indexed);
            encoder.set_filter(png::Filter::NoFilter);
            let entries = indexed.entries();
            encoder.set_palette(entries.iter().copied().flat_map(to_rgb).collect::<Vec<_>>());
            if let Some(last) = entries.iter().rposition(|color| color.alpha() < u8::MAX) {
                encoder.set_trns(
                    entries[..=last].iter().map(|color| color.alpha()).collect::<Vec<_>>(),
                );
            }
            let mut writer = encoder.write_header()?;
            writer.write_image_data(
                &indexed.indices().rows().flatten().copied().collect::<Vec<_>>(),
            )?;
            writer.finish()?;
        }
    }
    Ok(bytes)
}

/// Writes `picture` as an RGBA PNG.
pub fn encode(target: impl Write, picture: BitmapRef<'_, Color>) -> io::Result<()> {
    encode_strips(target, picture.size(), |top, mut strip| {
        strip.copy_from(picture, Point::new(0, -top))
    })
}

/// Writes an RGBA PNG of a picture that is never whole in memory, such as a large level.
///
/// `draw` is called for each strip of rows, from the top down. It is given the y of the strip's
/// first row, and must set every pixel of the strip. A strip is as wide as the picture, and may have
/// any height.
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
