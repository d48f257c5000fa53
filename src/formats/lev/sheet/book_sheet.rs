//! One tile sheet as the programs of the 1994 [`book`](crate::level::book) have it: a picture with
//! a palette, and the tiles' attributes, which those programs keep in an ATT file.

use std::path::Path;

use super::kind::SheetKind;
use crate::formats::error::Cause;
use crate::formats::image;
use crate::level::{Attributes, Tile, Tileset};
use crate::raster::{Bitmap, Image, IndexedImage, Palette};

/// A sheet of tiles, with their attributes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BookSheet {
    pub(crate) image: IndexedImage,
    /// The attributes of each tile, by its number on the sheet.
    pub(crate) attributes: Vec<Attributes>,
}

/// One tile to put on a new sheet.
pub(crate) struct SheetTile {
    pub(crate) indices: Bitmap<u8>,
    pub(crate) attributes: Attributes,
}

impl BookSheet {
    /// Reads a sheet from a picture with a palette. No tile is solid yet.
    pub(crate) fn decode(bytes: &[u8], path: &Path, kind: SheetKind) -> Result<Self, Cause> {
        let picture = image::decode_file(bytes, path, &mut Vec::new())?;
        if SheetKind::of_size(picture.size()) != Some(kind) {
            let rule = match kind {
                SheetKind::Background => "a background sheet is 320x192 or 320x200",
                SheetKind::Foreground => "a foreground sheet is 64x112",
            };
            return Err(format!("the picture is {} pixels; {rule}", picture.size()).into());
        }
        let Image::Indexed(image) = picture else {
            return Err("the picture has no palette; a sheet needs one".into());
        };
        Ok(Self { image: *image, attributes: vec![Attributes::NONE; kind.tiles() as usize] })
    }

    /// A foreground sheet with nothing drawn on it.
    pub(crate) fn blank_foreground(palette: &Palette) -> Self {
        Self::from_fn(SheetKind::Foreground, palette, |_| None)
    }

    /// Makes a sheet by asking `tile_at` for the tile of each number. Where it gives none, the
    /// pixels are index 0 and there are no attributes.
    pub(crate) fn from_fn(
        kind: SheetKind,
        palette: &Palette,
        mut tile_at: impl FnMut(u32) -> Option<SheetTile>,
    ) -> Self {
        let mut indices = Bitmap::new(kind.smallest_size());
        let mut attributes = vec![Attributes::NONE; kind.tiles() as usize];
        for number in 0..kind.tiles() {
            if let Some(tile) = tile_at(number) {
                indices.copy_from(tile.indices.view(), kind.tile_area(number).origin());
                attributes[number as usize] = tile.attributes;
            }
        }
        Self { image: IndexedImage::new(indices, palette.opaque()), attributes }
    }

    /// The same sheet, with the pixels and attributes that its tiles have in `tileset`. The
    /// background also takes the tileset's palette.
    pub(crate) fn with_edits_from(&self, tileset: &Tileset, kind: SheetKind) -> Self {
        let mut sheet = self.clone();
        for (number, attributes) in (0..).zip(&mut sheet.attributes) {
            let tile = Tile::new(kind.first_tile() + number);
            *attributes = tileset.attributes(tile);
            if let Some((indices, _)) = tileset.indices(tile) {
                sheet.image.indices_mut().copy_from(indices, kind.tile_area(number).origin());
            }
        }
        if kind == SheetKind::Background
            && let Some((_, palette)) = tileset.indices(Tile::new(0))
            && *palette != self.image.palette().opaque()
        {
            sheet.image.palette_mut().clone_from(palette);
        }
        sheet
    }
}
