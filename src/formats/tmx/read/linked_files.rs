//! Reading the other files that a Tiled map names: tilesets, templates and pictures.

use std::path::{Path, PathBuf};

use crate::formats::error::Cause;
use crate::formats::image;
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::encoding::Encoding;
use crate::formats::xml::{self, Element};
use crate::geom::Size;
use crate::raster::Image;

/// The most pixels in all of a map's pictures together. A short map can name a large picture again
/// and again.
const MAX_PIXELS: usize = 1 << 29;

/// Gives the bytes of a file that a map names, by its path from the map's folder.
pub(crate) type Fetch<'a> = &'a mut dyn FnMut(&Path) -> Result<Vec<u8>, Cause>;

/// Reads the files that one map names. Every path here is from the map's folder.
pub(super) struct LinkedFiles<'a> {
    fetch: Fetch<'a>,
    pixels_read: usize,
}

impl<'a> LinkedFiles<'a> {
    pub(super) fn new(fetch: Fetch<'a>) -> Self {
        Self { fetch, pixels_read: 0 }
    }

    /// Parses a tileset or a template. An error does not name the file; see [`in_file`].
    pub(super) fn read_xml(&mut self, path: &Path) -> Result<Element, Cause> {
        let bytes = (self.fetch)(path)?;
        if bytes.trim_ascii_start().starts_with(b"{") {
            return Err("it is JSON; save it from Tiled as XML".into());
        }
        xml::parse(&xml::text_of(&bytes)?)
    }

    /// The picture of an `<image>` that is in a file in `folder`, with the colour that its `trans`
    /// attribute names made transparent.
    pub(super) fn read_picture(
        &mut self,
        element: &Element,
        folder: &Path,
    ) -> Result<Image, Cause> {
        let mut picture = if let Some(path) = picture_path(element, folder) {
            self.read_picture_file(&path).map_err(|cause| in_file(&path, cause))?
        } else if let Some(data) = element.child("data") {
            read_embedded_picture(data)?
        } else {
            return Err("an <image> has no source".into());
        };
        if let Some(key) = read_color(element, "trans")? {
            picture.key_out(key);
        }
        self.count_pixels(picture.size())?;
        Ok(picture)
    }

    fn read_picture_file(&mut self, path: &Path) -> Result<Image, Cause> {
        let bytes = (self.fetch)(path)?;
        image::decode(&bytes)
    }

    /// Counts a picture of this `size` toward the limit, and fails if that is passed.
    pub(super) fn count_pixels(&mut self, size: Size) -> Result<(), Cause> {
        self.pixels_read += size.area();
        if self.pixels_read > MAX_PIXELS {
            return Err(format!(
                "its pictures have at least {} pixels in all; the limit is {MAX_PIXELS}",
                self.pixels_read
            )
            .into());
        }
        Ok(())
    }
}

fn read_embedded_picture(data: &Element) -> Result<Image, Cause> {
    let compression = Encoding::of(data)?.compression();
    let bytes = compression.unpack(&data.text(), image::MAX_BYTES as usize)?;
    image::decode(&bytes)
}

/// The path of what a file in `folder` calls `source`. Maps from Windows may have backslashes.
pub(super) fn resolve(folder: &Path, source: &str) -> PathBuf {
    folder.join(source.replace('\\', "/"))
}

/// The path of the file that an `<image>` in a file in `folder` names, if it names one.
pub(super) fn picture_path(element: &Element, folder: &Path) -> Option<PathBuf> {
    Some(resolve(folder, element.get_non_empty("source")?))
}

/// The folder that the paths inside the file at `path` start from.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Adds the `path` of a file to an error.
pub(super) fn in_file(path: &Path, cause: Cause) -> Cause {
    format!("{}: {cause}", path.display()).into()
}
