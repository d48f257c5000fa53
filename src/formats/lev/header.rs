//! The header of a LEV, the 1994 level format, which states the level's columns and rows in one of
//! several ways.

use crate::geom::{Grid, Size};
use crate::level::{Level, Value};

/// The property in which a level remembers the header that it was read with.
const HEADER_PROPERTY: &str = "lev-header";

/// How a LEV gives its columns and rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Header {
    /// As two 16-bit numbers.
    #[default]
    Bits16,
    /// As two 32-bit numbers, from the same program built by a later compiler.
    Bits32,
    /// Not at all, as in the files of the 1994 ripper, a tool that cut pictures into tiles. Such a
    /// level is saved with a 16-bit header.
    Absent,
}

impl Header {
    const ALL: [Self; 3] = [Self::Bits16, Self::Bits32, Self::Absent];

    /// The header that `level` had, if it came from a LEV.
    pub fn of(level: &Level) -> Option<Self> {
        let name = level.settings.properties.get(HEADER_PROPERTY)?.to_string();
        Self::ALL.into_iter().find(|header| header.name() == name)
    }

    /// What to call this kind of header, such as "16-bit".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bits16 => "16-bit",
            Self::Bits32 => "32-bit",
            Self::Absent => "none",
        }
    }

    /// Records in `level` that it was read with this header, for [`Header::of`] to find.
    pub(super) fn record_in(self, level: &mut Level) {
        level.settings.properties.set(HEADER_PROPERTY, Value::Text(self.name().into()));
    }

    /// How many bytes come before the cells in a file with this header.
    pub(super) const fn length(self) -> usize {
        match self {
            Self::Bits16 => 4,
            Self::Bits32 => 8,
            Self::Absent => 0,
        }
    }

    /// The size that `file` states if it starts with this header, unless that size has no cells.
    pub(super) fn read_size(self, file: &[u8]) -> Option<Size<Grid>> {
        let header = file.get(..self.length())?;
        let number_bytes = self.length() / 2;
        let columns = little_endian(&header[..number_bytes]);
        let rows = little_endian(&header[number_bytes..]);
        if columns == 0 || rows == 0 {
            return None;
        }
        Some(Size::new(columns, rows))
    }

    /// The bytes of a whole file: a header that states `size`, and then `cells`.
    pub(super) fn write_file(self, size: Size<Grid>, cells: &[u8]) -> Vec<u8> {
        let written = if self == Self::Absent { Self::Bits16 } else { self };
        let number_bytes = written.length() / 2;
        let columns = size.width.to_le_bytes();
        let rows = size.height.to_le_bytes();
        [&columns[..number_bytes], &rows[..number_bytes], cells].concat()
    }
}

/// The number in at most four `bytes`, of which the first is the lowest.
fn little_endian(bytes: &[u8]) -> u32 {
    let mut padded = [0; 4];
    padded[..bytes.len()].copy_from_slice(bytes);
    u32::from_le_bytes(padded)
}
