//! ATT: a byte of [`Attributes`] for each tile of a sheet.

use crate::level::Attributes;

/// An ATT file that is not as long as its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it has {length} bytes; attributes need one for each of {tiles} tiles")]
pub struct AttError {
    length: usize,
    tiles: u32,
}

/// Reads the attributes of a sheet of so many `tiles`.
pub fn decode(bytes: &[u8], tiles: u32) -> Result<Vec<Attributes>, AttError> {
    if bytes.len() != tiles as usize {
        return Err(AttError { length: bytes.len(), tiles });
    }
    Ok(bytes.iter().copied().map(Attributes::from_byte).collect())
}

/// The bytes of an ATT file.
pub fn encode(attributes: &[Attributes]) -> Vec<u8> {
    attributes.iter().map(|attributes| attributes.to_byte()).collect()
}
