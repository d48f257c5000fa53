//! Reading PCX pictures. The origin in the header is ignored.
//!
//! A PCX stores each row in planes: one of palette indices, or one for each channel of the colour.

use std::io::{self, Read};

use pcx::Reader;
use pcx::low_level::Header;
use pcx::low_level::rle::Decompressor;

use crate::formats::error::{Cause, ImageSizeError, PICTURE_CUT_OFF};
use crate::formats::pixel_bytes::{bitmap_from_bytes, from_rgb};
use crate::geom::Size;
use crate::raster::{Bitmap, Color, Image, IndexedImage};

const HEADER_BYTES: usize = 128;
/// The offset in the header of how many bits a pixel has in each plane.
const BITS_PER_PLANE_AT: usize = 3;
/// The offset in the header of how many planes there are.
const PLANES_AT: usize = 65;

const INDEXED_PLANES: u8 = 1;
const RGB_PLANES: u8 = 3;
const RGBA_PLANES: u8 = 4;

const PALETTE_ENTRIES: usize = 256;
/// A palette of 256 colours ends the file, after this byte.
const PALETTE_MARKER: u8 = 12;
const MARKED_PALETTE_BYTES: usize = 1 + 3 * PALETTE_ENTRIES;

/// DOS pads a file with this byte, Ctrl+Z, when it copies the file as text.
const DOS_PADDING: u8 = 0x1a;

/// Reads a PCX. One with a palette keeps its indices.
pub(crate) fn decode(mut file: &[u8]) -> Result<Image, Cause> {
    if has_byte_planes(file, INDEXED_PLANES) {
        file = without_padding(file);
    }
    if file.len() > HEADER_BYTES && has_byte_planes(file, RGBA_PLANES) {
        return Ok(read_rgba(file)?.into());
    }
    let reader = Reader::from_mem(file).map_err(explain)?;
    let size = Size::new(reader.width().into(), reader.height().into());
    ImageSizeError::check(size)?;
    if reader.is_paletted() {
        Ok(read_indexed(reader, size)?.into())
    } else {
        Ok(read_rgb(reader, size)?.into())
    }
}

/// Whether the header states this many `planes`, each of 8 bits a pixel.
fn has_byte_planes(file: &[u8], planes: u8) -> bool {
    file.get(PLANES_AT) == Some(&planes) && file[BITS_PER_PLANE_AT] == 8
}

/// Removes any padding after the palette, since the palette is found from the end of the file.
fn without_padding(file: &[u8]) -> &[u8] {
    let mut unpadded = file;
    while !ends_in_palette(unpadded) {
        match unpadded.strip_suffix(&[DOS_PADDING]) {
            Some(shorter) => unpadded = shorter,
            None => return file,
        }
    }
    unpadded
}

fn ends_in_palette(file: &[u8]) -> bool {
    file.last_chunk::<MARKED_PALETTE_BYTES>().is_some_and(|end| end[0] == PALETTE_MARKER)
}

fn explain(error: io::Error) -> Cause {
    if error.kind() == io::ErrorKind::UnexpectedEof { PICTURE_CUT_OFF.into() } else { error.into() }
}

fn read_indexed(mut reader: Reader<impl Read>, size: Size) -> Result<IndexedImage, Cause> {
    let mut indices = Bitmap::new(size);
    for row in indices.rows_mut() {
        reader.next_row_paletted(row).map_err(explain)?;
    }
    let mut entries = [[0; 3]; PALETTE_ENTRIES];
    let Ok(entry_count) = reader.read_palette(entries.as_flattened_mut()) else {
        return Err("the picture's palette is cut off or missing".into());
    };
    let colors = entries.map(from_rgb);
    Ok(IndexedImage::with_entries(indices, &colors[..entry_count]))
}

fn read_rgb(mut reader: Reader<impl Read>, size: Size) -> Result<Bitmap<Color>, Cause> {
    let row_bytes = usize::from(RGB_PLANES) * size.width as usize;
    let mut pixels = vec![0; row_bytes * size.height as usize];
    for row in pixels.chunks_mut(row_bytes) {
        reader.next_row_rgb(row).map_err(explain)?;
    }
    Ok(bitmap_from_bytes(size, &pixels, from_rgb))
}

/// The `pcx` crate knows no fourth plane. So it is shown a header that states three, and then only
/// unpacks the bytes that follow.
fn read_rgba(file: &[u8]) -> Result<Bitmap<Color>, Cause> {
    let mut header_bytes = file[..HEADER_BYTES].to_vec();
    header_bytes[PLANES_AT] = RGB_PLANES;
    let header = Header::load(&mut header_bytes.as_slice())?;
    let size = Size::new(header.size.0.into(), header.size.1.into());
    ImageSizeError::check(size)?;

    // A row holds all its reds, then its greens, its blues and its alphas. Each of those is a lane.
    let lane_bytes = usize::from(header.lane_length);
    let row_bytes = usize::from(RGBA_PLANES) * lane_bytes;
    let mut rows = vec![0; row_bytes * size.height as usize];
    let mut packed = &file[HEADER_BYTES..];
    let unpacked = if header.is_compressed {
        Decompressor::new(packed).read_exact(&mut rows)
    } else {
        packed.read_exact(&mut rows)
    };
    if unpacked.is_err() {
        return Err(PICTURE_CUT_OFF.into());
    }
    Ok(Bitmap::from_fn(size, |at| {
        let red_at = at.y as usize * row_bytes + at.x as usize;
        let channel = |lane: usize| rows[red_at + lane * lane_bytes];
        Color::rgba(channel(0), channel(1), channel(2), channel(3))
    }))
}
