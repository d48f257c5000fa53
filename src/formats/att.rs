//! ATT: a byte of [`Attributes`], such as solid sides, for each tile of a tile sheet. These files
//! go with the 1994 level format, [LEV](super::lev).
//!
//! ```
//! use modex::formats::att;
//! use modex::level::Attributes;
//!
//! let attributes = [Attributes::NONE, Attributes::SOLID];
//! let bytes = att::encode(&attributes);
//! assert_eq!(bytes, [0, 15]);
//! assert_eq!(att::decode(&bytes, 2)?, attributes);
//! # Ok::<(), att::AttError>(())
//! ```

use crate::level::Attributes;

/// An ATT file that is not as long as its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it has {length} bytes; attributes need one for each of {tiles} tiles")]
pub struct AttError {
    length: usize,
    tiles: u32,
}

/// Reads the attributes of a sheet that has this many `tiles`.
///
/// # Errors
///
/// Fails unless there is exactly one byte for each tile.
pub fn decode(bytes: &[u8], tiles: u32) -> Result<Vec<Attributes>, AttError> {
    if bytes.len() != tiles as usize {
        return Err(AttError { length: bytes.len(), tiles });
    }
    Ok(bytes.iter().copied().map(Attributes::from_byte).collect())
}

/// The bytes of an ATT file, given the `attributes` of each tile in turn.
pub fn encode(attributes: &[Attributes]) -> Vec<u8> {
    attributes.iter().copied().map(Attributes::to_byte).collect()
}
