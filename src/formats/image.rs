//! Pictures in any format that we know. Indices and palette order survive in every format that has
//! them.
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
use super::{aseprite, bmp, gif_picture, jpeg_webp, pcx, png, tga};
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
    /// The Graphics Interchange Format. Its first frame is read, and it is not written.
    Gif,
    /// JPEG, which is read and not written.
    Jpeg,
    /// Truevision's Targa format, which is read and not written.
    Tga,
    /// WebP, lossy or lossless, which is read and not written.
    WebP,
    /// The [Aseprite](super::aseprite) editor's format. Its first frame is read, and it is not
    /// written.
    Aseprite,
}

impl ImageFormat {
    /// The format that the extension of `path` names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "bmp" => Some(Self::Bmp),
            "pcx" => Some(Self::Pcx),
            "gif" => Some(Self::Gif),
            "jpg" | "jpeg" => Some(Self::Jpeg),
            "tga" => Some(Self::Tga),
            "webp" => Some(Self::WebP),
            "ase" | "aseprite" => Some(Self::Aseprite),
            _ => None,
        }
    }

    /// The format of a file at `path` that holds `bytes`: that of its signature, or TGA, which has
    /// none, by its extension.
    pub fn of_file(bytes: &[u8], path: &Path) -> Option<Self> {
        match Self::of_bytes(bytes) {
            // A PCX's signature is so short that a TGA may start with it.
            None | Some(Self::Pcx) if Self::of_path(path) == Some(Self::Tga) => Some(Self::Tga),
            signed => signed,
        }
    }

    /// Whether [`encode`] can write the format.
    pub const fn is_writable(self) -> bool {
        matches!(self, Self::Png | Self::Bmp | Self::Pcx)
    }

    /// The format whose signature `bytes` start with.
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            // This comes first, since it starts with its length, which may look like a signature.
            [_, _, _, _, 0xe0, 0xa5, _, _, _, _, _, _, 8 | 16 | 32, 0, ..] => Some(Self::Aseprite),
            [b'G', b'I', b'F', b'8', ..] => Some(Self::Gif),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::WebP),
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [b'B', b'M', ..] => Some(Self::Bmp),
            // A PCX starts with ZSoft's mark, a version, and whether it is compressed.
            [0x0a, 0..=5, 0 | 1, ..] => Some(Self::Pcx),
            _ => None,
        }
    }

    /// The format's usual name, which is also an extension of it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Bmp => "BMP",
            Self::Pcx => "PCX",
            Self::Gif => "GIF",
            Self::Jpeg => "JPEG",
            Self::Tga => "TGA",
            Self::WebP => "WebP",
            Self::Aseprite => "Aseprite",
        }
    }
}

/// Reads a picture in any format that has a signature, at 8 bits a channel.
///
/// # Errors
///
/// Fails if the bytes are in no format that we know, if they are cut off or damaged, or if
/// [`ImageSizeError::check`] refuses the picture's size.
pub fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    decode_file(bytes, Path::new(""), &mut Vec::new())
}

/// Reads the `bytes` of the file at `path`, in [its format](ImageFormat::of_file). What the picture
/// does not show as its own editor would is added to `notices`.
///
/// # Errors
///
/// Fails as [`decode`] does.
pub fn decode_file(bytes: &[u8], path: &Path, notices: &mut Vec<String>) -> Result<Image, Cause> {
    match ImageFormat::of_file(bytes, path) {
        Some(ImageFormat::Png) => png::decode(bytes),
        Some(ImageFormat::Bmp) => bmp::decode(bytes),
        Some(ImageFormat::Pcx) => pcx::decode(bytes),
        Some(ImageFormat::Gif) => gif_picture::decode(bytes),
        Some(ImageFormat::Jpeg) => jpeg_webp::decode_jpeg(bytes),
        Some(ImageFormat::Tga) => tga::decode(bytes),
        Some(ImageFormat::WebP) => jpeg_webp::decode_webp(bytes),
        Some(ImageFormat::Aseprite) => aseprite::decode_first_frame(bytes, notices),
        None => Err("it is not a picture in a format that we read".into()),
    }
}

/// The bytes of a file that holds `image`. What the format cannot hold is added to `notices`.
///
/// # Errors
///
/// Fails if the format is not [written](ImageFormat::is_writable), if [`ImageSizeError::check`]
/// refuses the picture's size, or if the format's encoder does.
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
        _ => Err(format!("{} pictures are read, but not written", format.name()).into()),
    }
}

/// Whether `image` has a palette, and a pixel whose entry is not opaque.
fn uses_palette_transparency(image: &Image) -> bool {
    image.as_indexed().is_some()
        && image.distinct_colors().iter().any(|color| color.alpha() < u8::MAX)
}
