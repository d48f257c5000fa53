//! Reading a LEV, the 1994 level format of a byte a cell: telling its variants apart, and making a
//! level of its cells.

use std::sync::Arc;

use super::error::LevError;
use super::header::Header;
use crate::formats::column_order::column_order_index;
use crate::geom::{Grid, Size};
use crate::level::{Depth, Level, MAX_SIDE, Tile, Tileset, book};

/// The length of the largest level that we read.
pub(crate) const MAX_BYTES: u64 =
    Header::Bits32.length() as u64 + LAYERS.len() as u64 * (MAX_SIDE as u64).pow(2);

/// The 1994 ripper, a tool that cut pictures into tiles, wrote whole screens of this many cells,
/// with no header.
const RIPPED_SCREEN: Size<Grid> = book::SHEET;

/// One of the layers that a LEV can have.
struct LevLayer {
    name: &'static str,
    depth: Depth,
    /// The number of the tile that byte 0 stands for.
    first_tile: u32,
}

/// The layers, in the order in which a file has them. The second may be missing.
const LAYERS: [LevLayer; 2] = [
    LevLayer { name: "Background", depth: Depth::Behind, first_tile: 0 },
    LevLayer { name: "Foreground", depth: Depth::Front, first_tile: book::FIRST_FOREGROUND },
];

/// The contents of a LEV file.
#[derive(Clone, Copy, Debug)]
pub struct Lev<'a> {
    header: Header,
    size: Size<Grid>,
    /// The bytes of each layer in turn, column by column.
    cells: &'a [u8],
}

impl<'a> Lev<'a> {
    /// Reads any variant, telling them apart by exact length.
    ///
    /// # Errors
    ///
    /// Fails if the bytes state no size, if the size is past the limits of a level, or if their
    /// length is not that of one layer or two.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, LevError> {
        let length = bytes.len();
        let layout = FileLayout::of(bytes).ok_or(LevError::NoSize(length))?;
        Level::check_limits(layout.size, LAYERS.len())?;
        if !layout.allows_length(length) {
            return Err(LevError::Length {
                size: layout.size,
                length,
                one_layer: layout.length_with_layers(1),
                two_layers: layout.length_with_layers(2),
            });
        }
        let cells = &bytes[layout.header.length()..];
        Ok(Self { header: layout.header, size: layout.size, cells })
    }

    /// The level, drawn with tiles that are numbered as in [`book`]. It remembers its [`Header`].
    ///
    /// # Errors
    ///
    /// Fails if the level would be past one of the limits that
    /// [`LevelError`](crate::level::LevelError) names.
    pub fn to_level(&self, tileset: impl Into<Arc<Tileset>>) -> Result<Level, LevError> {
        let mut level = Level::new(self.size, book::TILE, tileset)?;
        self.header.record_in(&mut level);
        for (bytes, layer) in self.cells.chunks(self.size.area()).zip(LAYERS) {
            level.add_tiles(layer.name, layer.depth, |cell| {
                let byte = bytes[column_order_index(cell, self.size)];
                Tile::new(layer.first_tile + u32::from(byte))
            })?;
        }
        Ok(level)
    }
}

/// One way to read a file: with this header, and this many cells in each layer.
#[derive(Clone, Copy)]
struct FileLayout {
    header: Header,
    size: Size<Grid>,
}

impl FileLayout {
    /// The most likely way to read `file`. Its length may still be wrong for that.
    fn of(file: &[u8]) -> Option<Self> {
        let length = file.len();
        let stated = Self::stated_in(file);
        if let Some(stated) = stated {
            // A level cut off at a multiple of 240 bytes must not pass for a headerless one.
            let is_cut_off =
                stated.size.fits_in(book::LARGEST_LEVEL) && length < stated.length_with_layers(2);
            if stated.allows_length(length) || is_cut_off {
                return Some(stated);
            }
        }
        Self::without_header(length).or(stated)
    }

    /// The layout that the first bytes of `file` state, if they are a header.
    fn stated_in(file: &[u8]) -> Option<Self> {
        // A 32-bit header of any size that we allow reads as a 16-bit one with no rows.
        for header in [Header::Bits16, Header::Bits32] {
            if let Some(size) = header.read_size(file) {
                return Some(Self { header, size });
            }
        }
        None
    }

    /// The layout of a file from the 1994 ripper, if one can have this `length`.
    fn without_header(length: usize) -> Option<Self> {
        if length == 0 || !length.is_multiple_of(RIPPED_SCREEN.area()) {
            return None;
        }
        let rows = RIPPED_SCREEN.height;
        let columns = u32::try_from(length / rows as usize).unwrap_or(u32::MAX);
        Some(Self { header: Header::Absent, size: Size::new(columns, rows) })
    }

    fn length_with_layers(self, layers: usize) -> usize {
        self.size.area().saturating_mul(layers).saturating_add(self.header.length())
    }

    fn allows_length(self, length: usize) -> bool {
        length == self.length_with_layers(1) || length == self.length_with_layers(2)
    }
}
