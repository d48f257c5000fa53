//! The XML for a picture that a new Tiled map needs, and the way to get that picture a file.

use crate::formats::error::Cause;
use crate::formats::tmx::elements::new_image;
use crate::formats::xml::Element;
use crate::raster::Image;

/// Stores a picture under some form of the given name, and returns its path from the map's folder.
pub(crate) type StorePicture<'a> = &'a mut dyn FnMut(&str, &Image) -> Result<String, Cause>;

/// Stores `picture`, and returns the `<image>` that names its file.
pub(super) fn new_picture(
    name: &str,
    picture: &Image,
    store: StorePicture<'_>,
) -> Result<Element, Cause> {
    Ok(new_image(store(name, picture)?, picture.size()))
}
