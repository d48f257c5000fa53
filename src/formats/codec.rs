//! Getting our pixels from a decoder of the `image` crate.

use std::io;

use image::{DynamicImage, ImageDecoder, ImageError};

use super::error::{Cause, ImageSizeError, PICTURE_CUT_OFF};
use super::pixel_bytes::{bitmap_from_bytes, from_rgba};
use crate::geom::Size;
use crate::raster::{Bitmap, Color};

/// The size of the picture. Fails if that is past the limit.
pub(super) fn checked_size(decoder: &impl ImageDecoder) -> Result<Size, Cause> {
    let (width, height) = decoder.dimensions();
    let size = Size::new(width, height);
    ImageSizeError::check(size)?;
    Ok(size)
}

pub(super) fn read_colors(decoder: impl ImageDecoder) -> Result<Bitmap<Color>, Cause> {
    let size = checked_size(&decoder)?;
    let pixels = DynamicImage::from_decoder(decoder).map_err(explain)?.into_rgba8();
    Ok(bitmap_from_bytes(size, &pixels, from_rgba))
}

pub(super) fn explain(error: ImageError) -> Cause {
    match error {
        ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            PICTURE_CUT_OFF.into()
        }
        other => other.into(),
    }
}
