//! The errors that several formats share.

use crate::geom::Size;
use crate::raster::MAX_IMAGE_SIDE;

/// Whatever is wrong with some bytes, in words for the user.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

/// What every decoder of pictures says of a file that ends too soon.
pub(super) const PICTURE_CUT_OFF: &str = "the picture is cut off";

/// A picture with a side of 0, or one longer than [`MAX_IMAGE_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the picture is {0} pixels; each side must be from 1 to {MAX_IMAGE_SIDE}")]
pub struct ImageSizeError(Size);

impl ImageSizeError {
    /// Checks the size of a picture, before anything is allocated for it.
    ///
    /// # Errors
    ///
    /// Fails if a side is 0, or longer than [`MAX_IMAGE_SIDE`].
    pub fn check(size: Size) -> Result<(), Self> {
        let longest_side = size.width.max(size.height);
        if size.area() == 0 || longest_side > MAX_IMAGE_SIDE {
            return Err(Self(size));
        }
        Ok(())
    }
}
