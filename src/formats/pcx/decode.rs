//! Reading PCX pictures. The origin in the header is ignored.
//!
//! A PCX stores each row in planes: one of palette indices, or one for each channel of the colour.

use crate::raster::PALETTE_ENTRIES;
use std::io::{self, Read};

use pcx::Reader;
use pcx::low_level::Header;
use pcx::low_level::rle::Decompressor;

use super::end_palette;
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

/// The offset in the header of the format's version.
const VERSION_AT: usize = 1;
/// Files of these versions have no palette in their header.
const VERSIONS_WITHOUT_PALETTE: [u8; 2] = [0, 3];
const EGA_ENTRIES: usize = 16;

/// Reads a PCX. One with a palette keeps its indices.
pub(crate) fn decode(file: &[u8]) -> Result<Image, Cause> {
    if file.len() > HEADER_BYTES && has_byte_planes(file, RGBA_PLANES) {
        return Ok(read_rgba(file)?.into());
    }
    if has_byte_planes(file, INDEXED_PLANES) {
        return Ok(read_byte_indices(file)?.into());
    }
    let reader = Reader::from_mem(file).map_err(explain)?;
    let size = Size::new(reader.width().into(), reader.height().into());
    ImageSizeError::check(size)?;
    if !reader.is_paletted() {
        return Ok(read_rgb(reader, size)?.into());
    }
    let mut picture = read_indexed(reader, size)?;
    let entry_count = picture.entries().len();
    if VERSIONS_WITHOUT_PALETTE.contains(&file[VERSION_AT]) && entry_count > 4 {
        let entries: Vec<Color> = (0..entry_count.min(EGA_ENTRIES) as u8).map(ega_color).collect();
        picture = IndexedImage::with_entries(picture.indices().to_bitmap(), &entries);
    }
    Ok(picture.into())
}

/// Whether the header states this many `planes`, each of 8 bits a pixel.
fn has_byte_planes(file: &[u8], planes: u8) -> bool {
    file.get(PLANES_AT) == Some(&planes) && file[BITS_PER_PLANE_AT] == 8
}

/// Reads a picture of 8 bits a pixel, whose palette follows its rows.
fn read_byte_indices(file: &[u8]) -> Result<IndexedImage, Cause> {
    let mut rest = file;
    let header = Header::load(&mut rest).map_err(explain)?;
    let size = Size::new(header.size.0.into(), header.size.1.into());
    ImageSizeError::check(size)?;
    let row_bytes = usize::from(header.lane_length);
    // Some programs leave out the padding of the last row.
    let length = row_bytes * (size.height as usize - 1) + size.width as usize;
    let rows = unpack(&mut rest, &header, length)?;
    let indices = Bitmap::from_fn(size, |at| rows[at.y as usize * row_bytes + at.x as usize]);
    let entries = end_palette::read(rest, row_bytes - size.width as usize, indices.pixels())?;
    Ok(IndexedImage::with_entries(indices, &entries))
}

/// Takes so many bytes of rows from the start of `packed`.
fn unpack(packed: &mut &[u8], header: &Header, length: usize) -> Result<Vec<u8>, Cause> {
    let mut rows = Vec::new();
    if header.is_compressed {
        _ = Decompressor::new(packed).take(length as u64).read_to_end(&mut rows);
    } else {
        packed.take(length as u64).read_to_end(&mut rows)?;
    }
    if rows.len() < length { Err(PICTURE_CUT_OFF.into()) } else { Ok(rows) }
}

/// One of the sixteen standard colours. Its bits are blue, green, red and brightness.
fn ega_color(index: u8) -> Color {
    const BROWN: u8 = 6;
    let level = |bit: u8| 0xaa * (index >> bit & 1) + 0x55 * (index >> 3);
    let green = if index == BROWN { 0x55 } else { level(1) };
    Color::rgb(level(2), green, level(0))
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
    let rows = unpack(&mut &file[HEADER_BYTES..], &header, row_bytes * size.height as usize)?;
    Ok(Bitmap::from_fn(size, |at| {
        let red_at = at.y as usize * row_bytes + at.x as usize;
        let channel = |lane: usize| rows[red_at + lane * lane_bytes];
        Color::rgba(channel(0), channel(1), channel(2), channel(3))
    }))
}
