//! Pictures in any format that we know. Indices and palette order survive in every format.
//!
//! ```
//! use modex::formats::image::{self, ImageFormat};
//! use modex::geom::Size;
//! use modex::raster::{Bitmap, Color, Image, IndexedImage};
//!
//! let stripes = Bitmap::from_fn(Size::new(4, 4), |at| (at.x % 2) as u8);
//! let palette = [Color::BLACK, Color::WHITE];
//! let picture = Image::from(IndexedImage::with_entries(stripes.clone(), &palette));
//!
//! let mut notices = Vec::new();
//! let bytes = image::encode(&picture, ImageFormat::Pcx, &mut notices)?;
//! assert!(notices.is_empty());
//! assert_eq!(ImageFormat::of_bytes(&bytes), Some(ImageFormat::Pcx));
//! assert_eq!(image::decode(&bytes)?.as_indexed().unwrap().indices(), stripes);
//! # Ok::<(), modex::formats::Cause>(())
//! ```

use std::path::Path;

use super::error::{Cause, ImageSizeError};
use super::{bmp, pcx, png};
use crate::raster::Image;

/// The most bytes that are worth reading from a picture's file before [`decode`]: an uncompressed
/// picture of the largest size, with room for its headers.
pub const MAX_BYTES: u64 = (1 << 30) + (1 << 20);

/// A picture's file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageFormat {
    /// Portable Network Graphics.
    Png,
    /// Windows and OS/2 bitmaps.
    Bmp,
    /// ZSoft's Paintbrush format, which the [1994 programs](crate::level::book) use.
    Pcx,
}

impl ImageFormat {
    const ALL: [Self; 3] = [Self::Png, Self::Bmp, Self::Pcx];

    /// The format that the extension of `path` names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.name()))
    }

    /// The format whose signature `bytes` start with.
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [b'B', b'M', ..] => Some(Self::Bmp),
            // A PCX starts with ZSoft's mark, a version, and whether it is compressed.
            [0x0a, 0..=5, 0 | 1, ..] => Some(Self::Pcx),
            _ => None,
        }
    }

    /// The format's usual name, which is also its extension in capitals.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Bmp => "BMP",
            Self::Pcx => "PCX",
        }
    }
}

/// Reads a picture in any format, at 8 bits a channel.
///
/// # Errors
///
/// Fails if the bytes are in no format that we know, if they are cut off or damaged, or if
/// [`ImageSizeError::check`] refuses the picture's size.
pub fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    match ImageFormat::of_bytes(bytes) {
        Some(ImageFormat::Png) => png::decode(bytes),
        Some(ImageFormat::Bmp) => bmp::decode(bytes),
        Some(ImageFormat::Pcx) => pcx::decode(bytes),
        None => Err("it is not a PNG, BMP or PCX picture".into()),
    }
}

/// The bytes of a file that holds `image`. What the format cannot hold is added to `notices`.
///
/// # Errors
///
/// Fails if [`ImageSizeError::check`] refuses the picture's size, or if the format's encoder does.
pub fn encode(
    image: &Image,
    format: ImageFormat,
    notices: &mut Vec<String>,
) -> Result<Vec<u8>, Cause> {
    ImageSizeError::check(image.size())?;
    if format != ImageFormat::Png && uses_palette_transparency(image) {
        let name = format.name();
        notices
            .push(format!("a {name} palette has no transparency; those pixels keep their index"));
    }
    match format {
        ImageFormat::Png => png::encode_image(image),
        ImageFormat::Bmp => bmp::encode(image),
        ImageFormat::Pcx => pcx::encode(image, notices),
    }
}

/// Whether `image` has a palette, and a pixel whose entry is not opaque.
fn uses_palette_transparency(image: &Image) -> bool {
    image.as_indexed().is_some()
        && image.distinct_colors().iter().any(|color| color.alpha() < u8::MAX)
}
