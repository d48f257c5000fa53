//! Reading and writing pictures.

use std::path::Path;

use super::{FileError, read, replace, resolve};
use crate::formats::image::{self, ImageFormat};
use crate::formats::png;
use crate::raster::Image;

/// Reads a PNG, BMP or PCX file, whatever its extension says.
pub fn read_image(path: &Path) -> Result<Image, FileError> {
    image::decode(&read_bytes(path)?).map_err(FileError::at(path))
}

/// Writes a picture in the format that its extension names. Returns what that could not hold.
pub fn write_image(path: &Path, picture: &Image) -> Result<Vec<String>, FileError> {
    let mut notices = Vec::new();
    let bytes =
        image::encode(picture, format_of(path)?, &mut notices).map_err(FileError::at(path))?;
    replace(path, |file| file.write_all(&bytes))?;
    Ok(notices)
}

/// Writes one picture file as another. Returns what was lost.
pub fn convert_image(input: &Path, output: &Path) -> Result<Vec<String>, FileError> {
    let bytes = read_bytes(input)?;
    let picture = image::decode(&bytes).map_err(FileError::at(input))?;
    match (png::is_deep(&bytes), format_of(output)?) {
        (false, _) => write_image(output, &picture),
        (true, ImageFormat::Png) => {
            replace(output, |file| file.write_all(&bytes)).map(|()| Vec::new())
        }
        (true, _) => {
            Ok([vec!["16 bits a channel were reduced to 8".into()], write_image(output, &picture)?]
                .concat())
        }
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    read(&resolve(path)?, image::MAX_BYTES)
}

fn format_of(path: &Path) -> Result<ImageFormat, FileError> {
    ImageFormat::of_path(path)
        .ok_or_else(|| FileError::new(path, "a picture is written as .png, .bmp or .pcx"))
}
