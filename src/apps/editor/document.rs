//! The level being edited, and whether it is saved.

use crate::files::{FileError, LevelFile, LevelFormat};
use crate::geom::{Cell, Grid, Point, Rect, Size, World};
use crate::level::{LayerStyle, Level, Line, MAX_SIDE, Tile, book};

/// Adding or removing a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Splice {
    Insert,
    Delete,
}

pub struct Document {
    file: LevelFile,
    /// The layer that is edited: the lowest one of tiles, and of those a visible one.
    layer: Option<usize>,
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
        let layers =
            file.level().layers().iter().enumerate().filter(|(_, layer)| layer.tiles().is_some());
        let layer = layers.min_by_key(|(_, layer)| !layer.style.visible).map(|(index, _)| index);
        Self { file, layer, name, titles, is_modified: false, last_save: Ok(()) }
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

    pub(super) fn is_lev(&self) -> bool {
        self.file.format() == LevelFormat::Lev
    }

    /// How the edited layer is drawn.
    pub(super) fn style(&self) -> LayerStyle {
        self.layer.map(|layer| self.level().layers()[layer].style).unwrap_or_default()
    }

    /// The edited layer's cell at `point`, which may be outside the level.
    pub(super) fn cell_at(&self, point: Point<World>) -> Cell {
        (point - self.style().offset).cell(self.level().tile_size())
    }

    pub(super) fn area_of(&self, cell: Cell) -> Rect<World> {
        cell.area(self.level().tile_size()) + self.style().offset
    }

    /// The tile in `cell`, if the level has that cell.
    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        let grid = self.level().layers()[self.layer?].tiles()?;
        grid.size().bounds().contains(cell).then(|| grid.get(cell))
    }

    pub(super) fn paint(&mut self, cell: Cell, tile: Tile) {
        self.is_modified |=
            self.layer.is_some_and(|layer| self.file.level_mut().set(layer, cell, tile));
    }

    /// Keeps a LEV within what the 1994 programs load, or says why it did nothing.
    pub(super) fn splice(&mut self, splice: Splice, line: Line) -> Result<(), String> {
        let (at, unit, extent): (_, _, fn(Size<Grid>) -> u32) = match line {
            Line::Row(y) => (y, "rows", |size| size.height),
            Line::Column(x) => (x, "columns", |size| size.width),
        };
        let (format, smallest, largest) = match self.file.format() {
            LevelFormat::Lev => ("LEV", book::PAGE, book::LARGEST_LEVEL),
            _ => ("level", Size::new(1, 1), Size::new(MAX_SIDE, MAX_SIDE)),
        };
        let [count, least, most] = [self.level().size(), smallest, largest].map(extent);
        let level = self.file.level_mut();
        match splice {
            _ if !(0..count as i32).contains(&at) => Err("The pointer is outside the level".into()),
            Splice::Insert if count >= most => {
                Err(format!("A {format} grows to {most} {unit} at most"))
            }
            Splice::Delete if count <= least => {
                Err(format!("A {format} shrinks to {least} {unit} at least"))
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
