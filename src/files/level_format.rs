//! The formats that a level opens from, and their extensions.

use std::path::Path;

use crate::formats::image::ImageFormat;

/// How a level is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelFormat {
    /// The format of the 1994 programs.
    Lev,
    /// Tiled's format, which is also ours.
    Tmx,
    /// The format of Purple Martians, which is only read.
    Pml,
    /// A picture, which is ripped as it is read.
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

    /// The format's usual name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lev => "LEV",
            Self::Tmx => "TMX",
            Self::Pml => "PML",
            Self::Picture => "picture",
        }
    }
}
