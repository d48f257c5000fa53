//! A level's cells for other people's engines: as CSV, as raw numbers and as a C header.
//!
//! Each holds every tile layer from the bottom up, row by row. A cell is its tile's number from 0,
//! with any flips in bits 29 to 31 as Tiled has them.

use std::fmt::{self, Write};

use super::{Cause, counted};
use crate::level::{Attributes, Level, Tile, TileGrid};

/// The numbers of a level, and how wide they must be.
#[derive(Clone, Debug)]
pub struct Cells<'a> {
    level: &'a Level,
    layers: Vec<(&'a str, &'a TileGrid)>,
    /// The fewest bytes that hold every number, and still leave all ones for an empty cell.
    bytes: usize,
}

impl<'a> Cells<'a> {
    /// Fails if the level has no tile layer.
    pub fn of(level: &'a Level) -> Result<Self, Cause> {
        let layers: Vec<_> = level
            .layers()
            .iter()
            .filter_map(|layer| Some((layer.name.as_str(), layer.tiles()?)))
            .collect();
        if layers.is_empty() {
            return Err("the level has no tile layers".into());
        }
        let largest = layers
            .iter()
            .flat_map(|(_, grid)| grid.rows().flatten())
            .filter_map(|&tile| number(tile))
            .max();
        let bytes =
            [1, 2].into_iter().find(|bytes| largest < Some((1 << (8 * bytes)) - 1)).unwrap_or(4);
        Ok(Self { level, layers, bytes })
    }

    /// A line a row, with -1 for an empty cell. Of several layers, each follows a line with its name.
    pub fn to_csv(&self) -> Result<Vec<u8>, Cause> {
        let mut table = csv::Writer::from_writer(Vec::new());
        let columns = self.level.size().width as usize;
        for (name, grid) in &self.layers {
            if self.layers.len() > 1 {
                // After a word of our own, a spreadsheet cannot take the name for a formula.
                let heading = format!("layer {name}");
                table.write_record(
                    [heading.as_str()].into_iter().chain(std::iter::repeat_n("", columns - 1)),
                )?;
            }
            for row in grid.rows() {
                table.write_record(
                    row.iter().map(|&tile| number(tile).map_or(-1, i64::from).to_string()),
                )?;
            }
        }
        Ok(table.into_inner().map_err(|error| error.into_error())?)
    }

    /// Little-endian numbers and nothing else. An empty cell is all ones.
    pub fn to_binary(&self) -> Vec<u8> {
        let tiles = self.layers.iter().flat_map(|(_, grid)| grid.rows().flatten());
        tiles
            .flat_map(|&tile| self.filled(tile).to_le_bytes().into_iter().take(self.bytes))
            .collect()
    }

    /// The same numbers as arrays, with the layers' names and the tiles' attributes. Identifiers
    /// start with what `name` has of C's letters.
    pub fn to_c_header(&self, name: &str) -> Vec<u8> {
        let mut text = String::new();
        self.write_c(&mut text, name).expect("a string takes any text");
        text.into_bytes()
    }

    fn write_c(&self, text: &mut String, name: &str) -> fmt::Result {
        let letters: String = name
            .chars()
            .map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' })
            .collect();
        let prefix = if letters.starts_with(|first: char| first.is_ascii_alphabetic()) {
            ""
        } else {
            "level_"
        };
        let lower = format!("{prefix}{letters}").to_ascii_lowercase();
        let upper = lower.to_ascii_uppercase();
        let (level, tileset) = (self.level, self.level.tileset());
        let tiles = tileset.sheets().last().map_or(1, |sheet| sheet.numbers.end.max(1));

        writeln!(
            text,
            "/* Written by modex. Bits 31, 30 and 29 of a cell flip it across, down and diagonally. */"
        )?;
        writeln!(
            text,
            "#ifndef {upper}_LEVEL_H\n#define {upper}_LEVEL_H\n\n#include <stdint.h>\n"
        )?;
        for (constant, value) in [
            ("LAYERS", self.layers.len() as u32),
            ("ROWS", level.size().height),
            ("COLUMNS", level.size().width),
            ("TILE_WIDTH", level.tile_size().width),
            ("TILE_HEIGHT", level.tile_size().height),
            ("TILES", tiles),
        ] {
            writeln!(text, "#define {upper}_{constant} {value}")?;
        }
        writeln!(text, "#define {upper}_EMPTY {}u", self.filled(Tile::EMPTY))?;
        for (flag, bits) in Attributes::NAMED {
            writeln!(
                text,
                "#define {upper}_{} {:#05x}",
                flag.replace('-', "_").to_ascii_uppercase(),
                bits.bits()
            )?;
        }

        writeln!(text, "\nstatic const char *const {lower}_layer_names[{upper}_LAYERS] = {{")?;
        for (name, _) in &self.layers {
            // Octal escapes leave nothing that could end a string or a comment, or make a trigraph.
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" _-.".contains(&byte);
            let escaped = name.bytes().map(|byte| {
                if is_plain(byte) { char::from(byte).to_string() } else { format!("\\{byte:03o}") }
            });
            writeln!(text, "    \"{}\",", escaped.collect::<String>())?;
        }
        let bits = 8 * self.bytes;
        writeln!(
            text,
            "}};\n\nstatic const uint{bits}_t {lower}_cells[{upper}_LAYERS][{upper}_ROWS][{upper}_COLUMNS] = {{"
        )?;
        for (_, grid) in &self.layers {
            writeln!(text, "    {{")?;
            for row in grid.rows() {
                writeln!(text, "        {{{}}},", list(row.iter().map(|&tile| self.filled(tile))))?;
            }
            writeln!(text, "    }},")?;
        }
        writeln!(text, "}};\n\nstatic const uint16_t {lower}_attributes[{upper}_TILES] = {{")?;
        for first in (0..tiles).step_by(20) {
            let attributes = (first..tiles.min(first + 20))
                .map(|number| tileset.attributes(Tile::new(number)).bits().into());
            writeln!(text, "    {},", list(attributes))?;
        }
        writeln!(text, "}};\n\n#endif")
    }

    fn filled(&self, tile: Tile) -> u32 {
        number(tile).unwrap_or(u32::MAX >> (32 - 8 * self.bytes))
    }
}

/// Describes the binary layout.
impl fmt::Display for Cells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (layers, bytes) = (counted(self.layers.len(), "layer"), counted(self.bytes, "byte"));
        write!(f, "{layers} of {} cells, row by row, {bytes} a cell", self.level.size())
    }
}

fn number(tile: Tile) -> Option<u32> {
    tile.number().map(|_| tile.gid() - 1)
}

fn list(numbers: impl Iterator<Item = u32>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}
