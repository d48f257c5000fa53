//! Reading the first frame of a GIF as a picture, with its indices and its palette.

use gif::{DecodeOptions, DecodingError};

use super::error::{Cause, ImageSizeError, PICTURE_CUT_OFF};
use super::pixel_bytes::from_rgb;
use crate::geom::{Point, Size};
use crate::raster::{Bitmap, Color, Image, IndexedImage};

pub(super) fn decode(file: &[u8]) -> Result<Image, Cause> {
    let mut decoder = DecodeOptions::new().read_info(file).map_err(explain)?;
    let size = Size::new(decoder.width().into(), decoder.height().into());
    ImageSizeError::check(size)?;
    let frame = decoder.next_frame_info().map_err(explain)?.ok_or("it holds no picture")?;
    let place = Point::new(frame.left.into(), frame.top.into());
    let frame_size = Size::new(frame.width.into(), frame.height.into());
    let clear_index = frame.transparent;
    ImageSizeError::check(frame_size)?;

    let palette = decoder.palette().map_err(explain)?.as_chunks().0;
    let mut entries: Vec<Color> = palette.iter().copied().map(from_rgb).collect();
    if let Some(index) = clear_index.map(usize::from) {
        entries.resize(entries.len().max(index + 1), Color::BLACK);
        entries[index] = entries[index].with_alpha(0);
    }
    let mut own = Bitmap::new(frame_size);
    decoder.read_into_buffer(own.pixels_mut()).map_err(explain)?;

    // What the frame leaves of the picture is transparent, or else has the background's colour.
    let outside = clear_index.or(decoder.bg_color().map(|index| index as u8)).unwrap_or(0);
    let mut indices = Bitmap::from_fn(size, |_| outside);
    indices.copy_from(own.view(), place);
    Ok(IndexedImage::with_entries(indices, &entries).into())
}

fn explain(error: DecodingError) -> Cause {
    match error {
        DecodingError::UnexpectedEof | DecodingError::Io(_) => PICTURE_CUT_OFF.into(),
        other => other.into(),
    }
}
