//! The 1994 tile sheets, and the tileset that they make together.

use std::io::Read;

use super::pcx::{PcxError, PcxReader};
use crate::geom::{Cell, Point, Size};
use crate::level::{Attributes, LevelError, Tileset, book};
use crate::raster::{Art, Bitmap, Color, IndexedImage, Palette};

/// The foreground sheet is two strips of this many tiles, each two tiles wide.
const TILES_PER_STRIP: i32 = 14;

/// Which of a level's two sheets a picture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    /// 240 opaque tiles, and the level's palette.
    Background,
    /// 28 tiles in which colour 0 is transparent.
    Foreground,
}

impl SheetKind {
    /// The kind of sheet that has this size.
    pub fn of_size(size: Size) -> Option<Self> {
        match (size.width, size.height) {
            (320, 192 | 200) => Some(Self::Background),
            (64, 112) => Some(Self::Foreground),
            _ => None,
        }
    }

    /// How many tiles it holds.
    pub const fn tiles(self) -> u32 {
        match self {
            Self::Background => book::BACKGROUND_TILES,
            Self::Foreground => book::FOREGROUND_TILES,
        }
    }

    fn rule(self) -> &'static str {
        match self {
            Self::Background => "a background sheet is 320x192 or 320x200",
            Self::Foreground => "a foreground sheet is 64x112",
        }
    }
}

/// A picture that is not the sheet that it should be.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// It has another size.
    #[error("the picture is {0} pixels; {rule}", rule = .1.rule())]
    Size(Size, SheetKind),
    /// It cannot be read.
    #[error(transparent)]
    Pcx(#[from] PcxError),
}

/// A sheet of tiles, with their attributes.
#[derive(Clone, Debug)]
pub struct Sheet {
    image: IndexedImage,
    attributes: Vec<Attributes>,
}

impl Sheet {
    /// Reads a sheet from a PCX file. No tile is solid yet.
    pub fn decode(pcx: impl Read, kind: SheetKind) -> Result<Self, SheetError> {
        let reader = PcxReader::new(pcx)?;
        if SheetKind::of_size(reader.size()) != Some(kind) {
            return Err(SheetError::Size(reader.size(), kind));
        }
        Ok(Self {
            image: reader.decode()?,
            attributes: vec![Attributes::default(); kind.tiles() as usize],
        })
    }

    /// The sheet as a picture.
    pub fn image(&self) -> &IndexedImage {
        &self.image
    }

    /// Each tile's attributes.
    pub fn attributes(&self) -> &[Attributes] {
        &self.attributes
    }

    /// Sets the attributes of the first tiles.
    pub fn set_attributes(&mut self, attributes: &[Attributes]) {
        self.attributes.iter_mut().zip(attributes).for_each(|(own, &new)| *own = new);
    }

    fn tile(&self, cell: Cell) -> Bitmap<u8> {
        self.image.indices().crop(cell.area(book::TILE).cast()).map(|index| index)
    }
}

/// The tiles of a level, numbered as in [`book`]. The background's palette serves both sheets.
pub fn tileset(background: &Sheet, foreground: Option<&Sheet>) -> Result<Tileset, LevelError> {
    let palette = background.image.palette();
    let mut tileset = Tileset::new(book::TILE, palette.clone())?;
    for (cell, &attributes) in book::SHEET.bounds().points().zip(&background.attributes) {
        tileset.add(Art::opaque(background.tile(cell).view(), palette), attributes)?;
    }
    // The original read these from past the end of the sheet.
    let placeholder = Art::opaque(placeholder(palette).view(), palette);
    for _ in book::BACKGROUND_TILES..book::FIRST_FOREGROUND {
        tileset.add(placeholder.clone(), Attributes::default())?;
    }
    if let Some(sheet) = foreground {
        for (number, &attributes) in (0..).zip(&sheet.attributes) {
            let (strip, place) = (number / TILES_PER_STRIP, number % TILES_PER_STRIP);
            let cell = Cell::new(2 * strip + place % 2, place / 2);
            tileset.add(Art::keyed(sheet.tile(cell).view(), palette), attributes)?;
        }
    }
    Ok(tileset)
}

/// A light cross on a dark square.
fn placeholder(palette: &Palette) -> Bitmap<u8> {
    let (light, dark) = (palette.nearest(Color::WHITE), palette.nearest(Color::BLACK));
    let last = book::TILE.width as i32 - 1;
    Bitmap::from_fn(
        book::TILE.cast(),
        |Point { x, y, .. }| if x == y || x + y == last { light } else { dark },
    )
}
