//! PCX pictures. The origin in the header is ignored.

use std::io::{self, Read};

use pcx::low_level::Header;
use pcx::low_level::rle::Decompressor;

use super::image::{CUT_OFF, from_bytes, from_rgb, from_rgba, to_rgb};
use super::{Cause, ImageSizeError};
use crate::geom::{Point, Size};
use crate::raster::{Bitmap, Image, IndexedImage};

/// What the original tools wrote; no reader uses it.
const DOTS_PER_INCH: (u16, u16) = (320, 200);
/// A palette of 256 colours ends the file, after a marker byte.
const LONG_PALETTE_BYTES: usize = 1 + 3 * 256;
const PALETTE_MARKER: u8 = 12;
const HEADER_BYTES: usize = 128;
const DEPTH_AT: usize = 3;
const PLANES_AT: usize = 65;

pub(super) fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    let explain = |error: io::Error| -> Cause {
        if error.kind() == io::ErrorKind::UnexpectedEof { CUT_OFF.into() } else { error.into() }
    };
    // Copied by DOS as text, a file ends in padding after its palette.
    let ends_well =
        |bytes: &[u8]| bytes.iter().rev().nth(LONG_PALETTE_BYTES - 1) == Some(&PALETTE_MARKER);
    let unpadded = std::iter::successors(Some(bytes), |bytes| bytes.strip_suffix(&[0x1a]))
        .find(|bytes| ends_well(bytes));
    let bytes = unpadded
        .filter(|_| bytes.get(PLANES_AT) == Some(&1) && bytes[DEPTH_AT] == 8)
        .unwrap_or(bytes);
    if bytes.len() > HEADER_BYTES && (bytes[DEPTH_AT], bytes[PLANES_AT]) == (8, 4) {
        return decode_with_alpha(bytes);
    }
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

/// The library knows no fourth plane, so it reads the header as one of three, and unpacks the rest.
fn decode_with_alpha(bytes: &[u8]) -> Result<Image, Cause> {
    let mut header = bytes[..HEADER_BYTES].to_vec();
    header[PLANES_AT] = 3;
    let header = Header::load(&mut &header[..])?;
    let (size, lane) =
        (Size::new(header.size.0.into(), header.size.1.into()), usize::from(header.lane_length));
    ImageSizeError::check(size)?;
    let (mut lanes, mut packed) =
        (vec![0; 4 * lane * size.height as usize], &bytes[HEADER_BYTES..]);
    if header.is_compressed {
        Decompressor::new(packed).read_exact(&mut lanes)
    } else {
        packed.read_exact(&mut lanes)
    }
    .map_err(|_| CUT_OFF)?;
    let pixel = |at: Point| {
        from_rgba(
            [0, 1, 2, 3].map(|plane| lanes[(4 * at.y as usize + plane) * lane + at.x as usize]),
        )
    };
    Ok(Bitmap::from_fn(size, pixel).into())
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
