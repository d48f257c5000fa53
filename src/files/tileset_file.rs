//! Writing a sheet as one of Tiled's tileset files.

use std::path::Path;

use super::error::FileError;
use super::level_format::spelling_for;
use super::picture_files::{PictureFiles, picture_name};
use super::storage::Storage;
use crate::formats::tmx;
use crate::level::{Sheet, Tileset};

/// Writes a `sheet` of `tileset` to `path`, as a tileset file that maps can share. It is JSON for a
/// `.tsj` or a `.json`, and else XML. Its pictures go beside it, and are named after it.
///
/// # Errors
///
/// Fails if a file cannot be written. Then none is.
pub fn write_tileset(
    storage: &Storage,
    path: &Path,
    tileset: &Tileset,
    sheet: &Sheet,
) -> Result<(), FileError> {
    let mut pictures = PictureFiles::new(storage, path);
    let encoded =
        tmx::encode_new_tileset(sheet, tileset, spelling_for(path), &mut |name, picture| {
            let wanted = if sheet.atlas.is_some() {
                path.with_extension("png")
            } else {
                picture_name(path, name)
            };
            pictures.add_like(&wanted, picture)
        });
    pictures.into_outputs(encoded.map_err(FileError::at(path))?).commit(storage)
}
