//! The size of a frame, as the command line and scripts give it.

use std::error::Error;

use crate::formats::ImageSizeError;
use crate::geom::{Size, Window};

/// Reads `WxH`, and refuses a size that no frame can have.
pub(super) fn parse_frame_size(text: &str) -> Result<Size<Window>, Box<dyn Error + Send + Sync>> {
    let size: Size<Window> = text.parse()?;
    ImageSizeError::check(size.cast())?;
    Ok(size)
}
