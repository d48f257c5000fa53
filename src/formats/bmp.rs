//! Reading and writing BMP pictures, through the `image` crate.

use std::borrow::Cow;
use std::io::Cursor;

use image::codecs::bmp::{BmpDecoder, BmpEncoder};
use image::{ExtendedColorType, ImageDecoder, ImageError};

use super::codec::{checked_size, explain, read_colors};
use super::error::{Cause, PICTURE_CUT_OFF};
use super::pixel_bytes::{bitmap_from_bytes, from_rgb, index_bytes, rgb_bytes, to_rgb};
use crate::geom::Size;
use crate::raster::{Bitmap, Color, Image, IndexedImage};

/// A file starts with a header of this length. A second header follows, which starts with its own
/// length, and then comes the palette.
const FILE_HEADER_BYTES: usize = 14;
const PIXELS_OFFSET_AT: usize = 10;

/// The length of OS/2's second header, which has shorter fields and palette entries than Windows's.
const OS2_HEADER_BYTES: usize = 12;
const OS2_ENTRY_BYTES: usize = 3;
const OS2_BITS_PER_PIXEL_AT: usize = 24;

const WINDOWS_ENTRY_BYTES: usize = 4;
const WINDOWS_BITS_PER_PIXEL_AT: usize = 28;
const WINDOWS_ENTRY_COUNT_AT: usize = 46;

/// Some readers take any palette of two entries to mean one bit a pixel, so we write no fewer.
const FEWEST_ENTRIES_WRITTEN: usize = 3;

type Decoder<'a> = BmpDecoder<Cursor<&'a [u8]>>;

/// Where a file keeps its palette.
struct PaletteLayout {
    /// The offset of the first entry in the file.
    start: usize,
    entry_bytes: usize,
    entry_count: usize,
    /// Whether the pixels are indices. A file of true colours may have a palette too.
    is_indexed: bool,
}

impl PaletteLayout {
    /// Reads the layout from a file's headers, unless they are cut off.
    fn of(file: &[u8]) -> Option<Self> {
        let header_bytes = read_u16(file, FILE_HEADER_BYTES)?;
        let start = FILE_HEADER_BYTES + header_bytes;
        if header_bytes == OS2_HEADER_BYTES {
            let bits = read_u16(file, OS2_BITS_PER_PIXEL_AT)?;
            let entry_count = entries_for_depth(bits);
            let is_indexed = bits <= 8;
            return Some(Self { start, entry_bytes: OS2_ENTRY_BYTES, entry_count, is_indexed });
        }
        let bits = read_u16(file, WINDOWS_BITS_PER_PIXEL_AT)?;
        let entry_count = match read_u16(file, WINDOWS_ENTRY_COUNT_AT)? {
            0 => entries_for_depth(bits),
            listed => listed,
        };
        Some(Self { start, entry_bytes: WINDOWS_ENTRY_BYTES, entry_count, is_indexed: bits <= 8 })
    }
}

/// The length of a palette whose file does not state it.
fn entries_for_depth(bits_per_pixel: usize) -> usize {
    1 << bits_per_pixel.min(8)
}

fn read_u16(file: &[u8], offset: usize) -> Option<usize> {
    let bytes = file.get(offset..)?.first_chunk()?;
    Some(usize::from(u16::from_le_bytes(*bytes)))
}

/// Some files have a shorter palette than their header implies, and only the offset of the pixels
/// shows it. This gives such a file black entries for the rest, and says how many it had.
fn with_whole_palette(file: &[u8]) -> (Cow<'_, [u8]>, Option<usize>) {
    if let Some(layout) = PaletteLayout::of(file)
        && layout.is_indexed
        && let Some(offset) = file.get(PIXELS_OFFSET_AT..).and_then(<[u8]>::first_chunk)
        && let pixels_at = u32::from_le_bytes(*offset) as usize
        && let Some(room) = pixels_at.checked_sub(layout.start)
        && let stored = room / layout.entry_bytes
        && (1..layout.entry_count).contains(&stored)
        && let Some(pixels) = file.get(pixels_at..)
    {
        let whole_end = layout.start + layout.entry_count * layout.entry_bytes;
        let mut whole = file[..layout.start + stored * layout.entry_bytes].to_vec();
        whole.resize(whole_end, 0);
        whole[PIXELS_OFFSET_AT..][..4].copy_from_slice(&(whole_end as u32).to_le_bytes());
        whole.extend_from_slice(pixels);
        return (whole.into(), Some(stored));
    }
    (file.into(), None)
}

/// Reads a BMP. One with a palette keeps its indices.
pub(super) fn decode(file: &[u8]) -> Result<Image, Cause> {
    let (file, entries_stored) = with_whole_palette(file);
    let file = &*file;
    let decoder = open(file)?;
    let size = checked_size(&decoder)?;
    let Some(palette) = decoder.get_palette() else {
        return Ok(read_colors(decoder)?.into());
    };
    let layout = PaletteLayout::of(file).ok_or(PICTURE_CUT_OFF)?;
    let indices = read_indices(file, &layout, size)?;
    let entries: Vec<Color> = palette
        .iter()
        .take(entries_stored.unwrap_or(layout.entry_count))
        .copied()
        .map(from_rgb)
        .collect();
    Ok(IndexedImage::with_entries(indices, &entries).into())
}

/// The decoder gives indices only for a file that has 8 bits a pixel and is uncompressed. So this
/// decodes a copy in which each palette entry is the grey of its own index, which works for any
/// file.
fn read_indices(file: &[u8], layout: &PaletteLayout, size: Size) -> Result<Bitmap<u8>, Cause> {
    let mut grey_file = file.to_vec();
    let palette = grey_file.get_mut(layout.start..).ok_or(PICTURE_CUT_OFF)?;
    let entries = palette.chunks_mut(layout.entry_bytes).take(layout.entry_count);
    for (entry, index) in entries.zip(0..=u8::MAX) {
        entry.fill(index);
    }
    let greys = read_pixels(open(&grey_file)?)?;
    Ok(bitmap_from_bytes(size, &greys, |[index, _, _]| index))
}

fn open(file: &[u8]) -> Result<Decoder<'_>, Cause> {
    BmpDecoder::new(Cursor::new(file)).map_err(explain)
}

fn read_pixels(decoder: Decoder<'_>) -> Result<Vec<u8>, Cause> {
    let mut pixels = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut pixels).map_err(explain)?;
    Ok(pixels)
}

/// The bytes of a BMP: 8 bits a pixel with a palette, 24 if it is opaque, and otherwise 32.
pub(super) fn encode(image: &Image) -> Result<Vec<u8>, Cause> {
    let mut file = Vec::new();
    match image {
        Image::Indexed(indexed) => encode_indexed(&mut file, indexed)?,
        Image::TrueColor(colors) => encode_colors(&mut file, colors)?,
    }
    Ok(file)
}

fn encode_indexed(file: &mut Vec<u8>, image: &IndexedImage) -> Result<(), ImageError> {
    let size = image.indices().size();
    let mut entries = image.entries();
    if entries.len() < FEWEST_ENTRIES_WRITTEN {
        entries = &image.palette().colors()[..FEWEST_ENTRIES_WRITTEN];
    }
    let palette: Vec<[u8; 3]> = entries.iter().copied().map(to_rgb).collect();
    BmpEncoder::new(file).encode_with_palette(
        &index_bytes(image),
        size.width,
        size.height,
        ExtendedColorType::L8,
        Some(&palette),
    )
}

fn encode_colors(file: &mut Vec<u8>, colors: &Bitmap<Color>) -> Result<(), ImageError> {
    let size = colors.size();
    let mut encoder = BmpEncoder::new(file);
    let is_opaque = colors.pixels().iter().all(|color| color.alpha() == u8::MAX);
    if is_opaque {
        let pixels = rgb_bytes(colors.pixels());
        encoder.encode(&pixels, size.width, size.height, ExtendedColorType::Rgb8)
    } else {
        let pixels: Vec<u8> = colors.pixels().iter().flat_map(|color| color.to_rgba()).collect();
        encoder.encode(&pixels, size.width, size.height, ExtendedColorType::Rgba8)
    }
}
