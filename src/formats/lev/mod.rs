//! LEV: a header, then one or two layers of a byte a cell, column by column.

pub(crate) mod carry;
pub(crate) mod fit;
pub(crate) mod sheet;

use std::sync::Arc;

pub use fit::reasons_unfit;
pub use sheet::SheetKind;

use crate::geom::{Cell, Grid, Size};
use crate::level::{Depth, Level, LevelError, MAX_SIDE, Tile, Tileset, book};

/// The length of the largest level that we read.
pub(crate) const MAX_BYTES: u64 = 8 + 2 * (MAX_SIDE as u64).pow(2);

/// The ripper wrote whole screens of cells, and nothing else.
const RIPPED_SCREEN: Size<Grid> = book::SHEET;
/// Each layer of a LEV, with the tile that its byte 0 stands for.
const LAYERS: [(&str, Depth, u32); 2] =
    [("Background", Depth::Behind, 0), ("Foreground", Depth::Front, book::FIRST_FOREGROUND)];

/// How a LEV gives its columns and rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Header {
    /// As two 16-bit numbers.
    #[default]
    Bits16,
    /// As two 32-bit numbers, from the same program built by a later compiler.
    Bits32,
    /// Not at all, as the ripper wrote it. It is saved with a 16-bit header.
    Absent,
}

impl Header {
    /// What to call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bits16 => "16-bit",
            Self::Bits32 => "32-bit",
            Self::Absent => "none",
        }
    }

    fn length(self) -> usize {
        match self {
            Self::Bits16 => 4,
            Self::Bits32 => 8,
            Self::Absent => 0,
        }
    }

    /// The size that `bytes` state, if they start with this header.
    fn read(self, bytes: &[u8]) -> Option<Size<Grid>> {
        let (columns, rows) = bytes.get(..self.length())?.split_at(self.length() / 2);
        let number = |bytes: &[u8]| {
            bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte))
        };
        Some(Size::new(number(columns), number(rows))).filter(|size| size.area() > 0)
    }
}

/// Bytes that are no LEV, or a level that no LEV can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevError {
    /// The header states no cells.
    #[error("it is not a LEV level: its {0} bytes do not start with a number of columns and rows")]
    NoSize(usize),
    /// The length fits neither one layer nor two.
    #[error(
        "it {problem}: a level of {size} cells takes {one_layer} bytes, or {two_layers} with a foreground, and it has {length}",
        problem = if .length < .two_layers { "is cut off or damaged" } else { "is too long" }
    )]
    #[non_exhaustive]
    Length {
        /// The size in its header.
        size: Size<Grid>,
        /// Its length.
        length: usize,
        /// The length with one layer.
        one_layer: usize,
        /// The length with two.
        two_layers: usize,
    },
    /// The size is past a limit.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// The level's layers are not a background and perhaps a foreground.
    #[error("a LEV holds one layer behind the sprites, and at most one in front")]
    Layers,
    /// A tile has no byte in its layer.
    #[error("a LEV cannot hold tile {} in its background", .0.gid().wrapping_sub(1) as i32)]
    Tile(Tile),
}

/// The contents of a LEV file.
#[derive(Clone, Copy, Debug)]
pub struct Lev<'a> {
    header: Header,
    size: Size<Grid>,
    cells: &'a [u8],
}

impl<'a> Lev<'a> {
    /// Reads any variant, telling them apart by exact length.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, LevError> {
        let length = bytes.len();
        // A 32-bit header of any size that we allow reads as a 16-bit one with no rows.
        let stated = [Header::Bits16, Header::Bits32]
            .into_iter()
            .find_map(|header| Some((header, header.read(bytes)?)));
        let lengths = |(header, size): (Header, Size<Grid>)| {
            [1, 2].map(|layers| size.area().saturating_mul(layers).saturating_add(header.length()))
        };
        let is_exact = stated.is_some_and(|stated| lengths(stated).contains(&length));
        // A level cut off at a multiple of 240 bytes must not pass for a headerless one.
        let is_cut_off = stated.is_some_and(|stated| {
            stated.1.fits_in(book::LARGEST_LEVEL) && length < lengths(stated)[1]
        });
        let is_whole_screens = length > 0 && length.is_multiple_of(RIPPED_SCREEN.area());

        let (header, size) = if is_whole_screens && !is_exact && !is_cut_off {
            let columns = u32::try_from(length / RIPPED_SCREEN.height as usize).unwrap_or(u32::MAX);
            (Header::Absent, Size::new(columns, RIPPED_SCREEN.height))
        } else {
            stated.ok_or(LevError::NoSize(length))?
        };
        Level::check_limits(size, LAYERS.len())?;
        let [one_layer, two_layers] = lengths((header, size));
        if length != one_layer && length != two_layers {
            return Err(LevError::Length { size, length, one_layer, two_layers });
        }
        Ok(Self { header, size, cells: &bytes[header.length()..] })
    }

    /// The level, drawn with tiles that are numbered as in [`book`]. It remembers its [`Header`].
    pub fn to_level(&self, tileset: impl Into<Arc<Tileset>>) -> Result<Level, LevError> {
        let mut level = Level::new(self.size, book::TILE, tileset)?;
        self.header.mark(&mut level);
        let rows = self.size.height as usize;
        for (bytes, (name, depth, first)) in self.cells.chunks(self.size.area()).zip(LAYERS) {
            let byte = |cell: Cell| bytes[cell.x as usize * rows + cell.y as usize];
            level.add_tiles(name, depth, |cell| Tile::new(first + u32::from(byte(cell))))?;
        }
        Ok(level)
    }
}

/// The bytes of a LEV file, for a level whose layers and numbering are still those of one.
pub fn encode(level: &Level) -> Result<Vec<u8>, LevError> {
    let layers: Vec<_> =
        level.layers().iter().map(|layer| (layer.style.depth, layer.tiles())).collect();
    let (behind, front) = match layers[..] {
        [(Depth::Behind, Some(behind))] => (behind, None),
        [(Depth::Behind, Some(behind)), (Depth::Front, front @ Some(_))] => (behind, front),
        _ => return Err(LevError::Layers),
    };
    let byte =
        |tile: Tile| u8::try_from(tile.gid().wrapping_sub(1)).map_err(|_| LevError::Tile(tile));
    let mut cells: Vec<u8> =
        column_order(level.size()).map(|cell| byte(behind.get(cell))).collect::<Result<_, _>>()?;
    if let Some(front) = front {
        cells.extend(
            column_order(level.size())
                .map(|cell| front_byte(front.get(cell), book::FIRST_FOREGROUND)),
        );
    }
    Ok(with_header(Header::of(level).unwrap_or_default(), level.size(), cells))
}

fn with_header(header: Header, size: Size<Grid>, cells: Vec<u8>) -> Vec<u8> {
    let length = if header == Header::Bits32 { 4 } else { 2 };
    [&size.width.to_le_bytes()[..length], &size.height.to_le_bytes()[..length], &cells].concat()
}

/// The byte for `tile` in a foreground whose tiles start at number `first`. Tools write 255 for none.
fn front_byte(tile: Tile, first: u32) -> u8 {
    tile.number().and_then(|number| number.checked_sub(first)?.try_into().ok()).unwrap_or(u8::MAX)
}

/// Every cell, down each column in turn.
pub(super) fn column_order(size: Size<Grid>) -> impl Iterator<Item = Cell> {
    Size::<Grid>::new(size.height, size.width)
        .bounds()
        .points()
        .map(|turned| Cell::new(turned.y, turned.x))
}
