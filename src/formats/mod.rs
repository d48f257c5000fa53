//! File formats, one module each: bytes in, values out. Nothing here touches the disk.

pub mod att;
mod bmp;
pub mod game_dat;
pub(crate) mod gif;
pub(crate) mod homebrew;
pub mod image;
pub mod lev;
pub mod lst;
mod pcx;
pub(crate) mod pml;
pub mod png;
pub(crate) mod recovery;
pub mod rip;
pub(crate) mod tmx;
mod xml;

use crate::geom::Size;
use crate::raster::MAX_IMAGE_SIDE;

/// Whatever is wrong with some bytes, in words for the user.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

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

/// `count` things, as in "1 tile" and "2 tiles".
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
