//! BMP pictures.

use std::io::{self, Cursor};

use image::codecs::bmp::{BmpDecoder, BmpEncoder};
use image::{ExtendedColorType, ImageDecoder, ImageError};

use super::image::{CUT_OFF, from_bytes, from_rgb, from_rgba, to_rgb};
use super::{Cause, ImageSizeError};
use crate::geom::Size;
use crate::raster::{Color, Image, IndexedImage};

const FILE_HEADER_BYTES: usize = 14;
/// The header of OS/2, which has shorter fields and palette entries.
const CORE_HEADER_BYTES: usize = 12;

pub(super) fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    let decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(explain)?;
    let size = Size::new(decoder.dimensions().0, decoder.dimensions().1);
    ImageSizeError::check(size)?;
    let Some(palette) = decoder.get_palette() else {
        let has_alpha = decoder.color_type().has_alpha();
        let pixels = read(decoder)?;
        return Ok(if has_alpha {
            from_bytes(size, &pixels, from_rgba)
        } else {
            from_bytes(size, &pixels, from_rgb)
        }
        .into());
    };
    // The decoder gives indices only at 8 bits and uncompressed. With each palette entry set to
    // its own index, it gives them at any depth.
    let mut numbered = bytes.to_vec();
    let (start, entry_bytes, count) = find_palette(bytes).ok_or(CUT_OFF)?;
    for (entry, index) in numbered
        .get_mut(start..)
        .ok_or(CUT_OFF)?
        .chunks_mut(entry_bytes)
        .take(count)
        .zip(0..=u8::MAX)
    {
        entry.fill(index);
    }
    let pixels = read(BmpDecoder::new(Cursor::new(&numbered[..])).map_err(explain)?)?;
    let entries: Vec<Color> = palette.iter().take(count).copied().map(from_rgb).collect();
    Ok(IndexedImage::with_entries(from_bytes(size, &pixels, |[index, _, _]| index), &entries)
        .into())
}

fn read(decoder: BmpDecoder<Cursor<&[u8]>>) -> Result<Vec<u8>, Cause> {
    let mut pixels = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut pixels).map_err(explain)?;
    Ok(pixels)
}

/// Where the palette starts, the length of an entry, and how many there are.
fn find_palette(bytes: &[u8]) -> Option<(usize, usize, usize)> {
    let number = |at: usize| Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let header = number(FILE_HEADER_BYTES)?;
    let (entry_bytes, depth, listed) = match header {
        CORE_HEADER_BYTES => (3, number(24)?, 0),
        _ => (4, number(28)?, number(46)?),
    };
    Some((
        FILE_HEADER_BYTES + header,
        entry_bytes,
        if listed == 0 { 1 << depth.min(8) } else { listed },
    ))
}

fn explain(error: ImageError) -> Cause {
    match error {
        ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            CUT_OFF.into()
        }
        other => other.into(),
    }
}

pub(super) fn encode(image: &Image) -> Result<Vec<u8>, Cause> {
    let (mut bytes, Size { width, height, .. }) = (Vec::new(), image.size());
    let mut encoder = BmpEncoder::new(&mut bytes);
    match image {
        Image::Indexed(image) => {
            // Some readers take any palette of two for one bit a pixel.
            let entries = if image.entries().len() > 2 {
                image.entries()
            } else {
                &image.palette().colors()[..3]
            };
            let palette: Vec<_> = entries.iter().copied().map(to_rgb).collect();
            let indices: Vec<u8> = image.indices().rows().flatten().copied().collect();
            encoder.encode_with_palette(
                &indices,
                width,
                height,
                ExtendedColorType::L8,
                Some(&palette),
            )
        }
        Image::TrueColor(colors)
            if colors.pixels().iter().all(|color| color.alpha() == u8::MAX) =>
        {
            let pixels: Vec<_> = colors.pixels().iter().copied().flat_map(to_rgb).collect();
            encoder.encode(&pixels, width, height, ExtendedColorType::Rgb8)
        }
        Image::TrueColor(colors) => {
            let pixels: Vec<_> = colors.pixels().iter().flat_map(|color| color.to_rgba()).collect();
            encoder.encode(&pixels, width, height, ExtendedColorType::Rgba8)
        }
    }?;
    Ok(bytes)
}
