//! What can be said of a level to open, besides its path.

use std::path::{Path, PathBuf};

/// How to [open](super::LevelFile::open_with) a level.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LevelOptions {
    /// The sheet of a LEV or a PML, if not the one that is found.
    pub tiles: Option<PathBuf>,
    /// The level of an LDtk project, by its name or by its number from 1, if not the first.
    pub level: Option<String>,
}

impl LevelOptions {
    pub(super) fn with_tiles(tiles: Option<&Path>) -> Self {
        Self { tiles: tiles.map(PathBuf::from), level: None }
    }
}
