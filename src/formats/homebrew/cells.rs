//! A level's cells, ready to be exported for other people's engines: as CSV, raw binary or a C
//! header.

use std::fmt;

use super::c_header::CHeader;
use super::numbers::{NumberWidth, TileLayer, number_with_flips};
use crate::formats::error::Cause;
use crate::formats::plural::counted;
use crate::level::{Level, Tile};

const CSV_EMPTY_CELL: i64 = -1;

/// The tile layers of a level, and how wide their numbers must be.
#[derive(Clone, Debug)]
pub(crate) struct Cells<'a> {
    level: &'a Level,
    layers: Vec<TileLayer<'a>>,
    width: NumberWidth,
}

impl<'a> Cells<'a> {
    /// The cells of `level`. Fails if it has no tile layer.
    pub(crate) fn of(level: &'a Level) -> Result<Self, Cause> {
        let mut layers = Vec::new();
        for layer in level.layers() {
            if let Some(grid) = layer.tiles() {
                layers.push(TileLayer { name: &layer.name, grid });
            }
        }
        if layers.is_empty() {
            return Err("the level has no tile layers".into());
        }
        let width = NumberWidth::needed_for(&layers);
        Ok(Self { level, layers, width })
    }

    /// CSV with a line for each row, and -1 for an empty cell. If there are several layers, each
    /// follows a line with its name.
    pub(crate) fn to_csv(&self) -> Result<Vec<u8>, Cause> {
        let mut table = csv::Writer::from_writer(Vec::new());
        for layer in &self.layers {
            if self.layers.len() > 1 {
                let mut heading = vec![String::new(); self.level.size().width as usize];
                // After a word of our own, a spreadsheet cannot take the name for a formula.
                heading[0] = format!("layer {}", layer.name);
                table.write_record(heading)?;
            }
            for row in layer.grid.rows() {
                table.write_record(row.iter().copied().map(csv_field))?;
            }
        }
        Ok(table.into_inner().map_err(|error| error.into_error())?)
    }

    /// Little-endian numbers and nothing else. An empty cell has every bit set.
    pub(crate) fn to_binary(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for layer in &self.layers {
            for &tile in layer.grid.rows().flatten() {
                let number = self.width.cell(tile).to_le_bytes();
                bytes.extend(number.into_iter().take(self.width.bytes()));
            }
        }
        bytes
    }

    /// The same numbers as C arrays, with the layers' names and the tiles' attributes. Every
    /// identifier starts with `name`, changed as much as C requires.
    pub(crate) fn to_c_header(&self, name: &str) -> Vec<u8> {
        CHeader::new(name, self.level, &self.layers, self.width).to_string().into_bytes()
    }
}

/// Describes the layout of [`Cells::to_binary`], which that file cannot do itself.
impl fmt::Display for Cells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layers = counted(self.layers.len(), "layer");
        let bytes = counted(self.width.bytes(), "byte");
        write!(f, "{layers} of {} cells, row by row, {bytes} a cell", self.level.size())
    }
}

fn csv_field(tile: Tile) -> String {
    number_with_flips(tile).map_or(CSV_EMPTY_CELL, i64::from).to_string()
}
