//! Whether a save would keep a change to a tile's pixels.

use std::error::Error;
use std::fmt;
use std::path::Path;

use super::open_level::{OpenLevel, Origin};
use crate::formats::image::ImageFormat;
use crate::formats::tmx::{self, PictureLink};
use crate::level::{Tile, Tileset, book};
use crate::raster::Atlas;

/// Why a save would lose a change to a tile's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unpaintable {
    /// The tileset lacks the tile, or the tile is cut from no picture that could be written.
    NoPicture,
    /// The tile is a LEV's placeholder for a number that its sheet has no room for.
    PastSheet,
    /// The tile's picture is stored inside the TMX, and not in a file of its own.
    InsideMap,
    /// An earlier tileset of the map is cut from the same file, and only that one is saved.
    SharedPicture,
    /// The tile's picture is in a format that is read and not written.
    UnwrittenFormat,
}

impl Unpaintable {
    /// The reason in words for the user.
    const fn reason(self) -> &'static str {
        match self {
            Self::NoPicture => "this tile has no picture of its own",
            Self::PastSheet => "this tile is past the end of the sheet",
            Self::InsideMap => "this tile's picture is inside the map",
            Self::SharedPicture => "an earlier tileset has the same picture; paint it there",
            Self::UnwrittenFormat => "only a PNG, BMP or PCX sheet can be painted on",
        }
    }
}

impl fmt::Display for Unpaintable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.reason())
    }
}

impl Error for Unpaintable {}

pub(super) fn check(open: &OpenLevel, tile: Tile) -> Result<(), Unpaintable> {
    let tileset = open.level.tileset();
    if tileset.art(tile).is_none() {
        return Err(Unpaintable::NoPicture);
    }
    let Some((atlas, _)) = tileset.atlas_of(tile) else { return Err(Unpaintable::NoPicture) };
    match &open.origin {
        Origin::Lev(_) if is_placeholder(tile) => Err(Unpaintable::PastSheet),
        Origin::Lev(sheets) if tile < Tile::new(book::FIRST_FOREGROUND) => {
            check_format(open, &sheets.background.picture)
        }
        Origin::Lev(sheets) => {
            sheets.foreground.as_ref().map_or(Ok(()), |files| check_format(open, &files.picture))
        }
        Origin::Tmx(document) => check_format(open, path_in_map(document, tileset, atlas)?),
        _ => Ok(()),
    }
}

fn check_format(open: &OpenLevel, picture: &Path) -> Result<(), Unpaintable> {
    let format =
        open.sources.as_read(picture).and_then(|bytes| ImageFormat::of_file(&bytes, picture));
    if format.is_none_or(ImageFormat::is_writable) {
        Ok(())
    } else {
        Err(Unpaintable::UnwrittenFormat)
    }
}

fn is_placeholder(tile: Tile) -> bool {
    let placeholders = book::BACKGROUND_TILES..book::FIRST_FOREGROUND;
    tile.number().is_some_and(|number| placeholders.contains(&number))
}

/// The file that a save would write `atlas` to.
fn path_in_map<'a>(
    document: &'a tmx::Document,
    tileset: &Tileset,
    atlas: &Atlas,
) -> Result<&'a Path, Unpaintable> {
    let is_of_atlas = |link: &PictureLink| {
        tileset.atlas_of(link.tile).is_some_and(|(linked, _)| std::ptr::eq(linked, atlas))
    };
    let Some(index) = document.pictures.iter().position(is_of_atlas) else {
        return Err(Unpaintable::InsideMap);
    };
    let path = &document.pictures[index].path;
    if document.pictures[..index].iter().any(|earlier| earlier.path == *path) {
        return Err(Unpaintable::SharedPicture);
    }
    Ok(path)
}
