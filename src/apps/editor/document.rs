//! The level being edited, and whether it is saved.

use crate::files::{FileError, LevelFile};
use crate::geom::{Cell, Grid, Size};
use crate::level::{Level, Line, Tile, book};

/// The layer that the chapter's editor works on.
const BACKGROUND: usize = 0;

/// Adding or removing a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Splice {
    Insert,
    Delete,
}

pub struct Document {
    file: LevelFile,
    name: String,
    /// The window's title when saved, and when not.
    titles: [String; 2],
    is_modified: bool,
    last_save: Result<(), FileError>,
}

impl Document {
    pub(super) fn new(file: LevelFile) -> Self {
        let name = file.path().file_name().unwrap_or_default().display().to_string();
        let titles = ["", "*"].map(|mark| format!("{mark}{name} - modex"));
        Self { file, name, titles, is_modified: false, last_save: Ok(()) }
    }

    pub fn level(&self) -> &Level {
        self.file.level()
    }

    pub fn is_modified(&self) -> bool {
        self.is_modified
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn title(&self) -> &str {
        &self.titles[usize::from(self.is_modified)]
    }

    /// What was amiss when the file was opened.
    pub(super) fn notices(&self) -> &[String] {
        self.file.notices()
    }

    /// The tile in `cell`, if the level has that cell.
    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        Some(self.level().layers().get(BACKGROUND)?.get(cell)).filter(|&tile| tile != Tile::EMPTY)
    }

    pub(super) fn paint(&mut self, cell: Cell, tile: Tile) {
        self.is_modified |= self.file.level_mut().set(BACKGROUND, cell, tile);
    }

    /// Keeps the level within what the 1994 programs load, or says why it did nothing.
    pub(super) fn splice(&mut self, splice: Splice, line: Line) -> Result<(), String> {
        let (at, unit, extent): (_, _, fn(Size<Grid>) -> u32) = match line {
            Line::Row(y) => (y, "rows", |size| size.height),
            Line::Column(x) => (x, "columns", |size| size.width),
        };
        let [count, least, most] =
            [self.level().size(), book::PAGE, book::LARGEST_LEVEL].map(extent);
        let level = self.file.level_mut();
        match splice {
            _ if !(0..count as i32).contains(&at) => Err("The pointer is outside the level".into()),
            Splice::Insert if count >= most => Err(format!("A LEV grows to {most} {unit} at most")),
            Splice::Delete if count <= least => {
                Err(format!("A LEV shrinks to {least} {unit} at least"))
            }
            Splice::Insert => level.duplicate(line).map_err(|error| error.to_string()),
            Splice::Delete => level.remove(line).map_err(|error| error.to_string()),
        }?;
        self.is_modified = true;
        Ok(())
    }

    pub(super) fn save(&mut self) -> Result<(), &FileError> {
        self.last_save = self.file.save();
        self.is_modified &= self.last_save.is_err();
        self.last_save.as_ref().copied()
    }

    pub(super) fn finish(self) -> Result<(), FileError> {
        self.last_save
    }
}
