//! The smallest changes to a level. Making one gives the change that takes it back.

use std::mem::replace;
use std::ops::Range;

use super::art::{self, Ink};
use modex::files::LevelFile;
use modex::geom::Point;
use modex::level::{Attributes, Layer, LayerStyle, Level, LevelError, Line, Object, Tile};
use modex::raster::Color;

const EXISTS: &str = "changes are taken back in order, so what they name is there";

/// Neighbours in a row that hold the same tile. A level's sides fit 16 bits.
#[derive(Clone, Copy)]
pub(super) struct Run {
    y: u16,
    left: u16,
    right: u16,
    tile: Tile,
}

pub(super) enum Change {
    /// The runs are painted from the last to the first.
    Cells {
        layer: usize,
        runs: Vec<Run>,
    },
    /// The lines that go must be empty already.
    Lines {
        first: Line,
        removed: u32,
        inserted: u32,
    },
    /// Inserts a layer or, given none, removes one.
    Layer(usize, Option<Box<Layer>>),
    /// Swaps this layer with the next.
    SwapLayers(usize),
    Name(usize, String),
    Style(usize, LayerStyle),
    /// Removes the object there, or inserts one, or both.
    Object {
        layer: usize,
        index: usize,
        removes: bool,
        inserted: Option<Box<Object>>,
    },
    Attributes(Tile, Attributes),
    Pixels(Tile, Vec<(Point, Ink)>),
    /// An entry of the palette of this tile's picture.
    Color(Tile, u8, Color),
    /// Whether a LEV has a foreground sheet.
    ForegroundSheet(bool),
    File(Box<LevelFile>),
}

impl Change {
    /// Returns its opposite. If it fails, nothing has changed.
    pub(super) fn apply(self, file: &mut LevelFile) -> Result<Self, LevelError> {
        let level = file.level_mut();
        Ok(match self {
            Self::Cells { layer, runs } => {
                let mut old = Vec::new();
                for Run { y, left, right, tile } in runs.into_iter().rev() {
                    paint(level, layer, y.into(), left.into()..right.into(), tile, &mut old);
                }
                Self::Cells { layer, runs: old }
            }
            Self::Lines { first, removed, inserted } => {
                level.splice(first, removed, inserted)?;
                Self::Lines { first, removed: inserted, inserted: removed }
            }
            Self::Layer(index, Some(layer)) => {
                level.insert_layer(index, *layer)?;
                Self::Layer(index, None)
            }
            Self::Layer(index, None) => Self::Layer(index, level.remove_layer(index).map(Box::new)),
            Self::SwapLayers(lower) => {
                let layer = level.remove_layer(lower).expect(EXISTS);
                level.insert_layer(lower + 1, layer)?;
                self
            }
            Self::Name(layer, name) => {
                Self::Name(layer, replace(level.name_mut(layer).expect(EXISTS), name))
            }
            Self::Style(layer, style) => {
                Self::Style(layer, replace(level.style_mut(layer).expect(EXISTS), style))
            }
            Self::Object { layer, index, removes, inserted } => {
                let (objects, inserts) =
                    (level.objects_mut(layer).expect(EXISTS), inserted.is_some());
                let removed = objects
                    .splice(index..index + usize::from(removes), inserted.map(|object| *object))
                    .next();
                Self::Object { layer, index, removes: inserts, inserted: removed.map(Box::new) }
            }
            Self::Attributes(tile, attributes) => {
                let old = level.tileset().attributes(tile);
                level.tileset_mut().set_attributes(tile, attributes);
                Self::Attributes(tile, old)
            }
            Self::Pixels(tile, mut dots) => {
                art::swap_pixels(level.tileset_mut(), tile, &mut dots);
                Self::Pixels(tile, dots)
            }
            Self::Color(tile, index, color) => {
                Self::Color(tile, index, art::swap_color(level.tileset_mut(), tile, index, color))
            }
            Self::ForegroundSheet(is_there) => {
                file.set_foreground_sheet(is_there);
                Self::ForegroundSheet(!is_there)
            }
            Self::File(other) => Self::File(file.exchange(*other).into()),
        })
    }
}

/// Puts `tile` in those `columns` of row `y` that exist, and adds what they held to `old`.
pub(super) fn paint(
    level: &mut Level,
    layer: usize,
    y: i32,
    columns: Range<i32>,
    tile: Tile,
    old: &mut Vec<Run>,
) {
    let row = level.layers().get(layer).and_then(Layer::grid).map_or(&[][..], |grid| grid.row(y));
    let [start, end] = [columns.start, columns.end].map(|x| x.clamp(0, row.len() as i32) as usize);
    let mut right = start as u16;
    for run in row[start..end.max(start)].chunk_by(|a, b| a == b) {
        let left = right;
        right += run.len() as u16;
        if run[0] != tile {
            old.push(Run { y: y as u16, left, right, tile: run[0] });
        }
    }
    level.fill_row(layer, y, columns, tile);
}
