//! Reading JPEG and WebP pictures, which have no palette.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::webp::WebPDecoder;

use super::codec::{explain, read_colors};
use super::error::{Cause, PICTURE_CUT_OFF};
use crate::raster::Image;

const START_OF_SCAN: &[u8] = &[0xff, 0xda];
const END_OF_IMAGE: &[u8] = &[0xff, 0xd9];

pub(super) fn decode_jpeg(file: &[u8]) -> Result<Image, Cause> {
    let decoder = JpegDecoder::new(Cursor::new(file)).map_err(explain)?;
    // The decoder would paint the missing part of a picture grey, and report nothing.
    let first = |marker| file.windows(2).position(|pair| pair == marker);
    if file.windows(2).rposition(|pair| pair == END_OF_IMAGE) <= first(START_OF_SCAN) {
        return Err(PICTURE_CUT_OFF.into());
    }
    Ok(read_colors(decoder)?.into())
}

pub(super) fn decode_webp(file: &[u8]) -> Result<Image, Cause> {
    Ok(read_colors(WebPDecoder::new(Cursor::new(file)).map_err(explain)?)?.into())
}
