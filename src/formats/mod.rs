//! File formats, one module each: bytes in, values out. Nothing here touches the disk.

pub mod att;
pub mod game_dat;
pub mod lev;
pub mod pcx;
pub mod png;
pub mod sheet;

use crate::geom::Size;
use crate::raster::MAX_IMAGE_SIDE;

/// A picture with a side of 0, or one longer than [`MAX_IMAGE_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the picture is {0} pixels; each side must be from 1 to {MAX_IMAGE_SIDE}")]
pub struct ImageSizeError(Size);

impl ImageSizeError {
    /// Refuses a picture of this size before anything is allocated for it.
    pub fn check(size: Size) -> Result<(), Self> {
        let allowed = size.area() > 0 && size.width.max(size.height) <= MAX_IMAGE_SIDE;
        if allowed { Ok(()) } else { Err(Self(size)) }
    }
}
