//! A sheet of tiles that a map is to gain.

use std::path::{Path, PathBuf};

use super::sheet_grid::guess_layout;
use crate::raster::{Color, Image, Layout};

/// Hardly any art has this colour but to stand for transparency.
const USUAL_KEY: Color = Color::rgb(255, 0, 255);

/// A file of tiles, to be [added](super::EditableLevel::with_sheet) to a map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NewSheet {
    /// A picture, or one of Tiled's tilesets, which says for itself how it is cut.
    pub path: PathBuf,
    /// How a picture is cut.
    pub layout: Layout,
    /// The colour of a picture that is to be transparent.
    pub key_color: Option<Color>,
}

impl NewSheet {
    /// The file at `path`, with no key colour.
    pub fn new(path: impl Into<PathBuf>, layout: Layout) -> Self {
        Self { path: path.into(), layout, key_color: None }
    }

    /// Whether `path` is that of a tileset, by its extension.
    pub fn is_tileset(path: &Path) -> bool {
        let is_listed = |own: &std::ffi::OsStr| {
            ["tsx", "tsj", "json", "xml"].iter().any(|name| own.eq_ignore_ascii_case(name))
        };
        path.extension().is_some_and(is_listed)
    }

    /// The `picture` at `path`, cut as it most likely is: into square tiles that fill it, with up to two
    /// pixels of margin and of spacing. With no good sign, they are 16 pixels a side. Pure magenta
    /// is the key colour, if the picture has any.
    pub fn guess(path: impl Into<PathBuf>, picture: &Image) -> Self {
        let key_color = picture.distinct_colors().contains(&USUAL_KEY).then_some(USUAL_KEY);
        Self { path: path.into(), layout: guess_layout(picture), key_color }
    }
}
