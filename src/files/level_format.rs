//! The formats that a level opens from, and their extensions.

use std::path::Path;

use crate::formats::image::ImageFormat;
use crate::formats::tmx::Spelling;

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
    /// The JSON format of the Tiled map editor.
    Tmj,
    /// A project of the LDtk level editor, or a level of one. It can be read but not written.
    Ldtk,
}

impl LevelFormat {
    /// The format that the extension of `path` names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "lev" => Some(Self::Lev),
            "tmx" | "xml" => Some(Self::Tmx),
            "tmj" | "json" => Some(Self::Tmj),
            "pml" => Some(Self::Pml),
            "ldtk" | "ldtkl" => Some(Self::Ldtk),
            _ => ImageFormat::of_path(path).map(|_| Self::Picture),
        }
    }

    /// Whether this is one of the Tiled map editor's two spellings of a map.
    pub const fn is_tiled(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj)
    }

    /// The format's usual name. For all but a picture, that is also its extension.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lev => "LEV",
            Self::Tmx => "TMX",
            Self::Pml => "PML",
            Self::Picture => "picture",
            Self::Tmj => "TMJ",
            Self::Ldtk => "LDtk",
        }
    }
}

/// How a Tiled map that is written to `path` is spelt.
pub(super) fn spelling_for(path: &Path) -> Spelling {
    let is_json_tileset = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("tsj"));
    if is_json_tileset || LevelFormat::of_path(path) == Some(LevelFormat::Tmj) {
        Spelling::Json
    } else {
        Spelling::Xml
    }
}
