//! The 1994 tile sheets, and the tileset that they make together.

use crate::formats::{Cause, image, rip};
use crate::geom::{Cell, Point, Size};
use crate::level::{Attributes, Tile, Tileset, book};
use crate::raster::{Atlas, Bitmap, BitmapRef, Color, Image, IndexedImage, Layout, Palette};

/// The foreground sheet is two strips of this many tiles, each two tiles wide.
const TILES_PER_STRIP: u32 = 14;
const CELL: Size = book::TILE.cast();

/// Which of a LEV level's two tile sheets a picture is. The 1994 programs know no others.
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

    pub(crate) const fn first_tile(self) -> u32 {
        match self {
            Self::Background => 0,
            Self::Foreground => book::FIRST_FOREGROUND,
        }
    }

    /// The pixels of the tile with this number on such a sheet.
    fn area(self, number: u32) -> crate::geom::Rect {
        let (x, y) = match self {
            Self::Background => (number % book::SHEET.width, number / book::SHEET.width),
            Self::Foreground => {
                (2 * (number / TILES_PER_STRIP) + number % 2, number % TILES_PER_STRIP / 2)
            }
        };
        Cell::new(x as i32, y as i32).area(CELL)
    }
}

/// A sheet of tiles, with their attributes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BookSheet {
    pub(crate) image: IndexedImage,
    pub(crate) attributes: Vec<Attributes>,
}

impl BookSheet {
    /// Reads a sheet from a picture with a palette. No tile is solid yet.
    pub(crate) fn decode(bytes: &[u8], kind: SheetKind) -> Result<Self, Cause> {
        let picture = image::decode(bytes)?;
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

    /// The same sheet, with the pixels and attributes that its tiles have in `tileset`. The
    /// background also takes the palette.
    pub(crate) fn as_in(&self, tileset: &Tileset, kind: SheetKind) -> Self {
        let mut sheet = self.clone();
        for (number, attributes) in (0..).zip(&mut sheet.attributes) {
            let tile = Tile::new(kind.first_tile() + number);
            *attributes = tileset.attributes(tile);
            if let Some((indices, _)) = tileset.indices(tile) {
                sheet.image.indices_mut().copy_from(indices, kind.area(number).origin());
            }
        }
        let palette = tileset.indices(Tile::new(0)).map(|(_, palette)| palette);
        if let Some(palette) = palette
            .filter(|&own| kind == SheetKind::Background && *own != self.image.palette().opaque())
        {
            sheet.image.palette_mut().clone_from(palette);
        }
        sheet
    }

    /// The sheet whose tile of each number is `tile(number)`. Where that is none, it is index 0.
    pub(super) fn from_fn(
        kind: SheetKind,
        palette: &Palette,
        mut tile: impl FnMut(u32) -> Option<(Bitmap<u8>, Attributes)>,
    ) -> Self {
        let last = kind.area(kind.tiles() - 1);
        let mut indices = Bitmap::new(Size::new(last.right as u32, last.bottom as u32));
        let place = |number| {
            let (pixels, attributes) = tile(number).unwrap_or_default();
            indices.copy_from(pixels.view(), kind.area(number).origin());
            attributes
        };
        let attributes = (0..kind.tiles()).map(place).collect();
        Self { image: IndexedImage::new(indices, palette.opaque()), attributes }
    }
}

/// The tiles of a level, numbered as in [`book`]. The background's palette serves both sheets.
pub(crate) fn tileset(
    background: &BookSheet,
    foreground: Option<&BookSheet>,
    with_placeholders: bool,
) -> Result<Tileset, Cause> {
    let palette = background.image.palette().opaque();
    let mut tileset = Tileset::new();
    let mut add =
        |name, first: u32, indices: Bitmap<u8>, palette: &Palette, attributes: &[Attributes]| {
            let atlas =
                Atlas::new(IndexedImage::new(indices, palette.clone()), Layout::packed(CELL));
            tileset.add_atlas(name, first, atlas, Point::ZERO)?;
            attributes.iter().zip(first..).for_each(|(&attributes, number)| {
                tileset.set_attributes(Tile::new(number), attributes)
            });
            Ok::<_, Cause>(())
        };
    add("tiles", 0, background.image.indices().to_bitmap(), &palette, &background.attributes)?;
    if with_placeholders {
        add("missing", book::BACKGROUND_TILES, placeholders(&palette), &palette, &[])?;
    }
    if let Some(sheet) = foreground {
        let whole = sheet.image.indices();
        let tiles = (0..book::FOREGROUND_TILES)
            .map(|number| BitmapRef::into_crop(whole, SheetKind::Foreground.area(number)));
        let mut keyed = palette.clone();
        keyed[0] = keyed[0].with_alpha(0);
        let in_order = rip::lay_out(tiles, Size::new(2, TILES_PER_STRIP), CELL)?;
        add("foreground", book::FIRST_FOREGROUND, in_order, &keyed, &sheet.attributes)?;
    }
    Ok(tileset)
}

/// A light cross on a dark square, for each tile that the original read from past its sheet.
fn placeholders(palette: &Palette) -> Bitmap<u8> {
    let (light, dark) = (palette.nearest(Color::WHITE), palette.nearest(Color::BLACK));
    let (side, count) = (CELL.width as i32, book::FIRST_FOREGROUND - book::BACKGROUND_TILES);
    let cross =
        |Point { x, y, .. }| if x % side == y || x % side + y == side - 1 { light } else { dark };
    Bitmap::from_fn(Size::new(count * CELL.width, CELL.height), cross)
}
