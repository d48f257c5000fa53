//! The formats that a level opens from, and their extensions.

use std::path::Path;

use crate::formats::image::ImageFormat;

/// How a level is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelFormat {
    /// The format of the 1994 DOS level editor and game that modex follows.
    Lev,
    /// The XML format of the Tiled map editor, which is also the format of new levels.
    Tmx,
    /// The format of the game Purple Martians, which can be read but not written.
    Pml,
    /// A picture of a whole level, which is cut into tiles (ripped) as it is read.
    Picture,
}

impl LevelFormat {
    /// The format that the extension of `path` names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        for format in [Self::Lev, Self::Tmx, Self::Pml] {
            if extension.eq_ignore_ascii_case(format.name()) {
                return Some(format);
            }
        }
        ImageFormat::of_path(path).map(|_| Self::Picture)
    }

    /// The format's usual name. For all but a picture, that is its extension in capitals.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lev => "LEV",
            Self::Tmx => "TMX",
            Self::Pml => "PML",
            Self::Picture => "picture",
        }
    }
}
