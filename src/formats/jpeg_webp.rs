//! Reading JPEG and WebP pictures, which have no palette.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::webp::WebPDecoder;

use super::codec::{explain, read_colors};
use super::error::{Cause, PICTURE_CUT_OFF};
use crate::raster::Image;

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: &[u8] = &[0xff, 0xd9];

pub(super) fn decode_jpeg(file: &[u8]) -> Result<Image, Cause> {
    let decoder = JpegDecoder::new(Cursor::new(file)).map_err(explain)?;
    // The decoder would paint the missing part of a picture grey, and report nothing.
    if !from_first_scan(file).windows(2).any(|pair| pair == END_OF_IMAGE) {
        return Err(PICTURE_CUT_OFF.into());
    }
    Ok(read_colors(decoder)?.into())
}

/// A JPEG without the segments before its first scan, which may hold a whole thumbnail.
fn from_first_scan(file: &[u8]) -> &[u8] {
    let mut rest = file.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        // Any number of 0xff may come before a marker.
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest
}

pub(super) fn decode_webp(file: &[u8]) -> Result<Image, Cause> {
    Ok(read_colors(WebPDecoder::new(Cursor::new(file)).map_err(explain)?)?.into())
}
