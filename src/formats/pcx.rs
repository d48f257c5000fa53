//! PCX pictures that have a palette.

use std::io::{self, Read};

use super::ImageSizeError;
use crate::geom::Size;
use crate::raster::{Bitmap, Color, IndexedImage, Palette};

/// What the original tools wrote; no reader uses it.
const DOTS_PER_INCH: (u16, u16) = (320, 200);

/// A PCX that cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PcxError {
    /// It ends before its last row.
    #[error("the picture is cut off")]
    CutOff,
    /// It ends before its palette does.
    #[error("the picture's palette is cut off or missing")]
    NoPalette,
    /// It holds 24-bit colours.
    #[error("the picture has 24-bit colours; it must have a palette")]
    TrueColor,
    /// It is too large.
    #[error(transparent)]
    Size(#[from] ImageSizeError),
    /// Its header is wrong, or reading failed.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for PcxError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::CutOff } else { Self::Io(error) }
    }
}

/// A PCX whose header has been read, so that a caller can refuse its size before its pixels.
#[derive(Debug)]
pub struct PcxReader<R: Read>(pcx::Reader<R>);

impl<R: Read> PcxReader<R> {
    /// Reads the header.
    pub fn new(source: R) -> Result<Self, PcxError> {
        let reader = Self(pcx::Reader::new(source)?);
        ImageSizeError::check(reader.size())?;
        Ok(reader)
    }

    /// The width and height. The origin in the header is ignored.
    pub fn size(&self) -> Size {
        Size::new(self.0.width().into(), self.0.height().into())
    }

    /// Reads the pixels and the palette.
    pub fn decode(mut self) -> Result<IndexedImage, PcxError> {
        if !self.0.is_paletted() {
            return Err(PcxError::TrueColor);
        }
        let mut indices = Bitmap::new(self.size());
        for row in indices.rows_mut() {
            self.0.next_row_paletted(row)?;
        }
        let mut colors = [[0; 3]; 256];
        self.0.read_palette(colors.as_flattened_mut()).map_err(|_| PcxError::NoPalette)?;
        let colors = colors.map(|[red, green, blue]| Color::rgb(red, green, blue));
        Ok(IndexedImage::new(indices, Palette::from_fn(|index| colors[usize::from(index)])))
    }
}

/// The bytes of an 8-bit PCX file.
pub fn encode(image: &IndexedImage) -> Result<Vec<u8>, PcxError> {
    let size = image.indices().size();
    ImageSizeError::check(size)?;
    let mut bytes = Vec::new();
    let mut writer = pcx::WriterPaletted::new(
        &mut bytes,
        (size.width as u16, size.height as u16),
        DOTS_PER_INCH,
    )?;
    for row in image.indices().rows() {
        writer.write_row(row)?;
    }
    let colors = image
        .palette()
        .colors()
        .map(Color::to_rgba)
        .map(|[red, green, blue, _]| [red, green, blue]);
    writer.write_palette(colors.as_flattened())?;
    Ok(bytes)
}
