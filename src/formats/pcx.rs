//! PCX pictures. The origin in the header is ignored.

use std::io;

use super::image::{CUT_OFF, from_bytes, from_rgb, to_rgb};
use super::{Cause, ImageSizeError};
use crate::geom::Size;
use crate::raster::{Image, IndexedImage};

/// What the original tools wrote; no reader uses it.
const DOTS_PER_INCH: (u16, u16) = (320, 200);
/// A palette of 256 colours ends the file, after a marker byte.
const LONG_PALETTE_BYTES: usize = 1 + 3 * 256;

pub(super) fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    let explain = |error: io::Error| -> Cause {
        if error.kind() == io::ErrorKind::UnexpectedEof { CUT_OFF.into() } else { error.into() }
    };
    let mut reader = pcx::Reader::from_mem(bytes).map_err(explain)?;
    let size = Size::new(reader.width().into(), reader.height().into());
    ImageSizeError::check(size)?;
    if !reader.is_paletted() {
        let mut pixels = vec![0; 3 * size.area()];
        pixels
            .chunks_mut(3 * size.width as usize)
            .try_for_each(|row| reader.next_row_rgb(row))
            .map_err(explain)?;
        return Ok(from_bytes(size, &pixels, from_rgb).into());
    }
    let mut indices = vec![0; size.area()];
    indices
        .chunks_mut(size.width as usize)
        .try_for_each(|row| reader.next_row_paletted(row))
        .map_err(explain)?;
    let mut entries = [[0; 3]; LONG_PALETTE_BYTES / 3];
    let count = reader
        .read_palette(entries.as_flattened_mut())
        .map_err(|_| "the picture's palette is cut off or missing")?;
    Ok(IndexedImage::with_entries(
        from_bytes(size, &indices, |[index]| index),
        &entries.map(from_rgb)[..count],
    )
    .into())
}

/// Writes 8 bits a pixel, or 24 for a picture with no palette.
pub(super) fn encode(image: &Image) -> Result<Vec<u8>, Cause> {
    let (mut bytes, size) = (Vec::new(), (image.size().width as u16, image.size().height as u16));
    match image {
        Image::Indexed(image) => {
            let mut writer = pcx::WriterPaletted::new(&mut bytes, size, DOTS_PER_INCH)?;
            image.indices().rows().try_for_each(|row| writer.write_row(row))?;
            writer.write_palette(image.palette().colors().map(to_rgb).as_flattened())?;
        }
        Image::TrueColor(colors) => {
            let mut writer = pcx::WriterRgb::new(&mut bytes, size, DOTS_PER_INCH)?;
            for row in colors.rows() {
                writer.write_row(&row.iter().copied().flat_map(to_rgb).collect::<Vec<_>>())?;
            }
            writer.finish()?;
        }
    }
    Ok(bytes)
}
