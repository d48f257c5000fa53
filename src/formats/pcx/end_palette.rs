//! The palette of a PCX of 8 bits a pixel, which comes after the rows.
//!
//! It is found from the end of the rows, and not of the file, since files are often padded.

use crate::formats::error::Cause;
use crate::formats::pixel_bytes::from_rgb;
use crate::raster::{Color, PALETTE_ENTRIES};

/// The palette starts after this byte.
const MARKER: u8 = 12;
const WHOLE_BYTES: usize = 3 * PALETTE_ENTRIES;
/// Files are padded with zeros, and by DOS with Ctrl+Z when it copies them as text.
const PADDING: [u8; 2] = [0, 0x1a];
const DAMAGED: &str = "the picture's palette is cut off or missing";

/// The palette in what follows the last pixel of a picture of these `indices`. Before the palette
/// may come the `row_padding` bytes of the last row, which take up to twice as many when packed.
pub(super) fn read(rest: &[u8], row_padding: usize, indices: &[u8]) -> Result<Vec<Color>, Cause> {
    let is_padding = |bytes: &[u8]| bytes.iter().all(|byte| PADDING.contains(byte));
    let latest_start = 2 * row_padding;
    let markers = || (0..rest.len()).filter(|&at| rest[at] == MARKER);
    let is_whole = |&at: &usize| rest.get(at + 1 + WHOLE_BYTES..).is_some_and(is_padding);
    let near_rows = || markers().take_while(|&at| at <= latest_start);
    let at_end = rest.len().checked_sub(1 + WHOLE_BYTES).filter(|&at| rest[at] == MARKER);

    let Some(marker) = near_rows().find(is_whole).or(at_end).or_else(|| near_rows().next()) else {
        if !is_padding(rest.get(latest_start..).unwrap_or_default()) {
            return Err(DAMAGED.into());
        }
        return Ok((0..=u8::MAX).map(|grey| Color::rgb(grey, grey, grey)).collect());
    };
    let (entries, left_over) = rest[marker + 1..].as_chunks();
    let highest = indices.iter().copied().max().unwrap_or(0);
    let is_cut_off = entries.len() < PALETTE_ENTRIES && !is_padding(left_over);
    if entries.len() <= highest.into() || is_cut_off {
        return Err(DAMAGED.into());
    }
    Ok(entries.iter().copied().take(PALETTE_ENTRIES).map(from_rgb).collect())
}
