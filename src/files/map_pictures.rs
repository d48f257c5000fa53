//! The picture files of a TMX's tiles: writing our edits to them, and taking in another program's.

use super::contents::FileContents;
use super::source_files::SourceFiles;
use crate::formats::Cause;
use crate::formats::image::{self, ImageFormat};
use crate::formats::tmx::{PictureLink, apply_key};
use crate::level::{Sheet, Tileset};
use crate::raster::{Atlas, Color, Image, Layout};

/// The picture of `link` as `edited` has it, unless it is as it was read.
pub(super) fn changed_picture<'a>(
    link: &PictureLink,
    as_read: &Tileset,
    edited: &'a Tileset,
) -> Option<&'a Image> {
    let old = as_read.atlas_of(link.tile)?.0.image();
    let new = edited.atlas_of(link.tile)?.0.image();
    // Unedited tilesets share their pictures, which spares a comparison of every pixel.
    if std::ptr::eq(old, new) || old == new { None } else { Some(new) }
}

/// The contents of the file of `link` that holds `picture`, in the format that the file had.
pub(super) fn encode(
    link: &PictureLink,
    picture: &Image,
    sources: &SourceFiles,
) -> Result<FileContents, Cause> {
    let old_format =
        sources.as_read(&link.path).and_then(|bytes| ImageFormat::of_file(&bytes, &link.path));
    let format = old_format.unwrap_or(ImageFormat::Png);
    let mut picture = picture.clone();
    if let Some(key) = link.key {
        // A PNG keeps its own transparency, so there only the key's own pixels get the key back.
        let takes_key = |color: Color| {
            color.is_transparent()
                && (format != ImageFormat::Png || color.with_alpha(u8::MAX) == key)
        };
        picture.recolor(|color| if takes_key(color) { key } else { color });
    }
    Ok(FileContents::new(&link.path, image::encode(&picture, format, &mut Vec::new())?))
}

/// Cuts the new `bytes` of the file of `link` into tiles. It keeps the columns that `sheet` had, so
/// that tiles keep their numbers.
pub(super) fn decode(link: &PictureLink, bytes: &[u8], sheet: &Sheet) -> Result<Atlas, Cause> {
    let mut picture = image::decode_file(bytes, &link.path, &mut Vec::new())?;
    apply_key(&mut picture, link.key);
    let layout = match &sheet.atlas {
        Some(old) => Layout { columns: Some(old.grid().width), ..old.layout() },
        None => Layout::packed(picture.size()),
    };
    Tileset::check_limits(layout.cell, layout.grid(picture.size()).area() as u64)?;
    Ok(Atlas::new(picture, layout))
}
