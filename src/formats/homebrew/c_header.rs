//! Writing a level's cells, layer names and tile attributes as a C header.

use std::fmt::{self, Formatter};

use super::numbers::{NumberWidth, TileLayer};
use crate::level::{Attributes, Level, Tile};

const FIRST_LINE: &str =
    "/* Written by modex. Bits 31, 30 and 29 of a cell flip it across, down and diagonally. */";
const ATTRIBUTES_PER_LINE: u32 = 20;

/// A level that prints as a C header.
pub(super) struct CHeader<'a> {
    level: &'a Level,
    layers: &'a [TileLayer<'a>],
    width: NumberWidth,
    /// What the name of each array starts with.
    array_prefix: String,
    /// What the name of each macro starts with.
    macro_prefix: String,
}

impl<'a> CHeader<'a> {
    /// A header for these `layers` of `level`, whose identifiers are made from `name`.
    pub(super) fn new(
        name: &str,
        level: &'a Level,
        layers: &'a [TileLayer<'a>],
        width: NumberWidth,
    ) -> Self {
        let identifier = to_identifier(name);
        Self {
            level,
            layers,
            width,
            array_prefix: identifier.to_ascii_lowercase(),
            macro_prefix: identifier.to_ascii_uppercase(),
        }
    }

    /// The length of the array of attributes. C allows no empty array, so it is at least 1.
    fn tile_count(&self) -> u32 {
        match self.level.tileset().sheets().last() {
            Some(sheet) => sheet.numbers.end.max(1),
            None => 1,
        }
    }

    fn write_macros(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let prefix = &self.macro_prefix;
        writeln!(f, "#define {prefix}_LAYERS {}", self.layers.len())?;
        writeln!(f, "#define {prefix}_ROWS {}", self.level.size().height)?;
        writeln!(f, "#define {prefix}_COLUMNS {}", self.level.size().width)?;
        writeln!(f, "#define {prefix}_TILE_WIDTH {}", self.level.tile_size().width)?;
        writeln!(f, "#define {prefix}_TILE_HEIGHT {}", self.level.tile_size().height)?;
        writeln!(f, "#define {prefix}_TILES {}", self.tile_count())?;
        writeln!(f, "#define {prefix}_EMPTY {}u", self.width.empty_cell())?;
        for &(name, flag) in Attributes::NAMED.iter() {
            let name = name.replace('-', "_").to_ascii_uppercase();
            writeln!(f, "#define {prefix}_{name} {:#05x}", flag.bits())?;
        }
        Ok(())
    }

    fn write_layer_names(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let array = format!("{}_layer_names[{}_LAYERS]", self.array_prefix, self.macro_prefix);
        writeln!(f, "\nstatic const char *const {array} = {{")?;
        for layer in self.layers {
            writeln!(f, "    \"{}\",", escape_string(layer.name))?;
        }
        writeln!(f, "}};")
    }

    fn write_cells(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let bits = 8 * self.width.bytes();
        let prefix = &self.macro_prefix;
        let lengths = format!("[{prefix}_LAYERS][{prefix}_ROWS][{prefix}_COLUMNS]");
        writeln!(f, "\nstatic const uint{bits}_t {}_cells{lengths} = {{", self.array_prefix)?;
        for layer in self.layers {
            writeln!(f, "    {{")?;
            for row in layer.grid.rows() {
                let numbers = row.iter().map(|&tile| self.width.cell(tile));
                writeln!(f, "        {{{}}},", join_with_commas(numbers))?;
            }
            writeln!(f, "    }},")?;
        }
        writeln!(f, "}};")
    }

    fn write_attributes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tileset = self.level.tileset();
        let tile_count = self.tile_count();
        let array = format!("{}_attributes[{}_TILES]", self.array_prefix, self.macro_prefix);
        writeln!(f, "\nstatic const uint16_t {array} = {{")?;
        for first in (0..tile_count).step_by(ATTRIBUTES_PER_LINE as usize) {
            let end = tile_count.min(first + ATTRIBUTES_PER_LINE);
            let tiles = (first..end).map(Tile::new);
            let numbers = tiles.map(|tile| u32::from(tileset.attributes(tile).bits()));
            writeln!(f, "    {},", join_with_commas(numbers))?;
        }
        writeln!(f, "}};")
    }
}

impl fmt::Display for CHeader<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{FIRST_LINE}")?;
        writeln!(f, "#ifndef {}_LEVEL_H", self.macro_prefix)?;
        writeln!(f, "#define {}_LEVEL_H", self.macro_prefix)?;
        writeln!(f, "\n#include <stdint.h>\n")?;
        self.write_macros(f)?;
        self.write_layer_names(f)?;
        self.write_cells(f)?;
        self.write_attributes(f)?;
        writeln!(f, "\n#endif")
    }
}

/// Makes `name` a C identifier that starts with a letter.
fn to_identifier(name: &str) -> String {
    let identifier = name.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
    if identifier.starts_with(|first: char| first.is_ascii_alphabetic()) {
        identifier
    } else {
        format!("level_{identifier}")
    }
}

/// Octal escapes leave nothing that could end a string or a comment, or make a trigraph.
fn escape_string(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b" _-.".contains(&byte) {
            escaped.push(char::from(byte));
        } else {
            escaped.push_str(&format!("\\{byte:03o}"));
        }
    }
    escaped
}

fn join_with_commas(numbers: impl Iterator<Item = u32>) -> String {
    let texts: Vec<String> = numbers.map(|number| number.to_string()).collect();
    texts.join(",")
}
