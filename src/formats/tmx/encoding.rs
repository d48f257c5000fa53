//! The ways in which a `<data>` element of a Tiled map can hold its contents, and the base64 and
//! compression that the binary ones need.

use std::fmt::Display;
use std::io::{self, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
use flate2::read::{GzDecoder, ZlibDecoder};
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::decoding::StreamingDecoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::formats::error::Cause;
use crate::formats::xml::Element;
use crate::geom::{Grid, Size};

/// Tiled grows an infinite map by chunks of this size.
pub(super) const CHUNK_SIZE: Size<Grid> = Size::new(16, 16);

/// How a `<data>` holds the global tile ID of each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// Each cell is a `<tile>` element.
    Elements,
    /// The cells are decimal numbers, with commas between them.
    Csv,
    /// Each cell is four little-endian bytes. They are compressed, and written in base64.
    Base64(Compression),
}

/// How bytes are compressed before they are written in base64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    /// The encoding that the attributes of `data` name, in any letter case.
    pub(super) fn of(data: &Element) -> Result<Self, Cause> {
        let name = data.get("encoding").unwrap_or_default().to_ascii_lowercase();
        match name.as_str() {
            "" => Ok(Self::Elements),
            "csv" => Ok(Self::Csv),
            "base64" => Ok(Self::Base64(Compression::of(data)?)),
            _ => Err(format!("we do not know the encoding {name:?}").into()),
        }
    }

    pub(super) fn compression(self) -> Compression {
        match self {
            Self::Base64(compression) => compression,
            Self::Elements | Self::Csv => Compression::None,
        }
    }
}

impl Compression {
    fn of(data: &Element) -> Result<Self, Cause> {
        let name = data.get("compression").unwrap_or_default().to_ascii_lowercase();
        match name.as_str() {
            "" => Ok(Self::None),
            "zlib" => Ok(Self::Zlib),
            "gzip" => Ok(Self::Gzip),
            "zstd" => Ok(Self::Zstd),
            _ => Err(format!("we do not know the compression {name:?}").into()),
        }
    }

    /// Decodes and inflates `base64` text. Fails if it is damaged, or inflates past `max_bytes`.
    pub(super) fn unpack(self, base64: &str, max_bytes: usize) -> Result<Vec<u8>, Cause> {
        let packed = decode_base64(base64)?;
        let packed = packed.as_slice();
        let inflater: Box<dyn Read> = match self {
            Self::None => Box::new(packed),
            Self::Zlib => Box::new(ZlibDecoder::new(packed)),
            Self::Gzip => Box::new(GzDecoder::new(packed)),
            Self::Zstd => Box::new(StreamingDecoder::new(packed).map_err(damaged)?),
        };
        let mut bytes = Vec::new();
        inflater.take(max_bytes as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() > max_bytes {
            return Err(format!(
                "its data is longer than the {max_bytes} bytes that it should have"
            )
            .into());
        }
        Ok(bytes)
    }

    /// Compresses `bytes`, and returns them as base64 text.
    pub(super) fn pack(self, bytes: Vec<u8>) -> io::Result<String> {
        Ok(STANDARD.encode(self.compress(bytes)?))
    }

    /// Compresses as fast as it can, since the user is waiting for a save.
    fn compress(self, bytes: Vec<u8>) -> io::Result<Vec<u8>> {
        match self {
            Self::None => Ok(bytes),
            Self::Zlib => {
                let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
                encoder.write_all(&bytes)?;
                encoder.finish()
            }
            Self::Gzip => {
                let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
                encoder.write_all(&bytes)?;
                encoder.finish()
            }
            Self::Zstd => Ok(compress_to_vec(bytes.as_slice(), CompressionLevel::Fastest)),
        }
    }
}

/// Decodes base64 that may have white space anywhere, and may lack its padding.
fn decode_base64(text: &str) -> Result<Vec<u8>, Cause> {
    let digits: String = text.split_ascii_whitespace().collect();
    STANDARD_PAD_INDIFFERENT.decode(digits).map_err(damaged)
}

fn damaged(error: impl Display) -> Cause {
    format!("its data is damaged: {error}").into()
}
