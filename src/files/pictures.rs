//! Reading, writing and converting pictures on the disk.

use std::path::Path;

use super::error::FileError;
use super::storage::Storage;
use crate::formats::image::{self, ImageFormat};
use crate::formats::png;
use crate::raster::Image;

/// Reads a picture from the disk, as [`Storage::read_image`] does.
///
/// # Errors
///
/// Fails as [`Storage::read_image`] does.
pub fn read_image(path: &Path) -> Result<Image, FileError> {
    Storage::disk().read_image(path)
}

/// Writes a picture to the disk, in the format that its extension names. Returns what that could
/// not hold.
///
/// # Errors
///
/// Fails as [`Storage::write_image`] does.
pub fn write_image(path: &Path, picture: &Image) -> Result<Vec<String>, FileError> {
    Storage::disk().write_image(path, picture)
}

/// Writes one picture file as another. Returns what was lost.
///
/// # Errors
///
/// Fails as [`read_image`] does for `input`, or as [`write_image`] does for `output`.
pub fn convert_image(input: &Path, output: &Path) -> Result<Vec<String>, FileError> {
    let disk = Storage::disk();
    let bytes = disk.read(input, image::MAX_BYTES)?;
    let mut notices = Vec::new();
    let picture = image::decode_file(&bytes, input, &mut notices).map_err(FileError::at(input))?;
    if png::is_deep(&bytes) {
        // Decoding keeps only 8 bits a channel, so from PNG to PNG the bytes are copied.
        if ImageFormat::of_path(output) == Some(ImageFormat::Png) {
            disk.write(output, &bytes)?;
            return Ok(notices);
        }
        notices.push("16 bits a channel were reduced to 8".to_owned());
    }
    notices.extend(disk.write_image(output, &picture)?);
    Ok(notices)
}
