//! Pictures in any format that we know. Indices and palette order survive every one.

use std::path::Path;

use super::{Cause, ImageSizeError, bmp, pcx, png};
use crate::raster::{Bitmap, Color, Image, IndexedImage, Pixel};

/// The most bytes that are worth reading from a picture's file before [`decode`]: an uncompressed
/// picture of the largest size, with room for its headers.
pub const MAX_BYTES: u64 = (1 << 30) + (1 << 20);

pub(super) const CUT_OFF: &str = "the picture is cut off";

/// A picture's file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageFormat {
    /// Portable Network Graphics.
    Png,
    /// Windows and OS/2 bitmaps.
    Bmp,
    /// ZSoft's Paintbrush format, which the 1994 programs use.
    Pcx,
}

impl ImageFormat {
    /// The format that the extension of `path` names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Png, Self::Bmp, Self::Pcx]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.name()))
    }

    /// The format that `bytes` start like.
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [b'B', b'M', ..] => Some(Self::Bmp),
            [0x0a, 0..=5, 0 | 1, ..] => Some(Self::Pcx),
            _ => None,
        }
    }

    /// Its usual name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Bmp => "BMP",
            Self::Pcx => "PCX",
        }
    }
}

/// Reads a picture in any format, at 8 bits a channel.
pub fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    match ImageFormat::of_bytes(bytes).ok_or("it is not a PNG, BMP or PCX picture")? {
        ImageFormat::Png => png::decode(bytes),
        ImageFormat::Bmp => bmp::decode(bytes),
        ImageFormat::Pcx => pcx::decode(bytes),
    }
}

/// The bytes of a file. What the format cannot hold is added to `notices`.
pub fn encode(
    image: &Image,
    format: ImageFormat,
    notices: &mut Vec<String>,
) -> Result<Vec<u8>, Cause> {
    ImageSizeError::check(image.size())?;
    let has_alpha = || image.distinct_colors().iter().any(|color| color.alpha() < u8::MAX);
    if format != ImageFormat::Png && image.as_indexed().is_some() && has_alpha() {
        notices.push(format!(
            "a {} palette has no transparency; those pixels keep their index",
            format.name()
        ));
    }
    match (format, image) {
        (ImageFormat::Png, _) => png::encode_image(image),
        (ImageFormat::Bmp, _) => bmp::encode(image),
        (ImageFormat::Pcx, Image::Indexed(_)) => pcx::encode(image),
        (ImageFormat::Pcx, Image::TrueColor(colors)) => pcx::encode(&for_pcx(colors, notices)),
    }
}

/// An opaque picture, with a palette if its colours fit in one, since the 1994 programs need that.
fn for_pcx(colors: &Bitmap<Color>, notices: &mut Vec<String>) -> Image {
    let shown = colors.pixels().iter().filter(|color| !color.is_transparent());
    let mut entries: Vec<_> = Image::from(colors.map(|color| {
        if color.is_transparent() { Color::TRANSPARENT } else { color.with_alpha(u8::MAX) }
    }))
    .distinct_colors()
    .into_iter()
    .filter(|color| !color.is_transparent())
    .collect();
    entries.sort_by_key(|color| color.to_rgba());
    if shown.clone().any(|color| color.alpha() < u8::MAX) {
        notices.push("PCX has no translucency; such pixels are now opaque".into());
    }
    let mut key = Color::BLACK;
    if let Some(own) = colors.pixels().iter().find(|color| color.is_transparent()) {
        // Transparent is not black, nor any colour that shows.
        let magentas = (0..=u16::MAX).map(|step| Color::rgb(255, (step >> 8) as u8, !(step as u8)));
        let is_free = |key: &Color| {
            *key != Color::BLACK
                && entries.binary_search_by_key(&key.to_rgba(), |color| color.to_rgba()).is_err()
        };
        key = [own.with_alpha(u8::MAX)].into_iter().chain(magentas).find(is_free).unwrap_or(key);
        let [red, green, blue, _] = key.to_rgba();
        notices.push(format!(
            "PCX has no transparency; those pixels are now #{red:02x}{green:02x}{blue:02x}"
        ));
        entries.insert(0, key);
    }
    let opaque =
        colors.map(|color| if color.is_transparent() { key } else { color.with_alpha(u8::MAX) });
    match entries.len() {
        ..=256 => {
            IndexedImage::matching(opaque.view(), crate::raster::Palette::starting_with(&entries))
                .into()
        }
        _ => opaque.into(),
    }
}

/// The bitmap whose pixels are `pixel` of each group of `N` bytes, row by row.
pub(super) fn from_bytes<P: Pixel, const N: usize>(
    size: crate::geom::Size,
    bytes: &[u8],
    pixel: impl Fn([u8; N]) -> P,
) -> Bitmap<P> {
    let mut bitmap = Bitmap::new(size);
    bitmap
        .rows_mut()
        .flatten()
        .zip(bytes.as_chunks().0)
        .for_each(|(target, &bytes)| *target = pixel(bytes));
    bitmap
}

pub(super) fn to_rgb(color: Color) -> [u8; 3] {
    let [red, green, blue, _] = color.to_rgba();
    [red, green, blue]
}

pub(super) fn from_rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::rgb(red, green, blue)
}

pub(super) fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Color {
    Color::rgba(red, green, blue, alpha)
}
