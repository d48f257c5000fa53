//! Writing PCX pictures, which have no alpha. Transparent pixels are given a colour of their own,
//! called the key.

use crate::raster::PALETTE_ENTRIES;
use pcx::{WriterPaletted, WriterRgb};

use crate::formats::error::Cause;
use crate::formats::pixel_bytes::{rgb_bytes, to_hex};
use crate::geom::Size;
use crate::raster::{Bitmap, Color, Image, IndexedImage, Palette};

/// The resolution that the 1994 programs wrote, across and down. No reader uses it.
const DOTS_PER_INCH: (u16, u16) = (320, 200);

/// The bytes of a PCX. What is lost of the picture's alpha is added to `notices`.
///
/// The file has a palette whenever the colours fit in one, since the [1994
/// programs](crate::level::book) need that. Otherwise it has 24 bits a pixel.
pub(crate) fn encode(image: &Image, notices: &mut Vec<String>) -> Result<Vec<u8>, Cause> {
    match image {
        Image::Indexed(indexed) => encode_indexed(indexed),
        Image::TrueColor(colors) => encode_colors(colors, notices),
    }
}

fn encode_colors(colors: &Bitmap<Color>, notices: &mut Vec<String>) -> Result<Vec<u8>, Cause> {
    let mut entries = sorted_visible_colors(colors);
    let is_translucent = |color: &Color| !color.is_transparent() && color.alpha() < u8::MAX;
    if colors.pixels().iter().any(is_translucent) {
        notices.push("PCX has no translucency; such pixels are now opaque".into());
    }

    let mut key = Color::BLACK;
    if let Some(&transparent) = colors.pixels().iter().find(|color| color.is_transparent()) {
        key = choose_key(transparent, &entries);
        notices.push(format!("PCX has no transparency; those pixels are now {}", to_hex(key)));
        entries.insert(0, key);
    }

    let opaque = without_alpha(colors, key);
    if entries.len() > PALETTE_ENTRIES {
        return encode_rgb(&opaque);
    }
    let indexed = IndexedImage::matching(opaque.view(), Palette::starting_with(&entries));
    drop(opaque);
    encode_indexed(&indexed)
}

/// Makes transparent pixels the colour `key`, and all others opaque.
fn without_alpha(colors: &Bitmap<Color>, key: Color) -> Bitmap<Color> {
    colors.map(|color| if color.is_transparent() { key } else { color.with_alpha(u8::MAX) })
}

/// Each colour that shows in the picture, made opaque, in the order of its bytes.
fn sorted_visible_colors(colors: &Bitmap<Color>) -> Vec<Color> {
    let distinct = Image::from(without_alpha(colors, Color::TRANSPARENT)).distinct_colors();
    let mut visible: Vec<Color> =
        distinct.into_iter().filter(|color| !color.is_transparent()).collect();
    visible.sort_by_key(|color| color.to_rgba());
    visible
}

/// The colour that stands for transparent pixels, which should be neither black nor one that shows.
/// It is the colour that the `transparent` pixel already has if that will do, and else a magenta.
fn choose_key(transparent: Color, sorted_visible: &[Color]) -> Color {
    let is_free = |key: Color| {
        let found = sorted_visible.binary_search_by_key(&key.to_rgba(), |color| color.to_rgba());
        key != Color::BLACK && found.is_err()
    };
    let own_color = transparent.with_alpha(u8::MAX);
    if is_free(own_color) {
        return own_color;
    }
    for green in 0..=u8::MAX {
        for blue in (0..=u8::MAX).rev() {
            let magenta = Color::rgb(u8::MAX, green, blue);
            if is_free(magenta) {
                return magenta;
            }
        }
    }
    Color::BLACK
}

fn encode_indexed(image: &IndexedImage) -> Result<Vec<u8>, Cause> {
    let indices = image.indices();
    let mut file = Vec::new();
    let mut writer = WriterPaletted::new(&mut file, dimensions(indices.size()), DOTS_PER_INCH)?;
    for row in indices.rows() {
        writer.write_row(row)?;
    }
    writer.write_palette(&rgb_bytes(image.palette().colors()))?;
    Ok(file)
}

fn encode_rgb(colors: &Bitmap<Color>) -> Result<Vec<u8>, Cause> {
    let mut file = Vec::new();
    let mut writer = WriterRgb::new(&mut file, dimensions(colors.size()), DOTS_PER_INCH)?;
    for row in colors.rows() {
        writer.write_row(&rgb_bytes(row))?;
    }
    writer.finish()?;
    Ok(file)
}

/// The width and height, as the `pcx` crate takes them. No picture that we allow has a longer side.
fn dimensions(size: Size) -> (u16, u16) {
    (size.width as u16, size.height as u16)
}
