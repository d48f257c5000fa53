//! Reading TGA pictures, through the `image` crate.

use std::io::Cursor;

use image::codecs::tga::TgaDecoder;

use super::codec::{explain, read_colors};
use super::error::{Cause, PICTURE_CUT_OFF};
use crate::raster::{Bitmap, Color, Image, IndexedImage};

const HEADER_BYTES: usize = 18;
/// These are the offsets of the header's fields.
const LABEL_LENGTH_AT: usize = 0;
const HAS_PALETTE_AT: usize = 1;
const KIND_AT: usize = 2;
const FIRST_ENTRY_AT: usize = 3;
const ENTRY_COUNT_AT: usize = 5;
const ENTRY_BITS_AT: usize = 7;
const SIZE_AT: usize = 12;
const PIXEL_BITS_AT: usize = 16;
const ORIENTATION_AT: usize = 17;

/// A picture's kind is one of these, with `RUN_LENGTH` added if it is compressed.
const INDEXED: u8 = 1;
const GREY: u8 = 3;
const RUN_LENGTH: u8 = 8;
/// The bits of the orientation byte that say which corner comes first.
const CORNER_BITS: u8 = 0x30;

/// Reads a TGA. One with a palette of up to 256 entries keeps its indices.
pub(super) fn decode(file: &[u8]) -> Result<Image, Cause> {
    let header: &[u8; HEADER_BYTES] = file.first_chunk().ok_or(PICTURE_CUT_OFF)?;
    let field = |at: usize| usize::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let entry_count = field(ENTRY_COUNT_AT);
    let is_indexed = header[KIND_AT] & !RUN_LENGTH == INDEXED
        && header[PIXEL_BITS_AT] == 8
        && field(FIRST_ENTRY_AT) == 0
        && (1..=256).contains(&entry_count);
    if !is_indexed {
        return Ok(colors_of(file)?.into());
    }

    // The decoder gives only colours. So it is shown two files: a row of every index with the
    // palette, and the indices as greys with none.
    let palette_bytes = entry_count * usize::from(header[ENTRY_BITS_AT]).div_ceil(8);
    let pixels_at = HEADER_BYTES + usize::from(header[LABEL_LENGTH_AT]) + palette_bytes;
    let (before_pixels, pixels) = file.split_at_checked(pixels_at).ok_or(PICTURE_CUT_OFF)?;

    let mut swatches = before_pixels.to_vec();
    swatches[KIND_AT] = INDEXED;
    swatches[SIZE_AT..][..4].copy_from_slice(&[
        header[ENTRY_COUNT_AT],
        header[ENTRY_COUNT_AT + 1],
        1,
        0,
    ]);
    swatches[ORIENTATION_AT] &= !CORNER_BITS;
    swatches.extend((0..=u8::MAX).take(entry_count));

    let mut greys = [header.as_slice(), pixels].concat();
    greys[LABEL_LENGTH_AT] = 0;
    greys[HAS_PALETTE_AT..=ENTRY_BITS_AT].fill(0);
    greys[KIND_AT] = GREY | (header[KIND_AT] & RUN_LENGTH);
    greys[ORIENTATION_AT] &= CORNER_BITS;

    let indices = colors_of(&greys)?.map(|grey| grey.to_rgba()[0]);
    Ok(IndexedImage::with_entries(indices, colors_of(&swatches)?.pixels()).into())
}

fn colors_of(file: &[u8]) -> Result<Bitmap<Color>, Cause> {
    read_colors(TgaDecoder::new(Cursor::new(file)).map_err(explain)?)
}
